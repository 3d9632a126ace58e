use std::hint::select_unpredictable;

/// The most partitions that can guide a walk.
pub const MOST_CHOSEN: usize = 8;

/// A byte of [`Spare`] counts no further, since one more means that its partition is not in use.
const MOST_PAIRS: u8 = 126;
const LOW_BITS: u64 = u64::from_le_bytes([1; _]);
const TOP_BITS: u64 = LOW_BITS << 7;

/// For each chosen partition, the pairs of moves that the bound leaves beyond its estimate.
///
/// Each has a byte, which counts from 128. So one subtraction updates them all, and a top bit is
/// lost as soon as any estimate is too high. A partition that is not in use has 255.
#[derive(Clone, Copy, Default)]
pub struct Spare(u64);

/// Some of the chosen partitions, as a 1 in the byte of each.
#[derive(Clone, Copy, Default)]
pub struct PartitionSet(u64);

impl PartitionSet {
    pub fn insert(&mut self, partition: usize) {
        self.0 |= 1 << (8 * partition);
    }
}

/// When a partition is no longer worth its lookups. The index is the number of partitions that have
/// nothing to spare, and any other is dropped if it has at least that entry's pairs to spare.
#[derive(Clone, Copy)]
pub struct Looseness([u8; MOST_CHOSEN + 1]);

impl Looseness {
    /// For partitions that have no view in common.
    pub const OF_SEPARATE_VIEWS: Self = Self([MOST_PAIRS + 1, 3, 2, 1, 1, 1, 1, 1, 1]);
    /// Partitions that share views tend to run out together, and one more costs fewer lookups.
    pub const OF_SHARED_VIEWS: Self = Self([MOST_PAIRS + 1, 3, 2, 2, 2, 2, 2, 2, 2]);
}

impl Spare {
    pub const NONE: Self = Self(0);

    pub fn new(pairs: impl Iterator<Item = u32>) -> Self {
        let mut bytes = [u8::MAX; MOST_CHOSEN];
        for (byte, pairs) in bytes.iter_mut().zip(pairs) {
            *byte = 128 + pairs.min(MOST_PAIRS.into()) as u8;
        }
        Self(u64::from_le_bytes(bytes))
    }

    /// A move away from home costs itself, and another to come back.
    #[inline(always)]
    pub fn after(self, has_risen: bool, partitions: PartitionSet) -> Self {
        Self(self.0 - select_unpredictable(has_risen, partitions.0, 0))
    }

    #[inline(always)]
    pub fn is_within_bound(self) -> bool {
        self.0 & TOP_BITS == TOP_BITS
    }

    /// Whether some partition has nothing to spare.
    #[inline(always)]
    pub fn is_tight(self) -> bool {
        self.fewer_than(1) != 0
    }

    /// The first partition that has nothing to spare, or else the first of all.
    #[inline(always)]
    pub fn tightest(self) -> usize {
        (self.fewer_than(1).trailing_zeros() as usize / 8) % MOST_CHOSEN
    }

    /// Once one partition has nothing to spare, the walk will soon end. Those that have much would
    /// seldom prune a board before it does, so they go out of use. Returns a bit for each of the rest.
    #[inline(always)]
    pub fn drop_loose(&mut self, looseness: &Looseness) -> u8 {
        let tight = self.fewer_than(1).count_ones();
        let in_use = self.fewer_than(looseness.0[tight as usize].into()) >> 7;
        self.0 |= !(in_use * 0xFF);
        // The product gathers the low bit of each byte in the top one.
        (in_use.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// The top bit of each byte that has fewer than that many pairs.
    #[inline(always)]
    fn fewer_than(self, pairs: u64) -> u64 {
        !self.0.wrapping_sub(pairs * LOW_BITS) & TOP_BITS
    }
}
