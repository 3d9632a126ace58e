//! Drawing boards without replacement.
//!
//! A seed gives the same boards in every release. So the generator, the way it is narrowed to a
//! range and the shuffle are all written here, and none of them may change.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use slidebase::{Board, LookupError, Ranking, Solver};

/// Matches are counted by blocks of this many boards, so that a draw scans only one.
const BLOCK: usize = 2048;

/// More boards were asked for than exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("asked for {wanted}, but the number of such boards is {available}")]
#[non_exhaustive]
pub struct TooFew {
    /// How many were asked for.
    pub wanted: usize,
    /// How many there are.
    pub available: usize,
}

/// Yields each solvable board within a range of distances once, in a uniformly random order.
pub struct Sampler<'t> {
    ranking: Ranking,
    filter: Option<Filter<'t>>,
    generator: SplitMix64,
    /// The places of a Fisher–Yates shuffle that are not yet drawn.
    remaining: usize,
    /// The places that no longer hold their own number.
    swapped: HashMap<usize, usize>,
}

impl<'t> Sampler<'t> {
    /// Draws from the boards at `distances`, or with `None` from all that are solvable.
    pub fn new(
        solver: &Solver<'t>,
        distances: Option<RangeInclusive<u8>>,
        seed: u64,
    ) -> Result<Self, LookupError> {
        let filter = match distances {
            Some(wanted) => Some(Filter::new(solver.distances()?, wanted)),
            None => None,
        };
        let ranking = *solver.ranking();
        let remaining = filter.as_ref().map_or(ranking.goal().shape().boards(), |f| f.matches);
        Ok(Self {
            ranking,
            filter,
            generator: SplitMix64(seed),
            remaining,
            swapped: HashMap::new(),
        })
    }

    /// The first `count` boards, if there are that many.
    pub fn exactly(self, count: usize) -> Result<std::iter::Take<Self>, TooFew> {
        let too_few = TooFew { wanted: count, available: self.remaining };
        if count <= self.remaining { Ok(self.take(count)) } else { Err(too_few) }
    }
}

impl Iterator for Sampler<'_> {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let last = self.remaining.checked_sub(1)?;
        let place = self.generator.below(self.remaining as u64) as usize;
        let filler = self.swapped.get(&last).copied().unwrap_or(last);
        let drawn = self.swapped.insert(place, filler).unwrap_or(place);
        self.swapped.remove(&last);
        self.remaining = last;
        self.ranking.unrank(self.filter.as_ref().map_or(Some(drawn), |f| f.rank_of(drawn))?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Sampler<'_> {}

/// Finds the nth board, in rank order, whose distance is wanted.
struct Filter<'t> {
    distances: &'t [u8],
    wanted: RangeInclusive<u8>,
    matches_before_block: Vec<usize>,
    matches: usize,
}

impl<'t> Filter<'t> {
    fn new(distances: &'t [u8], wanted: RangeInclusive<u8>) -> Self {
        let (low, high, mut matches) = (*wanted.start(), *wanted.end(), 0);
        let count = |block: &[u8]| {
            // Narrow sums with no branches vectorise.
            let found: u16 = block.iter().map(|&d| u16::from((low <= d) & (d <= high))).sum();
            matches += usize::from(found);
            matches - usize::from(found)
        };
        let matches_before_block = distances.chunks(BLOCK).map(count).collect();
        Self { distances, wanted, matches_before_block, matches }
    }

    fn rank_of(&self, nth: usize) -> Option<usize> {
        let block = self.matches_before_block.partition_point(|&before| before <= nth) - 1;
        (block * BLOCK..self.distances.len())
            .filter(|&rank| self.wanted.contains(&self.distances[rank]))
            .nth(nth - self.matches_before_block[block])
    }
}

struct SplitMix64(u64);

impl SplitMix64 {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// Rejects the few highest numbers, which would favour small results.
    fn below(&mut self, bound: u64) -> u64 {
        loop {
            let number = self.next();
            if number < u64::MAX - u64::MAX % bound {
                return number % bound;
            }
        }
    }
}
