//! The states that a round has been to. Alike tiles and several blanks give most of them many paths.

/// This keeps a thread's table to 100 MB.
const MOST_SLOTS: usize = 1 << 22;
const LEAST_SLOTS: usize = 1 << 8;

/// A hash table that forgets a state when another needs its slot. It holds whole keys, so it never
/// takes one state for another.
#[derive(Default)]
pub struct Visited {
    slots: Vec<Visit>,
    round: u32,
    /// The visits of this round that have been noted.
    noted: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    key: [u64; 2],
    spent: u32,
    round: u32,
}

impl Visited {
    /// Forgets everything.
    pub fn start_round(&mut self) {
        self.round += 1;
        self.noted = 0;
    }

    /// Notes a visit, and says whether an earlier one had spent no more on its way here.
    #[inline]
    pub fn has_better_visit(&mut self, key: u128, spent: u32) -> bool {
        if 2 * self.noted >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let key = [key as u64, (key >> 64) as u64];
        let round = self.round;
        let visit = self.slot(key);
        if visit.round == round && visit.key == key && visit.spent <= spent {
            return true;
        }
        *visit = Visit { key, spent, round };
        self.noted += 1;
        false
    }

    #[cold]
    fn grow(&mut self) {
        let slots = vec![Visit::default(); LEAST_SLOTS.max(4 * self.slots.len())];
        for visit in std::mem::replace(&mut self.slots, slots) {
            if visit.round == self.round {
                *self.slot(visit.key) = visit;
            }
        }
    }

    #[inline]
    fn slot(&mut self, key: [u64; 2]) -> &mut Visit {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;

        let folded = key[0] ^ key[1].wrapping_mul(ODD);
        let hash = (folded ^ (folded >> 29)).wrapping_mul(ODD);
        let index = hash >> (u64::BITS - self.slots.len().ilog2());
        &mut self.slots[index as usize]
    }
}
