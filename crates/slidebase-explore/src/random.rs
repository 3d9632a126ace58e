//! Drawing boards that no full table covers.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use slidebase_board::{Move, Position};
use slidebase_cpu::memory_is_free;

use crate::TooFew;
use crate::generator::SplitMix64;

/// Past this many cells there are over 10^19 boards, and a repeat is not worth looking for.
const MOST_CELLS_REMEMBERED: usize = 20;

/// Yields uniformly random boards that can reach a goal of any size, without repeats.
#[derive(Clone, Debug)]
pub struct Shuffler {
    goal: Position,
    generator: SplitMix64,
    /// Each board's shuffle, as one number.
    drawn: HashSet<u64>,
    /// How many boards are left, if they can be counted.
    remaining: Option<u64>,
}

impl Shuffler {
    /// The same seed gives the same boards in every release.
    pub fn new(goal: Position, seed: u64) -> Self {
        let cells = goal.size().cells();
        let remaining = (cells <= MOST_CELLS_REMEMBERED).then(|| (3..=cells as u64).product());
        Self { goal, generator: SplitMix64(seed), drawn: HashSet::new(), remaining }
    }

    /// Takes the memory for `count` draws at once, and returns whether there was enough.
    #[must_use]
    pub fn reserve(&mut self, count: usize) -> bool {
        self.remaining.is_none()
            || memory_is_free(count.saturating_mul(16)) && self.drawn.try_reserve(count).is_ok()
    }

    fn shuffle(&mut self) -> Option<Position> {
        let size = self.goal.size();
        let mut tiles: Vec<u32> = (0..size.cells() as u32).collect();
        (1..tiles.len()).rev().for_each(|last| tiles.swap(last, self.generator.below(last + 1)));
        let board = Position::new(tiles.clone(), Some(size)).ok()?;
        if board.reaches(&self.goal) {
            return Some(board);
        }
        // Swapping two tiles pairs each unsolvable board with a solvable one.
        tiles.iter_mut().filter(|tile| matches!(tile, 1 | 2)).for_each(|tile| *tile ^= 3);
        Position::new(tiles, Some(size)).ok()
    }
}

impl Iterator for Shuffler {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let Some(remaining) = self.remaining else { return self.shuffle() };
        self.remaining = Some(remaining.checked_sub(1)?);
        loop {
            let board = self.shuffle()?;
            let smaller_before =
                |at| board.tiles().take(at).filter(|&it| it < board.tile(at)).count();
            let cells = (0..board.size().cells()).rev();
            if self.drawn.insert(
                cells.fold(0, |rank, at| rank * (at as u64 + 1) + smaller_before(at) as u64),
            ) {
                return Some(board);
            }
        }
    }
}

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

    /// `count` different boards. `solve` must give the first shortest solution in the order `udlr`.
    pub fn draw<E: From<TooFew>>(
        mut self,
        count: usize,
        distances: RangeInclusive<u32>,
        mut solve: impl FnMut(&Position) -> Result<Vec<Move>, E>,
    ) -> Result<Vec<Position>, E> {
        let (low, choices) = (*distances.start() as usize, distances.count());
        let (mut boards, mut repeats) = (Vec::new(), 0);
        while boards.len() < count {
            // After so many repeats in a row, there is all but surely no other board.
            if choices == 0 || repeats > 1000 + 50 * boards.len() {
                return Err(TooFew { wanted: count, available: boards.len() }.into());
            }
            let distance = low + self.generator.below(choices);
            let board = self.at_distance(distance, &mut solve)?;
            repeats = if self.drawn.insert(board.clone()) { 0 } else { repeats + 1 };
            boards.extend((repeats == 0).then_some(board));
        }
        Ok(boards)
    }

    fn at_distance<E>(
        &mut self,
        distance: usize,
        solve: &mut impl FnMut(&Position) -> Result<Vec<Move>, E>,
    ) -> Result<Position, E> {
        // Up to 16 cells any board can be solved. On larger ones the scramble must not overshoot.
        let growth = if self.goal.size().cells() <= 16 { distance / 2 + 1 } else { 2 };
        let mut length = distance;
        loop {
            let mut board = self.scramble(length);
            let solution = solve(&board)?;
            if let Some(extra) = solution.len().checked_sub(distance) {
                let _ = board.play(&solution[..extra]);
                return Ok(board);
            }
            length += growth;
        }
    }

    /// Random moves, none of which undoes the one before.
    fn scramble(&mut self, length: usize) -> Position {
        let (mut board, mut way_back, mut made) = (self.goal.clone(), None, 0);
        while made < length {
            let step = Move::ALL[self.generator.below(4)];
            if Some(step) != way_back && board.slide(step).is_some() {
                (way_back, made) = (Some(step.opposite()), made + 1);
            }
        }
        board
    }
}
