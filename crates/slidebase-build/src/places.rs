//! Where tables are kept.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::Error;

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
        let usual = || [Some("data".into()), user_directory()].into_iter().flatten().collect();
        named_directory().map_or_else(|| Self { searched: usual(), is_named: false }, Self::only)
    }

    /// The directories, in order.
    pub fn searched(&self) -> &[PathBuf] {
        &self.searched
    }

    /// The directory that `slidebase build` has to be told of, if any.
    pub fn named(&self) -> Option<&Path> {
        self.searched.first().filter(|_| self.is_named).map(PathBuf::as_path)
    }

    /// The first file of this name. One that cannot be looked at is an error, and never passed over.
    pub fn find(&self, name: &str) -> Result<Option<PathBuf>, Error> {
        for path in self.searched.iter().map(|directory| directory.join(name)) {
            match path.metadata() {
                Ok(_) => return Ok(Some(path)),
                Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(cause) => return Err(Error::Read { path, cause }),
            }
        }
        Ok(None)
    }
}

/// Where to save tables for [`Places::from_env`]: `$SLIDEBASE_TABLES`, or the user's data directory.
#[cfg(feature = "files")]
pub fn build_directory() -> Result<PathBuf, Error> {
    named_directory().or_else(user_directory).ok_or(Error::NoDirectory)
}

#[cfg(feature = "files")]
fn named_directory() -> Option<PathBuf> {
    std::env::var_os("SLIDEBASE_TABLES").filter(|name| !name.is_empty()).map(PathBuf::from)
}

#[cfg(feature = "files")]
fn user_directory() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("slidebase"))
}
