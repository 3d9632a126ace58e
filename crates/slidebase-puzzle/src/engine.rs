//! A puzzle made ready for one goal, and the one place that chooses between a table and a search.

use std::path::PathBuf;

use slidebase_board::{BoardError, Metric, Move, Order, Position};
use slidebase_cpu::Budget;
use slidebase_explore::{Hint, hints};
use slidebase_search::{Bounds, Search, Searcher, Wanted};
use slidebase_storage::{Recipe, StorageError};

use crate::error::{Error, check_cancelled};
use crate::lookups::Lookups;
use crate::prover::Prover;
use crate::tables::Tables;

/// Answers boards of one size towards one goal, from [`Puzzle::engine`](crate::Puzzle::engine).
///
/// Each board gets the whole budget, and `None` is the answer for one that is unsolvable. A call that
/// promises a distance or a shortest solution fails with [`Error::Unfinished`] if it has no proof.
#[derive(Debug)]
pub struct Engine<'p> {
    tables: &'p Tables,
    goal: Position,
    pub(crate) metric: Metric,
    pub(crate) order: Order,
    pub(crate) budget: &'p Budget,
    pub(crate) backend: Backend<'p>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a lookup should not allocate")]
pub enum Backend<'p> {
    Table(Lookups<'p>),
    Search(Searcher<'p>),
}

/// Getting ready.
impl<'p> Engine<'p> {
    /// It takes a full table if there is one, or one can be built at once, and otherwise searches.
    pub(crate) fn new(
        tables: &'p Tables,
        goal: Position,
        metric: Metric,
        order: Order,
        budget: &'p Budget,
    ) -> Result<Self, Error> {
        let table = goal.as_board().map(|&key| (key, tables.full().table_in(key, metric)));
        let backend = match table {
            Some((key, Ok(table))) => {
                let solver = table.solver_in(key, metric)?.with_order(order);
                Backend::Table(Lookups::new(table, solver, budget))
            }
            None | Some((_, Err(StorageError::Missing { .. }))) if metric == Metric::SingleTile => {
                Backend::Search(Searcher::new(tables.patterns(), goal.clone(), order))
            }
            Some((_, Err(cause))) => return Err(cause.into()),
            None => return Err(Error::no_multi_tile_table(goal.size())),
        };
        Ok(Self { tables, goal, metric, order, budget, backend })
    }

    /// The goal.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// Whether answers come from a search, and so may take long.
    pub fn searches(&self) -> bool {
        self.searcher().is_some()
    }

    /// Loads or builds now the tables that a hard board would wait for.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self) -> Result<bool, Error> {
        let Some(searcher) = self.searcher() else { return Ok(true) };
        Ok(searcher.prepare(self.budget)?)
    }

    /// How to build the file of pattern tables that would make its searches much quicker, if there
    /// could be one and is none.
    pub fn missing_tables(&self) -> Option<Recipe> {
        self.searcher().filter(|searcher| searcher.lacks_file())?;
        let directory = self.tables.full().places().named().map(PathBuf::from);
        Some(Recipe { goal: self.goal.clone(), metric: self.metric, directory })
    }

    /// Starts a search whose rounds a cluster can share. `None` for a full table.
    #[doc(hidden)]
    pub fn start_search(&self) -> Option<Search<'_>> {
        Some(self.searcher()?.start(self.budget))
    }

    pub(crate) fn searcher(&self) -> Option<&Searcher<'p>> {
        match &self.backend {
            Backend::Table(_) => None,
            Backend::Search(searcher) => Some(searcher),
        }
    }

    /// Puts a question about one board, under one budget.
    #[inline]
    pub(crate) fn ask<R>(
        &self,
        board: &Position,
        question: impl FnOnce(&dyn Prover) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.check_size(board)?;
        match &self.backend {
            Backend::Table(lookups) => {
                check_cancelled(self.budget)?;
                question(lookups)
            }
            Backend::Search(searcher) => question(&searcher.start(self.budget)),
        }
    }

    #[inline]
    pub(crate) fn check_size(&self, board: &Position) -> Result<(), BoardError> {
        let found = board.size();
        let expected = self.goal.size();
        if found == expected { Ok(()) } else { Err(BoardError::OtherSize { found, expected }) }
    }
}

/// Asking about one board.
impl Engine<'_> {
    /// What is known once the board is solved, the budget has run out, or a proof is plainly out of
    /// reach. None of those is an error here.
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.ask(board, |prover| prover.bounds(board, Wanted::First, None))
    }

    /// Like [`bounds`](Self::bounds), but any shortest solution will do, which can be much quicker.
    pub fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.ask(board, |prover| prover.bounds(board, Wanted::Any, None))
    }

    /// The least number of moves.
    #[inline]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.ask(board, |prover| prover.distance(board))
    }

    /// The blank's steps in the first shortest solution.
    pub fn solution(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.solution_within(board, None)
    }

    /// Like [`solution`](Self::solution), but also `None` if the board needs more than `most` moves.
    pub fn solution_within(
        &self,
        board: &Position,
        most: Option<u32>,
    ) -> Result<Option<Vec<Move>>, Error> {
        let bounds = self.ask(board, |prover| prover.bounds(board, Wanted::First, most))?;
        let is_near_enough = |bounds: &Bounds| most.is_none_or(|most| bounds.lower() <= most);
        let Some(bounds) = bounds.filter(is_near_enough) else { return Ok(None) };
        bounds.into_shortest().map(Some).map_err(Error::Unfinished)
    }

    /// Every shortest solution, in order.
    pub fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        self.ask(board, |prover| prover.solutions(board))
    }

    /// How many shortest solutions there are, and their length.
    pub fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        self.ask(board, |prover| prover.count_solutions(board))
    }

    /// Every legal move, best first.
    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint>>, Error> {
        self.ask(board, |prover| {
            let Some(distance) = prover.distance(board)? else { return Ok(None) };
            let distance_of = |next: &Position| prover.distance_beside(next, distance);
            hints(board, self.metric, self.order, distance_of).map(Some)
        })
    }
}
