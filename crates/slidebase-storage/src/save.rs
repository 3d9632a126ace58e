//! Replacing a file atomically and durably.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Recipe, StorageError};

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
    pub fn create(directory: &Path, name: &str, bytes: usize) -> Result<Self, StorageError> {
        let path = directory.join(name);
        match fs::create_dir_all(directory).and_then(|()| create_locked(directory)) {
            Ok(file) => Ok(Self { file, path, bytes }),
            Err(cause) => Err(StorageError::Save { path, bytes, cause }),
        }
    }

    /// The file to write to.
    pub fn as_file(&self) -> &File {
        self.file.as_file()
    }

    /// The error for a write that failed.
    pub fn failed(&self, cause: io::Error) -> StorageError {
        StorageError::Save { path: self.path.clone(), bytes: self.bytes, cause }
    }

    /// Syncs the file and gives it its name.
    pub fn commit(self) -> Result<(), StorageError> {
        let Self { file, path, bytes } = self;
        commit(file, &path).map_err(|cause| StorageError::Save { path, bytes, cause })
    }
}

/// Like [`fs::write`], but whatever happens, `path` holds its old bytes or all the new ones.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, permissions) = match path.metadata() {
        // A pipe or a device has no old bytes, and must not be replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) => {
            // A rename would replace even a file that may not be written, or a link to one.
            File::options().write(true).open(path)?;
            (path.canonicalize()?, Some(old.permissions()))
        }
        Err(_) => (path.into(), None),
    };
    let mut file = create_locked(&Recipe::beside(&path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(bytes)?;
    commit(file, &path)
}

fn commit(file: NamedTempFile, path: &Path) -> io::Result<()> {
    file.as_file().sync_all()?;
    replace(file, path)?;
    if cfg!(unix) { sync_directory(&Recipe::beside(path)) } else { Ok(()) }
}

fn create_locked(directory: &Path) -> io::Result<NamedTempFile> {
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
    let Err(refused) = file.persist(path) else { return Ok(()) };
    if !cfg!(windows) || !path.is_file() {
        return Err(refused.error);
    }
    let aside = refused.file.path().with_added_extension("old");
    fs::rename(path, &aside)?;
    if let Err(refused) = refused.file.persist(path) {
        let _ = fs::rename(&aside, path);
        return Err(refused.error);
    }
    Ok(())
}

/// Some file systems cannot sync a directory. The save has succeeded all the same.
fn sync_directory(directory: &Path) -> io::Result<()> {
    match File::open(directory)?.sync_all() {
        Err(cause) if matches!(cause.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

/// Removes what killed builds left behind. Failing to is no reason to stop this one.
fn remove_abandoned(directory: &Path) {
    let Ok(entries) = fs::read_dir(directory) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_abandoned(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = slidebase::open_regular_file(path) else { return false };
    let Ok(metadata) = file.metadata() else { return false };
    // A writer takes its lock just after making the file, so an empty one gets a minute's grace.
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
    if metadata.len() == 0 && age.is_none_or(|age| age.as_secs() < 60) {
        return false;
    }
    // A shared lock is the only kind that NFS grants on a file opened for reading.
    file.try_lock_shared().is_ok()
}
