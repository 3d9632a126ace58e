//! The states that a round has been to. Alike tiles and several blanks give most of them many paths.

/// This keeps a thread's table to 100 MB.
const MOST_SLOTS: u64 = 1 << 22;
const LEAST_SLOTS: u64 = 1 << 8;

/// A hash table that forgets a state when another needs its slot. It holds whole keys, so it never
/// takes one state for another.
#[derive(Default)]
pub struct Visited {
    slots: Vec<Visit>,
    round: u32,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    key: [u64; 2],
    spent: u32,
    round: u32,
}

impl Visited {
    /// Forgets everything, and makes room for about so many states.
    pub fn start_round(&mut self, states: u64) {
        let slots = states.clamp(LEAST_SLOTS, MOST_SLOTS).next_power_of_two() as usize;
        if slots > self.slots.len() {
            self.slots = Vec::new();
            self.slots.resize(slots, Visit::default());
        }
        self.round += 1;
    }

    /// Notes a visit, and says whether an earlier one had spent no more on its way here.
    #[inline]
    pub fn has_better_visit(&mut self, key: u128, spent: u32) -> bool {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;

        let key = [key as u64, (key >> 64) as u64];
        let folded = key[0] ^ key[1].wrapping_mul(ODD);
        let hash = (folded ^ (folded >> 29)).wrapping_mul(ODD);
        let slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        let visit = &mut self.slots[slot];
        if visit.round == self.round && visit.key == key && visit.spent <= spent {
            return true;
        }
        *visit = Visit { key, spent, round: self.round };
        false
    }
}
