use slidebase::{LookupError, Solver};
use slidebase_board::{Metric, Order, Position};

/// Whatever knows the distance of a board from one goal: a table, or a search.
pub trait Oracle {
    /// Why it may fail to know.
    type Error;

    /// The goal.
    fn goal(&self) -> Position;

    /// What counts as one move, and the order that breaks ties between moves.
    fn rules(&self) -> (Metric, Order);

    /// The least number of moves, or `None` if the board cannot reach the goal.
    fn moves_left(&self, board: &Position) -> Result<Option<u32>, Self::Error>;

    /// The same, for a board that is one move from one at `distance`. That can be easier.
    fn moves_left_beside(&self, board: &Position, distance: u32) -> Result<u32, Self::Error> {
        Ok(self.moves_left(board)?.unwrap_or(distance))
    }
}

impl Oracle for Solver<'_> {
    type Error = LookupError;

    fn goal(&self) -> Position {
        self.ranking().goal().into()
    }

    fn rules(&self) -> (Metric, Order) {
        (self.metric(), self.order())
    }

    fn moves_left(&self, board: &Position) -> Result<Option<u32>, LookupError> {
        let Ok(board) = board.as_board() else { return Ok(None) };
        Ok(self.distance(board)?.map(u32::from))
    }
}
