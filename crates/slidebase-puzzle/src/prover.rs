//! What a way of answering must be able to tell. Every other answer is made from these.

use std::cell::Cell;

use slidebase_board::{Order, Position, Scoring, Steps};
use slidebase_explore::ShortestPaths;
use slidebase_goals::GoalSearch;
use slidebase_quick::Effort;
use slidebase_search::{Bounds, Search, Wanted};

use crate::error::Error;

/// More would take gigabytes. Only several blanks give so many.
const MOST_SOLUTIONS_LISTED: u64 = 1_000_000;
/// The boards along the shortest solutions are kept, and this holds them to some hundreds of megabytes.
const MOST_BEST_MOVES_TIMES_CELLS: usize = 50_000_000;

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

    /// What it knows without waiting for a proof.
    fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, Error>;

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error>;

    /// The distance of a board that a move of some `cost` has led to, from a board at `distance`.
    fn distance_beside(&self, board: &Position, distance: u32, cost: u32) -> Result<u32, Error>;

    /// Every shortest solution, in order.
    fn solutions(&self, board: &Position) -> Result<Vec<Steps>, Error>;

    /// How many shortest solutions there are, and their length.
    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error>;

    /// The boards that it has searched so far.
    fn nodes(&self) -> u64;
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

    fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, Error> {
        Ok(Search::quick_bounds(self, board, effort)?)
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        proved(Search::bounds(self, board, Wanted::Any, None)?)
    }

    fn distance_beside(&self, board: &Position, distance: u32, _: u32) -> Result<u32, Error> {
        let found = Search::distance_beside(self, board, distance)?;
        found.ok_or_else(|| Error::Unfinished(self.stopped()))
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Steps>, Error> {
        let Some(distance) = self.distance(board)? else { return Ok(Vec::new()) };
        let found = Search::solutions(self, board, distance)?;
        let solutions = found.ok_or_else(|| Error::Unfinished(self.stopped()))?;
        Ok(solutions.into_iter().map(Steps::from).collect())
    }

    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let solutions = Prover::solutions(self, board)?;
        Ok((solutions.len() as u64, solutions.first().map(|steps| steps.len() as u32)))
    }

    fn nodes(&self) -> u64 {
        Search::nodes(self)
    }
}

/// One question about a goal or a scoring that is not the usual one.
pub struct GoalProver<'a> {
    pub search: GoalSearch<'a>,
    pub scoring: &'a Scoring,
    pub order: Order,
}

impl GoalProver<'_> {
    /// The distance, if it is from `at_least` to `at_most`. A greater one comes out as `at_most`.
    fn distance_between(
        &self,
        board: &Position,
        at_least: u32,
        at_most: u32,
    ) -> Result<u32, Error> {
        let found = self.search.distance_between(board, at_least, at_most)?;
        found.ok_or_else(|| Error::Unfinished(self.search.stopped()))
    }

    fn paths(&self, board: &Position, distance: u32) -> Result<ShortestPaths, Error> {
        let moves_left = Cell::new(MOST_BEST_MOVES_TIMES_CELLS / board.size().cells());
        let is_as_near = |next: &Position, left: u32| {
            let is_near = self.distance_between(next, left, left + 1)? == left;
            if is_near {
                let fewer = moves_left.get().checked_sub(1).ok_or(Error::Uncountable)?;
                moves_left.set(fewer);
            }
            Ok(is_near)
        };
        ShortestPaths::find(board, distance, self.scoring, self.order, is_as_near)
    }
}

impl Prover for GoalProver<'_> {
    fn bounds(
        &self,
        board: &Position,
        _: Wanted,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, Error> {
        Ok(self.search.bounds(board, most)?)
    }

    fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, Error> {
        Ok(self.search.quick_bounds(board, effort)?)
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        match self.search.look_up(board) {
            Some(distance) => Ok(Some(distance?)),
            None => proved(self.search.bounds(board, None)?),
        }
    }

    fn distance_beside(&self, board: &Position, distance: u32, cost: u32) -> Result<u32, Error> {
        self.distance_between(board, distance.saturating_sub(cost), distance + cost)
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Steps>, Error> {
        let Some(distance) = self.distance(board)? else { return Ok(Vec::new()) };
        let paths = self.paths(board, distance)?;
        match paths.count().ok_or(Error::Uncountable)? {
            ..=MOST_SOLUTIONS_LISTED => Ok(paths.list()),
            count => Err(Error::TooManySolutions { count }),
        }
    }

    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let Some(distance) = self.distance(board)? else { return Ok((0, None)) };
        Ok((self.paths(board, distance)?.count().ok_or(Error::Uncountable)?, Some(distance)))
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

fn proved(bounds: Option<Bounds>) -> Result<Option<u32>, Error> {
    let Some(bounds) = bounds else { return Ok(None) };
    bounds.distance().map(Some).ok_or(Error::Unfinished(bounds))
}
