//! Replacing a file atomically and durably.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".slidebase-partial-";

/// A temporary file, locked for as long as its writer lives and removed unless it is committed.
pub struct PendingFile(NamedTempFile);

impl PendingFile {
    pub fn create(directory: &Path) -> io::Result<Self> {
        fs::create_dir_all(directory)?;
        remove_abandoned(directory);
        // `create_new` leaves the mode to the umask, where `tempfile` alone would make it private.
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(PREFIX).make_in(directory, create)?;
        // Where locks do not work, no other build can take one to remove this file either.
        let _ = file.as_file().lock();
        Ok(Self(file))
    }

    pub fn as_file(&self) -> &File {
        self.0.as_file()
    }

    pub fn commit(self, path: &Path) -> io::Result<()> {
        self.as_file().sync_all()?;
        self.0.persist(path)?;
        match path.parent() {
            Some(directory) if cfg!(unix) => File::open(directory.join("."))?.sync_all(),
            _ => Ok(()),
        }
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
fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let Ok(metadata) = file.metadata() else { return false };
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    (metadata.len() > 0 || age.as_secs() >= 60) && file.try_lock().is_ok()
}
