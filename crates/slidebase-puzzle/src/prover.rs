//! What a way of answering must be able to tell. Every other answer is made from these.

use slidebase_board::{Move, Position};
use slidebase_search::{Bounds, Search, Wanted};

use crate::error::Error;

/// A full table, or one question's search. `None` is the answer for an unsolvable board.
pub trait Prover {
    /// What it knows once the budget has ended or the board is solved. It need not look for a solution
    /// of more than `most` moves.
    fn bounds(
        &self,
        board: &Position,
        wanted: Wanted,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, Error>;

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error>;

    /// The distance of a board that is one move from a board at `distance`.
    fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, Error>;

    /// Every shortest solution, in order.
    fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error>;

    /// How many shortest solutions there are, and their length.
    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error>;
}

impl Prover for Search<'_> {
    fn bounds(
        &self,
        board: &Position,
        wanted: Wanted,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, Error> {
        Ok(Search::bounds(self, board, wanted, most)?)
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        let Some(bounds) = Search::bounds(self, board, Wanted::Any, None)? else { return Ok(None) };
        bounds.distance().map(Some).ok_or(Error::Unfinished(bounds))
    }

    fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, Error> {
        let found = Search::distance_beside(self, board, distance)?;
        found.ok_or_else(|| Error::Unfinished(self.stopped()))
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        let Some(distance) = self.distance(board)? else { return Ok(Vec::new()) };
        Search::solutions(self, board, distance)?.ok_or_else(|| Error::Unfinished(self.stopped()))
    }

    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let solutions = Prover::solutions(self, board)?;
        Ok((solutions.len() as u64, solutions.first().map(|steps| steps.len() as u32)))
    }
}
