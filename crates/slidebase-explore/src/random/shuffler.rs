//! Uniformly random boards of any size.

use std::collections::HashSet;

use slidebase_board::Position;
use slidebase_cpu::memory_is_free;

use super::generator::SplitMix64;

/// Past this many cells there are over 10^19 boards, and a repeat is not worth looking for.
const MOST_CELLS_REMEMBERED: usize = 20;

/// Yields uniformly random boards that can reach a goal of any size, without repeats.
#[derive(Clone, Debug)]
pub struct Shuffler {
    goal: Position,
    generator: SplitMix64,
    /// The ranks of the boards so far.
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
        if self.remaining.is_none() {
            return true;
        }
        memory_is_free(count.saturating_mul(16)) && self.drawn.try_reserve(count).is_ok()
    }

    fn shuffle(&mut self) -> Position {
        let size = self.goal.size();
        let position = |tiles| Position::new(tiles, Some(size)).expect("each tile is there once");
        let mut tiles: Vec<u32> = (0..size.cells() as u32).collect();
        self.generator.shuffle(&mut tiles);
        let board = position(tiles.clone());
        if board.reaches(&self.goal) {
            return board;
        }
        // Swapping two tiles pairs each unsolvable board with a solvable one.
        let places = board.places();
        tiles.swap(places[1], places[2]);
        position(tiles)
    }
}

impl Iterator for Shuffler {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let Some(remaining) = self.remaining else { return Some(self.shuffle()) };
        self.remaining = Some(remaining.checked_sub(1)?);
        loop {
            let board = self.shuffle();
            if self.drawn.insert(rank(&board)) {
                return Some(board);
            }
        }
    }
}

/// A number that no other board of this size has.
fn rank(board: &Position) -> u64 {
    let mut rank = 0;
    for cell in (0..board.size().cells()).rev() {
        let smaller_before = board.tiles().take(cell).filter(|&tile| tile < board.tile(cell));
        rank = rank * (cell as u64 + 1) + smaller_before.count() as u64;
    }
    rank
}
