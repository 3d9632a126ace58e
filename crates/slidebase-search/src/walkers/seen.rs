//! The boards that a walk has lately been through, so that it does not go on from them twice.
//!
//! Paths of one length are met in order, so the one that is kept is always the first.

use std::hint::select_unpredictable;

use slidebase_cpu::{Words, prefetch};

/// Odd, and with no pattern in its bits.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Most boards have no moves to spare. Little grows from those, and they are met again soon or never.
/// So they keep to these first slots, which stay in the cache.
const TIGHT_SLOTS: usize = 1 << 12;

/// A slot holds a board, and in its lowest byte half the moves that the board had left. That byte
/// pushes out a 25th cell, which the other cells imply.
pub struct Seen {
    words: SeenWords,
    shift: u32,
}

enum SeenWords {
    Few(Vec<u64>),
    Many(Words),
}

impl Default for Seen {
    fn default() -> Self {
        Self::with_slots(256)
    }
}

impl Seen {
    pub fn with_slots(slots: usize) -> Self {
        const SLOTS_IN_A_HUGE_PAGE: usize = 1 << 17;

        let len = slots.next_power_of_two().max(2);
        if len >= SLOTS_IN_A_HUGE_PAGE
            && let Some(words) = Words::zeroed(2 * len)
        {
            return Self { words: SeenWords::Many(words), shift: 64 - len.ilog2() };
        }
        // If memory is short, a small table will do.
        let len = len.min(SLOTS_IN_A_HUGE_PAGE);
        Self { words: SeenWords::Few(vec![0; 2 * len]), shift: 64 - len.ilog2() }
    }

    pub fn len(&self) -> usize {
        1 << (64 - self.shift)
    }

    #[inline(always)]
    pub fn open(&mut self) -> OpenSeen<'_> {
        let words = match &mut self.words {
            SeenWords::Few(words) => &mut words[..],
            SeenWords::Many(words) => &mut words[..],
        };
        OpenSeen {
            slots: words.as_chunks_mut().0,
            shift: self.shift,
            tight_shift: self.shift.max(64 - TIGHT_SLOTS.ilog2()),
        }
    }
}

pub struct OpenSeen<'a> {
    slots: &'a mut [[u64; 2]],
    tight_shift: u32,
    shift: u32,
}

impl OpenSeen<'_> {
    /// Where a board goes. It starts to bring that slot into the cache.
    #[inline(always)]
    pub fn find(&self, board: u128, is_tight: bool) -> u32 {
        let folded = (board as u64).wrapping_mul(MIXER).rotate_left(32) ^ (board >> 64) as u64;
        let shift = select_unpredictable(is_tight, self.tight_shift, self.shift);
        let slot = (folded.wrapping_mul(MIXER) >> shift) as usize;
        prefetch(self.slots, slot);
        slot as u32
    }

    /// Records a visit, and returns the most that the board had `left` on an earlier one, or 0.
    #[inline(always)]
    pub fn visit(&mut self, slot: u32, board: u128, left: u8) -> u8 {
        let slot = &mut self.slots[slot as usize];
        let [old_low, old_high] = *slot;
        let low = (board << 8) as u64;
        let high = (board >> 56) as u64;
        let is_same = ((old_low ^ low) >> 8) | (old_high ^ high) == 0;
        let earlier = select_unpredictable(is_same, old_low as u8, 0);
        *slot = [low | u64::from(left.max(earlier)), high];
        earlier
    }
}
