//! The boards that a walk has lately been through, so that it does not go on from them twice.
//!
//! Paths of one length are met in order, so the one that is kept is always the first.

use slidebase_cpu::{Words, prefetch};

/// Odd, so that multiplying by it loses nothing.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A board's top bits pick its slot. The slot holds its other bits, and the moves that it had left.
pub struct Seen {
    slots: Slots,
    shift: u32,
}

enum Slots {
    Few(Vec<u64>),
    Many(Words),
}

impl Seen {
    /// The slot stands for the top byte of a board, so there are at least 256.
    pub fn with_slots(slots: usize) -> Self {
        const SLOTS_IN_A_HUGE_PAGE: usize = 1 << 18;

        let len = slots.next_power_of_two().max(256);
        if len >= SLOTS_IN_A_HUGE_PAGE
            && let Some(words) = Words::zeroed(len)
        {
            return Self { slots: Slots::Many(words), shift: 64 - len.ilog2() };
        }
        // If memory is short, a small table will do.
        let len = len.min(SLOTS_IN_A_HUGE_PAGE);
        Self { slots: Slots::Few(vec![0; len]), shift: 64 - len.ilog2() }
    }

    pub fn len(&self) -> usize {
        1 << (64 - self.shift)
    }

    #[inline(always)]
    pub fn open(&mut self) -> OpenSeen<'_> {
        let slots = match &mut self.slots {
            Slots::Few(slots) => &mut slots[..],
            Slots::Many(slots) => &mut slots[..],
        };
        OpenSeen { slots, shift: self.shift }
    }
}

pub struct OpenSeen<'a> {
    slots: &'a mut [u64],
    shift: u32,
}

impl OpenSeen<'_> {
    #[inline(always)]
    pub fn prefetch(&self, board: u64) {
        prefetch(self.slots, (board.wrapping_mul(MIXER) >> self.shift) as usize);
    }

    /// Records a visit, and returns the most moves that the board had left on an earlier one.
    #[inline(always)]
    pub fn visit(&mut self, board: u64, left: u8) -> u8 {
        let mixed = board.wrapping_mul(MIXER);
        let slot = &mut self.slots[(mixed >> self.shift) as usize];
        let key = mixed << 8;
        let earlier = if *slot & !0xFF == key { *slot as u8 } else { 0 };
        *slot = key | u64::from(left.max(earlier));
        earlier
    }
}
