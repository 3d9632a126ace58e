use slidebase::{Board, Move};
use slidebase_board::Position;

use crate::Oracle;

/// A legal move and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<B = Board, D = u8> {
    /// The blank's move.
    pub step: Move,
    /// How many tiles slide: 1, except in the multi-tile metric.
    pub pushed: usize,
    /// The tile to slide. Of several, it is the one that pushes the others.
    pub tile: u32,
    /// The board after the move.
    pub board: B,
    /// That board's distance from the goal.
    pub distance: D,
}

impl<B, D> Hint<B, D> {
    /// The blank's steps.
    pub fn steps(&self) -> Vec<Move> {
        vec![self.step; self.pushed]
    }
}

/// Every legal move, best first and then in the oracle's order. `None` if the board is unsolvable.
pub fn hints_by<O: Oracle>(
    oracle: &O,
    board: &Position,
) -> Result<Option<Vec<Hint<Position, u32>>>, O::Error> {
    let Some(distance) = oracle.moves_left(board)? else { return Ok(None) };
    let (metric, order) = oracle.rules();
    let mut hints: Vec<Hint<Position, u32>> = Vec::with_capacity(4);
    for step in order.moves() {
        let mut next = board.clone();
        for pushed in 1..=metric.reach() {
            let Some(tile) = next.slide(step) else { break };
            let distance = oracle.moves_left_beside(&next, distance)?;
            // Inserting in order keeps a stable sort's code out of the WebAssembly.
            let rank = hints.partition_point(|earlier| earlier.distance <= distance);
            hints.insert(rank, Hint { step, pushed, tile, board: next.clone(), distance });
        }
    }
    Ok(Some(hints))
}
