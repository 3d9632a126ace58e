//! The boards of an audit, with what is known of each.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use slidebase_puzzle::Position;

use crate::Rated;

/// The *subjects* are the boards whose distances are proved. They come first, the nearest first. After
/// them come the boards that only need a value, in the order in which they turned up.
pub struct Ledger {
    boards: IndexSet<Position, FxBuildHasher>,
    /// Of the subjects.
    distances: Vec<u32>,
    /// Of the boards that the heuristic has been asked about, which are the first.
    values: Vec<f64>,
}

impl Ledger {
    /// A subject may be listed more than once.
    pub fn new(mut subjects: Vec<(u32, Position)>) -> Self {
        subjects.sort_unstable();
        subjects.dedup();
        let (distances, boards) = subjects.into_iter().unzip();
        Self { boards, distances, values: Vec::new() }
    }

    /// Each subject with its distance.
    pub fn subjects(&self) -> impl ExactSizeIterator<Item = (&Position, u32)> {
        self.boards.iter().zip(self.distances.iter().copied())
    }

    /// Each distance, the nearest first, with the places of its subjects.
    pub fn levels(&self) -> impl Iterator<Item = (u32, Range<usize>)> {
        let mut end = 0;
        self.distances.chunk_by(u32::eq).map(move |level| {
            let start = end;
            end += level.len();
            (level[0], start..end)
        })
    }

    pub fn board_at(&self, place: usize) -> &Position {
        &self.boards[place]
    }

    /// Those boards must have their values.
    pub fn values_at(&self, places: Range<usize>) -> &[f64] {
        &self.values[places]
    }

    /// Each subject that has its value.
    pub fn rated(&self) -> impl Iterator<Item = Rated<&Position>> {
        let subjects = self.subjects().zip(&self.values);
        subjects.map(|((board, distance), &value)| Rated { board, distance, value })
    }

    pub fn value(&self, board: &Position) -> Option<f64> {
        self.values.get(self.boards.get_index_of(board)?).copied()
    }

    /// Puts a board among those that need a value, unless it is there.
    pub fn want(&mut self, board: Position) {
        self.boards.insert(board);
    }

    /// The boards that still need a value.
    pub fn wanted(&self) -> impl ExactSizeIterator<Item = &Position> {
        self.boards[self.values.len()..].iter()
    }

    /// Takes the values of the first of those.
    pub fn record(&mut self, values: &[f64]) {
        self.values.extend(values);
    }
}
