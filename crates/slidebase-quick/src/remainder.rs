//! A solution that grows from both of its ends.

use slidebase_board::Move;

use crate::direction::Direction;
use crate::grid::Grid;
use crate::job::Job;
use crate::stretch::{append, without_reversals};

/// The moves so far from the board and from the goal, and what lies between them.
#[derive(Clone)]
pub struct Remainder {
    pub grid: Grid,
    forwards: Vec<Move>,
    backwards: Vec<Move>,
}

impl Remainder {
    pub fn new(grid: Grid) -> Self {
        Self { grid, forwards: Vec::new(), backwards: Vec::new() }
    }

    pub fn drop_solved_lines(&mut self) {
        self.grid = self.grid.cropped(self.grid.unsolved_area());
    }

    /// One stage may start by undoing the end of another.
    pub fn play(&mut self, steps: Vec<Move>) {
        self.grid.play(&steps);
        append(&mut self.forwards, steps);
    }

    /// Makes the moves that `search` finds from each end, on a thread each. Neither sees the other's.
    pub fn play_from_both_ends(
        &mut self,
        job: &Job,
        search: impl Fn(Direction, Grid) -> Vec<Move> + Sync,
    ) {
        let [forwards, backwards] =
            job.in_both_directions(|direction| search(direction, direction.start(&self.grid)));
        self.play(forwards);
        let mut inverse = self.grid.inverse();
        inverse.play(&backwards);
        self.grid = inverse.inverse();
        append(&mut self.backwards, backwards);
    }

    /// All the moves, once the grid is solved.
    pub fn into_solution(self) -> Vec<Move> {
        without_reversals(self.forwards.into_iter().chain(Move::undone(&self.backwards)))
    }
}
