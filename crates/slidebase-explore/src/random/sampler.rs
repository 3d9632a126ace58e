//! Drawing the boards of a full table without replacement.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use slidebase::{Board, Ranking, Solver, TableError};
use slidebase_cpu::memory_is_free;

use super::generator::SplitMix64;
use crate::ExploreError;

/// Matches are counted by blocks of this many boards, so that a draw scans only one.
const BLOCK: usize = 2048;

/// Yields each solvable board within a range of distances once, in a uniformly random order.
pub struct Sampler<'t> {
    ranking: Ranking,
    filter: Option<Filter<'t>>,
    generator: SplitMix64,
    /// The places of a Fisher–Yates shuffle that are not yet drawn.
    remaining: usize,
    /// The places that no longer hold their own number.
    swapped: HashMap<u32, u32>,
}

impl<'t> Sampler<'t> {
    /// Draws from the boards at `distances`, or with `None` from all that are solvable.
    pub fn new(
        solver: &Solver<'t>,
        distances: Option<RangeInclusive<u8>>,
        seed: u64,
    ) -> Result<Self, TableError> {
        let mut sampler = Self::of_all(*solver.ranking(), seed);
        if let Some(wanted) = distances {
            let filter = Filter::new(solver.distances()?, wanted);
            sampler.remaining = filter.matches;
            sampler.filter = Some(filter);
        }
        Ok(sampler)
    }

    /// Draws from all solvable boards, which takes no table.
    pub fn of_all(ranking: Ranking, seed: u64) -> Self {
        let remaining = ranking.table().boards();
        let generator = SplitMix64(seed);
        Self { ranking, filter: None, generator, remaining, swapped: HashMap::new() }
    }

    /// Takes the memory for `count` draws at once, and returns whether there was enough.
    #[must_use]
    pub fn reserve(&mut self, count: usize) -> bool {
        // Even a whole shuffle disturbs only about half of the places.
        let places = count.min(self.remaining / 2 + self.remaining / 64);
        memory_is_free(places * 16) && self.swapped.try_reserve(places).is_ok()
    }

    /// The first `count` boards, if there are that many.
    pub fn exactly(self, count: usize) -> Result<std::iter::Take<Self>, ExploreError> {
        let too_few = ExploreError::TooFew { wanted: count, available: self.remaining };
        if count <= self.remaining { Ok(self.take(count)) } else { Err(too_few) }
    }
}

impl Iterator for Sampler<'_> {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let last = self.remaining.checked_sub(1)?;
        let place = self.generator.below(self.remaining) as u32;
        let filler = self.swapped.get(&(last as u32)).copied().unwrap_or(last as u32);
        let drawn = self.swapped.insert(place, filler).unwrap_or(place) as usize;
        self.remaining = last;
        let rank = match &self.filter {
            Some(filter) => filter.rank_of(drawn)?,
            None => drawn,
        };
        self.ranking.unrank(rank)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Sampler<'_> {}

impl fmt::Debug for Sampler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Sampler");
        fields.field("goal", &self.ranking.goal()).field("remaining", &self.remaining);
        fields.finish_non_exhaustive()
    }
}

/// Finds the nth board, in rank order, whose distance is wanted.
struct Filter<'t> {
    distances: &'t [u8],
    wanted: RangeInclusive<u8>,
    matches_before_block: Vec<usize>,
    matches: usize,
}

impl<'t> Filter<'t> {
    fn new(distances: &'t [u8], wanted: RangeInclusive<u8>) -> Self {
        let (nearest, farthest) = wanted.clone().into_inner();
        // Narrow sums with no branches vectorise.
        let one_if_wanted =
            |&distance: &u8| u16::from((nearest <= distance) & (distance <= farthest));
        let mut matches_before_block = Vec::with_capacity(distances.len().div_ceil(BLOCK));
        let mut matches = 0;
        for block in distances.chunks(BLOCK) {
            matches_before_block.push(matches);
            matches += usize::from(block.iter().map(one_if_wanted).sum::<u16>());
        }
        Self { distances, wanted, matches_before_block, matches }
    }

    fn rank_of(&self, nth: usize) -> Option<usize> {
        let block = self.matches_before_block.partition_point(|&before| before <= nth) - 1;
        (block * BLOCK..self.distances.len())
            .filter(|&rank| self.wanted.contains(&self.distances[rank]))
            .nth(nth - self.matches_before_block[block])
    }
}
