//! Names from earlier releases.

// A type alias could warn, but `use Error::Missing` does not work through one.
#[deprecated(note = "renamed to `StorageError`")]
pub use crate::StorageError as Error;
use crate::{Flaw, StorageError, StoredTable};

impl StoredTable {
    #[doc(hidden)]
    #[deprecated(note = "renamed to `damage_error`")]
    pub fn blame(&self, flaw: impl Into<Flaw>) -> StorageError {
        self.damage_error(flaw)
    }
}
