//! Which children a beam search keeps: the best of those that it has not met before.

use slidebase_board::Move;

/// How many hashes are remembered for each board of a level.
pub const REMEMBERED: usize = 16;

/// The moves in a set of [`Move::bit`].
#[inline(always)]
pub fn each_move(mut moves: u8) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let first = (moves != 0).then(|| Move::from_code(moves.trailing_zeros() as u8));
        moves &= moves.wrapping_sub(1);
        first
    })
}

/// Drops all but the `width` children with the lowest scores, and keeps their order. Of equals, the
/// earlier stay. `scores` is only room to work in.
#[inline(always)]
pub fn keep_best<T: Copy>(
    children: &mut Vec<T>,
    width: usize,
    scores: &mut Vec<i32>,
    score: impl Fn(&T) -> i32,
) {
    if children.len() <= width {
        return;
    }
    scores.clear();
    scores.extend(children.iter().map(&score));
    let (better, &mut worst, _) = scores.select_nth_unstable(width - 1);
    let mut ties_left = 1 + better.iter().filter(|&&score| score == worst).count();
    let mut kept = 0;
    // Every child is copied and only the count is conditional, as a branch would be mispredicted.
    for index in 0..children.len() {
        let child = children[index];
        let is_kept_tie = (score(&child) == worst) & (ties_left > 0);
        children[kept] = child;
        ties_left -= usize::from(is_kept_tie);
        kept += usize::from((score(&child) < worst) | is_kept_tie);
    }
    children.truncate(kept);
}

/// The hashes of recent boards. A newer one may overwrite an older, which only costs a repeat.
pub struct Recent {
    fingerprints: Vec<u32>,
    index_shift: u32,
}

impl Recent {
    pub fn new(room: usize) -> Self {
        let len = room.next_power_of_two();
        Self { fingerprints: vec![0; len], index_shift: 64 - len.ilog2() }
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        slidebase_cpu::prefetch(&self.fingerprints, (hash >> self.index_shift) as usize);
    }

    /// Returns whether the hash is new. Its high bits must be well mixed.
    #[inline(always)]
    pub fn insert(&mut self, hash: u64) -> bool {
        let fingerprint = (hash >> 8) as u32 | 1;
        let slot = &mut self.fingerprints[(hash >> self.index_shift) as usize];
        std::mem::replace(slot, fingerprint) != fingerprint
    }
}

/// Scatters a number's bits, as the generator SplitMix64 does.
#[inline(always)]
pub const fn scatter(number: u64) -> u64 {
    let number = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ (number >> 31)
}

/// A product of two keys serves as Zobrist's key for a pair, and needs no table of all the pairs.
#[inline(always)]
pub fn pair_key(first: u8, second: u8) -> u64 {
    static KEYS: [u64; 512] = {
        let mut keys = [0; 512];
        let mut index = 0;
        while index < keys.len() {
            keys[index] = scatter(index as u64) | 1;
            index += 1;
        }
        keys
    };
    KEYS[usize::from(first)].wrapping_mul(KEYS[256 + usize::from(second)])
}
