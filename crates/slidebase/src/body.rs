//! Reading a table's two planes, whatever holds its bytes.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(feature = "std")]
pub use crate::file::FirstReads;
use crate::{FormatError, Move};

#[derive(Clone, Copy)]
pub struct Body<'t> {
    pub distances: &'t [u8],
    pub parents: &'t [u8],
    pub checksum: u32,
    pub checksum_matched: &'t AtomicBool,
    pub first_reads: Option<&'t FirstReads>,
}

impl Body<'_> {
    #[inline]
    pub fn distance(&self, index: usize) -> u8 {
        self.read_first(index).unwrap_or_else(|| self.distances[index])
    }

    #[inline]
    pub fn parent(&self, index: usize) -> Move {
        let byte = self.read_first(self.distances.len() + index / 4);
        Move::from_code(byte.unwrap_or_else(|| self.parents[index / 4]) >> (index % 4 * 2))
    }

    #[inline]
    fn read_first(&self, offset: usize) -> Option<u8> {
        self.first_reads?.byte(offset)
    }

    #[inline]
    pub fn is_checked(&self) -> bool {
        self.checksum_matched.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), FormatError> {
        if !self.is_checked() {
            let mut hasher = crc32fast::Hasher::new();
            hasher.update(self.distances);
            hasher.update(self.parents);
            if hasher.finalize() != self.checksum {
                return Err(FormatError::Checksum);
            }
            self.checksum_matched.store(true, Relaxed);
        }
        Ok(())
    }
}

/// Without `std` there are no files to read.
#[cfg(not(feature = "std"))]
pub enum FirstReads {}

#[cfg(not(feature = "std"))]
impl FirstReads {
    fn byte(&self, _: usize) -> Option<u8> {
        match *self {}
    }
}
