use slidebase_board::Move;

use crate::grid::Grid;

/// Which way a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the board to the goal.
    Forwards,
    /// From the goal to the board.
    Backwards,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    /// The grid that a search in this direction starts from.
    pub(crate) fn start(self, grid: &Grid) -> Grid {
        match self {
            Self::Forwards => grid.clone(),
            Self::Backwards => grid.inverse(),
        }
    }

    /// The moves from the board to the goal, for those that a search in this direction has found.
    pub fn real_moves(self, steps: Vec<Move>) -> Vec<Move> {
        match self {
            Self::Forwards => steps,
            Self::Backwards => Move::undone(&steps),
        }
    }
}
