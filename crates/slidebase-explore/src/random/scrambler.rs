//! Boards at an exact distance, where no full table lists them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use slidebase_board::{Move, Position, Steps};
use slidebase_cpu::memory_is_free;

use super::census::count_if_fewer;
use super::generator::SplitMix64;
use crate::ExploreError;

/// Makes boards at exact distances, given a way to solve them.
///
/// It scrambles the goal, further each time, until the board is at least as far as wanted, and then
/// follows the solution back to that distance. So the boards are not uniform.
#[derive(Clone, Debug)]
pub struct Scrambler {
    goal: Position,
    generator: SplitMix64,
    drawn: HashSet<Position>,
}

impl Scrambler {
    /// The same seed gives the same boards in every release.
    pub fn new(goal: Position, seed: u64) -> Self {
        Self { goal, generator: SplitMix64(seed), drawn: HashSet::new() }
    }

    /// Takes memory for `count` draws at once, and returns whether there was enough.
    #[must_use]
    pub fn reserve(&mut self, count: usize) -> bool {
        const BYTES_OF_A_SOLUTION: usize = 128;
        let bytes_of_a_board = size_of::<Position>() + 4 * self.goal.size().cells();
        // Each board is kept twice, and once with its solution.
        let bytes_each = 2 * bytes_of_a_board + BYTES_OF_A_SOLUTION;
        count.checked_mul(bytes_each).is_some_and(memory_is_free)
            && self.drawn.try_reserve(count).is_ok()
    }

    /// Hands `take` each of `count` different boards, with a shortest solution. `solve` must give the first
    /// of those in the order `udlr`.
    pub fn draw<E: From<ExploreError>>(
        mut self,
        count: usize,
        distances: RangeInclusive<u32>,
        mut solve: impl FnMut(&Position) -> Result<Steps, E>,
        mut take: impl FnMut(Position, Steps),
    ) -> Result<(), E> {
        if let Some(available) = count_if_fewer(&self.goal, &distances, count) {
            return Err(ExploreError::TooFew { wanted: count, available }.into());
        }
        let nearest = *distances.start() as usize;
        let choices = distances.count();
        let mut repeats = 0;
        while self.drawn.len() < count {
            // After so many repeats in a row, there is all but surely no other board.
            if repeats > 1000 + 50 * self.drawn.len() {
                return Err(
                    ExploreError::TooFew { wanted: count, available: self.drawn.len() }.into()
                );
            }
            let distance = nearest + self.generator.below(choices);
            let (board, solution) = self.at_distance(distance, &mut solve)?;
            if self.drawn.insert(board.clone()) {
                take(board, solution);
                repeats = 0;
            } else {
                repeats += 1;
            }
        }
        Ok(())
    }

    fn at_distance<E>(
        &mut self,
        distance: usize,
        solve: &mut impl FnMut(&Position) -> Result<Steps, E>,
    ) -> Result<(Position, Steps), E> {
        // Up to 16 cells any board can be solved. On larger ones the scramble must not overshoot.
        let growth = if self.goal.size().cells() <= 16 { distance / 2 + 1 } else { 2 };
        let mut length = distance;
        loop {
            let mut board = self.scramble(length);
            let solution = solve(&board)?;
            if let Some(extra) = solution.len().checked_sub(distance) {
                let _ = board.play(&solution[..extra]);
                return Ok((board, solution[extra..].to_vec().into()));
            }
            length += growth;
        }
    }

    /// Random moves, none of which undoes the one before.
    fn scramble(&mut self, length: usize) -> Position {
        let mut board = self.goal.clone();
        let mut way_back = None;
        let mut made = 0;
        while made < length {
            let step = Move::ALL[self.generator.below(4)];
            if Some(step) != way_back && board.slide(step).is_some() {
                way_back = Some(step.opposite());
                made += 1;
            }
        }
        board
    }
}
