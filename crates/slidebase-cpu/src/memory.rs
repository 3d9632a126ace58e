//! Large allocations whose failure is an error, not an abort.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU32;

#[cfg(feature = "system")]
use crate::limits::free_memory;

/// A run of 64-bit words that start as zeros.
#[derive(Debug)]
pub struct Words(cfg_select! { feature = "system" => { memmap2::MmapMut } _ => { Vec<u64> } });

impl Words {
    /// `None` if the system refuses the memory.
    pub fn zeroed(len: usize) -> Option<Self> {
        cfg_select! {
            feature = "system" => {
                let map = memmap2::MmapMut::map_anon(len.checked_mul(8)?).ok()?;
                // Only a hint: huge pages save most page faults.
                #[cfg(target_os = "linux")]
                let _ = map.advise(memmap2::Advice::HugePage);
                Some(Self(map))
            }
            _ => bytemuck::try_zeroed_vec(len).ok().map(Self),
        }
    }

    /// The same memory as half words that threads can share.
    pub fn as_atomic(&mut self) -> &[AtomicU32] {
        let halves: &mut [u32] = bytemuck::cast_slice_mut(self);
        // SAFETY: an `AtomicU32` has the size and the values of a `u32`, and these start on a whole
        // word, so they are aligned. Nothing else can use them while `self` is borrowed.
        #[expect(unsafe_code)]
        unsafe {
            std::slice::from_raw_parts(halves.as_mut_ptr().cast(), halves.len())
        }
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Words {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Whether this process can use that many bytes. Systems grant memory that they do not have and
/// kill the process later, so large jobs ask first.
pub fn memory_is_free(bytes: usize) -> bool {
    const WORTH_ASKING: usize = 32 << 20;
    bytes < WORTH_ASKING || free_memory().is_none_or(|free| free >= bytes as u64)
}

#[cfg(not(feature = "system"))]
fn free_memory() -> Option<u64> {
    None
}
