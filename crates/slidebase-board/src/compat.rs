//! Names from earlier releases.

use crate::{Mirror, Size};

impl Mirror {
    #[doc(hidden)]
    #[deprecated(note = "renamed to `canonical`")]
    pub fn settling(size: Size, blank: usize) -> Self {
        Self::canonical(size, blank)
    }
}
