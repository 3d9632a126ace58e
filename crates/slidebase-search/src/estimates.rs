use slidebase_board::{Order, Position, Size};

use crate::walkers::{Conflicts, Walker};

/// The textbook heuristics for a board, in single-tile moves. None of them counts the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimates {
    /// The tiles that are not at home.
    pub misplaced: u32,
    /// The sum of each tile's rows and columns from home.
    pub manhattan: u32,
    /// The fewest tiles that must leave their own row or column, so that the others there can pass.
    pub linear_conflicts: u32,
    lower_bound: u32,
}

impl Estimates {
    /// The caller has proved the lower bound, in whatever way it scores solutions.
    pub fn new(misplaced: u32, manhattan: u32, linear_conflicts: u32, lower_bound: u32) -> Self {
        Self { misplaced, manhattan, linear_conflicts, lower_bound }
    }

    /// `None` if the board and the goal differ in size.
    pub fn of(board: &Position, goal: &Position) -> Option<Self> {
        if board.size() != goal.size() {
            return None;
        }
        let cells = board.tiles().zip(goal.tiles());
        let misplaced = cells.filter(|&(tile, wanted)| tile != 0 && tile != wanted).count() as u32;
        let conflicts = Conflicts::new(board, goal, Order::default());
        let linear_conflicts = conflicts.leavers();
        let manhattan = conflicts.estimate() - 2 * linear_conflicts;
        Some(Self::new(misplaced, manhattan, linear_conflicts, conflicts.estimate()))
    }

    /// No solution is shorter. A tile that leaves its line and comes back takes two more moves.
    pub fn lower_bound(self) -> u32 {
        self.lower_bound
    }
}

/// The [linear conflicts](Estimates::linear_conflicts) among some tiles, given the home of each that
/// counts.
pub fn linear_conflicts(size: Size, homes: &[Option<usize>]) -> u32 {
    Conflicts::among(size, homes.iter().copied(), 0, Order::default()).leavers()
}
