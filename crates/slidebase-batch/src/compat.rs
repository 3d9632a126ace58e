//! Names from earlier releases.

use slidebase::LookupError;

use crate::Batch;

impl<'t> Batch<'t> {
    #[doc(hidden)]
    #[deprecated(note = "renamed to `prepare`")]
    pub fn expect(&self, boards: usize) -> Result<Option<&'t [u8]>, LookupError> {
        self.prepare(boards)
    }

    #[doc(hidden)]
    #[deprecated(note = "renamed to `prepare_solutions`")]
    pub fn expect_solutions(&self, boards: usize) -> Result<bool, LookupError> {
        self.prepare_solutions(boards)
    }
}
