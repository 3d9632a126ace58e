//! Reading a table's two planes, whatever holds its bytes.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase_board::Move;

use crate::TableError;

#[derive(Clone, Copy)]
pub struct Body<'t> {
    pub distances: &'t [u8],
    pub parents: &'t [u8],
    pub checksum: u32,
    pub checksum_matched: &'t AtomicBool,
    #[cfg(feature = "std")]
    pub first_reads: Option<&'t crate::first_reads::FirstReads>,
}

impl Body<'_> {
    /// A distance from a table that has not been read whole, and may hardly be read at all.
    #[inline]
    pub fn unchecked_distance(&self, index: usize) -> u8 {
        #[cfg(feature = "std")]
        if let Some(file) = self.first_reads
            && let Some(byte) = file.byte(crate::Header::LEN + index)
        {
            return byte;
        }
        self.distances[index]
    }

    #[inline]
    pub fn parent(&self, index: usize) -> Move {
        Move::from_code(self.parents[index / 4] >> (index % 4 * 2))
    }

    #[inline]
    pub fn is_checked(&self) -> bool {
        self.checksum_matched.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), TableError> {
        if !self.is_checked() {
            let mut checksum = crc32fast::Hasher::new();
            checksum.update(self.distances);
            checksum.update(self.parents);
            if checksum.finalize() != self.checksum {
                return Err(TableError::Checksum);
            }
            self.checksum_matched.store(true, Relaxed);
        }
        Ok(())
    }
}
