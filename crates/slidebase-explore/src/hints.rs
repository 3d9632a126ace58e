use slidebase::{Board, LookupError, Move, Solver};

/// A legal move and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The blank's move.
    pub step: Move,
    /// The board after the move.
    pub board: Board,
    /// That board's distance from the goal.
    pub distance: u8,
}

/// Every legal move, best first and then in the solver's order. `None` if the board is unsolvable.
pub fn hints(solver: &Solver, board: Board) -> Result<Option<Vec<Hint>>, LookupError> {
    let mut hints = Vec::with_capacity(4);
    for step in solver.order().moves() {
        let Some(board) = board.after(step) else { continue };
        let Some(distance) = solver.distance(&board)? else { return Ok(None) };
        hints.push(Hint { step, board, distance });
    }
    hints.sort_by_key(|hint| hint.distance);
    Ok(Some(hints))
}
