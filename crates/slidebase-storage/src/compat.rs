//! Names from earlier releases.

use crate::{StorageError, Work};

impl Work<'_> {
    #[doc(hidden)]
    #[deprecated(note = "renamed to `check_cancelled`")]
    pub fn go_on(&self) -> Result<(), StorageError> {
        self.check_cancelled()
    }
}
