//! Replacing a file atomically and durably.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

const PREFIX: &str = ".slidebase-partial-";

/// A temporary file, locked for as long as its writer lives and removed unless it is committed.
#[derive(Debug)]
pub struct PendingFile {
    file: NamedTempFile,
    path: PathBuf,
    bytes: usize,
}

impl PendingFile {
    /// Starts a file of `bytes` that will become `name` in `directory`.
    pub fn create(directory: &Path, name: &str, bytes: usize) -> Result<Self, Error> {
        let path = directory.join(name);
        match create_locked(directory) {
            Ok(file) => Ok(Self { file, path, bytes }),
            Err(cause) => Err(Error::Save { path, bytes, cause }),
        }
    }

    /// The file to write to.
    pub fn as_file(&self) -> &File {
        self.file.as_file()
    }

    /// The error for a write that failed.
    pub fn failed(&self, cause: io::Error) -> Error {
        Error::Save { path: self.path.clone(), bytes: self.bytes, cause }
    }

    /// Syncs the file and gives it its name.
    pub fn commit(self) -> Result<(), Error> {
        let Self { file, path, bytes } = self;
        let saved = file.as_file().sync_all().and_then(|()| replace(file, &path));
        saved.and_then(|()| sync_name(&path)).map_err(|cause| Error::Save { path, bytes, cause })
    }
}

fn create_locked(directory: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(directory)?;
    remove_abandoned(directory);
    // `create_new` leaves the mode to the umask, where `tempfile` alone would make it private.
    let create = |path: &Path| File::create_new(path);
    let file = tempfile::Builder::new().prefix(PREFIX).make_in(directory, create)?;
    // Where locks do not work, no other build can take one to remove this file either.
    let _ = file.as_file().lock();
    Ok(file)
}

/// Windows will not replace a file that is mapped, but will rename it. It then looks abandoned, and
/// a later build removes it.
fn replace(file: NamedTempFile, path: &Path) -> io::Result<()> {
    match file.persist(path) {
        Err(refused) if cfg!(windows) && path.is_file() => {
            let aside = refused.file.path().with_added_extension("old");
            fs::rename(path, &aside)?;
            let restore = |_: &_| drop(fs::rename(&aside, path));
            refused.file.persist(path).inspect_err(restore)?;
        }
        persisted => drop(persisted?),
    }
    Ok(())
}

/// Some file systems cannot sync a directory. The save has succeeded all the same.
fn sync_name(path: &Path) -> io::Result<()> {
    let Some(directory) = path.parent().filter(|_| cfg!(unix)) else { return Ok(()) };
    match File::open(directory.join("."))?.sync_all() {
        Err(e) if matches!(e.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Removes what killed builds left behind. Failing to is no reason to stop this one.
fn remove_abandoned(directory: &Path) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_abandoned(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A writer takes its lock just after making the file, so an empty one gets a moment's grace.
/// The probe is a shared lock, the only kind that NFS grants on a file opened for reading.
fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let Ok(metadata) = file.metadata() else { return false };
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    (metadata.len() > 0 || age.as_secs() >= 60) && file.try_lock_shared().is_ok()
}
