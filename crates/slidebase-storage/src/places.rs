//! Where tables are kept.

use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{Path, PathBuf};

use crate::StorageError;

/// The directories to look for tables in. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places {
    searched: Vec<PathBuf>,
    is_named: bool,
}

impl Places {
    /// `directory` alone.
    pub fn only(directory: impl Into<PathBuf>) -> Self {
        Self { searched: vec![directory.into()], is_named: true }
    }

    /// `$SLIDEBASE_TABLES`, or else `./data` and then the user's data directory.
    #[cfg(feature = "files")]
    pub fn from_env() -> Self {
        if let Some(directory) = named_directory() {
            return Self::only(directory);
        }
        let mut searched = vec![PathBuf::from("data")];
        searched.extend(user_directory());
        Self { searched, is_named: false }
    }

    /// The directories, in order.
    pub fn searched(&self) -> &[PathBuf] {
        &self.searched
    }

    /// The directory that `slidebase build` has to be told of, if any.
    pub fn named(&self) -> Option<&Path> {
        if self.is_named { self.searched.first().map(PathBuf::as_path) } else { None }
    }

    /// The [named](Self::named) directory if there is no such thing, which is likely a slip.
    pub fn absent_directory(&self) -> Option<&Path> {
        self.named().filter(|directory| !directory.is_dir())
    }

    /// The first file of this name. One that cannot be looked at is an error, and never passed over.
    pub fn find(&self, name: &str) -> Result<Option<PathBuf>, StorageError> {
        for path in self.searched.iter().map(|directory| directory.join(name)) {
            match path.metadata() {
                Ok(_) => return Ok(Some(path)),
                Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) => {}
                Err(cause) => return Err(StorageError::Read { path, cause }),
            }
        }
        Ok(None)
    }
}

/// Where to save tables for [`Places::from_env`]: `$SLIDEBASE_TABLES`, or the user's data directory.
#[cfg(feature = "files")]
pub fn build_directory() -> Result<PathBuf, StorageError> {
    named_directory().or_else(user_directory).ok_or(StorageError::NoDirectory)
}

#[cfg(feature = "files")]
fn named_directory() -> Option<PathBuf> {
    std::env::var_os("SLIDEBASE_TABLES").filter(|name| !name.is_empty()).map(PathBuf::from)
}

#[cfg(feature = "files")]
fn user_directory() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("slidebase"))
}
