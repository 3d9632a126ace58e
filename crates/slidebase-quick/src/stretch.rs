//! Solving a part of some moves again, as a board of its own.

use std::ops::Range;

use slidebase_board::Move;

use crate::direction::Direction;
use crate::grid::Grid;

pub struct Stretch<'s> {
    steps: &'s [Move],
    range: Range<usize>,
    /// The board at its start, whose goal is the board at its end.
    grid: Grid,
}

impl<'s> Stretch<'s> {
    /// `end` has what is to be put right as well, as it lies when the range ends. It may be solved.
    pub fn new(steps: &'s [Move], range: Range<usize>, mut end: Grid) -> Self {
        end.play(&Move::undone(&steps[range.clone()]));
        Self { steps, range, grid: end }
    }

    pub fn manhattan(&self) -> usize {
        self.grid.manhattan() as usize
    }

    /// All the steps, with those from `solve` in its place.
    pub fn solved_again(
        &self,
        direction: Direction,
        solve: impl FnOnce(&Grid) -> Option<Vec<Move>>,
    ) -> Option<Vec<Move>> {
        let new = direction.real_moves(solve(&direction.start(&self.grid))?);
        Some([&self.steps[..self.range.start], &new, &self.steps[self.range.end..]].concat())
    }
}

/// The steps, but for any that the next one undoes.
pub fn without_reversals(steps: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut kept = Vec::new();
    append(&mut kept, steps);
    kept
}

/// A step that undoes the last one takes that away.
pub fn append(steps: &mut Vec<Move>, more: impl IntoIterator<Item = Move>) {
    for step in more {
        if steps.pop_if(|last| *last == step.opposite()).is_none() {
            steps.push(step);
        }
    }
}
