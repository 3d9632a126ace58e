//! What one question can ask of a search.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Move, Position};
use slidebase_cpu::Threads;

use crate::deepening::{Deepening, Forecast};
use crate::meter::Meter;
use crate::walkers::Wanted;
use crate::{Bounds, Budget, QuickRequest, SearchError, Searcher, Unfinished};

/// One question's searches, under one budget.
#[derive(Debug)]
pub struct Search<'s> {
    pub(crate) searcher: &'s Searcher<'s>,
    pub(crate) meter: Meter,
    pub(crate) forecast: Cell<Forecast>,
    /// The distance of the first board that was solved, which is the one that the question is about.
    first_distance: Cell<Option<u32>>,
}

impl<'s> Search<'s> {
    pub(crate) fn start(searcher: &'s Searcher<'s>, budget: &Budget) -> Self {
        searcher.running.fetch_add(1, Relaxed);
        let meter = searcher.meter(budget);
        Self { searcher, meter, forecast: Cell::default(), first_distance: Cell::new(None) }
    }

    /// What the budget lets it prove about a board, trying solutions of up to `most` moves. `None`
    /// if the board is unsolvable.
    pub fn bounds(&self, board: &Position, most: u32) -> Result<Option<Bounds>, SearchError> {
        self.deepen(board, Wanted::First, most)
    }

    /// Like [`bounds`](Self::bounds), but any shortest solution will do, which can be much quicker.
    pub fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, SearchError> {
        self.deepen(board, Wanted::Any, u32::MAX)
    }

    /// The first of the shortest solutions, or `None` if the board is unsolvable.
    pub fn first(&self, board: &Position) -> Result<Option<Vec<Move>>, SearchError> {
        self.first_within(board, u32::MAX)
    }

    /// Like [`first`](Self::first), but also `None` if the board needs more than `most` moves.
    pub fn first_within(
        &self,
        board: &Position,
        most: u32,
    ) -> Result<Option<Vec<Move>>, SearchError> {
        let Some(bounds) = self.bounds(board, most)? else { return Ok(None) };
        Ok(bounds.into_shortest_within(most)?)
    }

    /// Every shortest solution, in order.
    pub fn all(&self, board: &Position) -> Result<Vec<Vec<Move>>, SearchError> {
        let Some(bounds) = self.distance_bounds(board)? else { return Ok(Vec::new()) };
        let distance = bounds.into_distance()?;
        let deepening = Deepening::run(self, board, Wanted::All, distance, distance)?;
        if deepening.is_over() { Ok(deepening.solutions) } else { Err(self.unfinished(distance)) }
    }

    /// The distance of a board that is one move from a board at `distance`.
    ///
    /// It is one less or one more, so a single short iteration decides. If that is [`Unfinished`],
    /// the bounds are those of the first board asked about.
    pub fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, SearchError> {
        let Some(less) = distance.checked_sub(1) else { return Ok(1) };
        // The estimate alone often decides, and then no iteration would look at the clock.
        if self.meter.limit().is_some() {
            return Err(self.unfinished(less));
        }
        if !self.is_solvable(board)? {
            return Ok(distance + 1);
        }
        let deepening = Deepening::run(self, board, Wanted::Any, less, less)?;
        if !deepening.is_over() {
            return Err(self.unfinished(less));
        }
        Ok(if deepening.solutions.is_empty() { distance + 1 } else { less })
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// Whether it goes on to its end, unless its budget sets a limit.
    pub fn always_finishes(&self) -> bool {
        self.searcher.always_finishes()
    }

    /// The threads that the searches under way leave for this one.
    #[doc(hidden)]
    pub fn share_of_threads(&self) -> Threads {
        self.searcher.share_of_threads()
    }

    fn deepen(
        &self,
        board: &Position,
        wanted: Wanted,
        most: u32,
    ) -> Result<Option<Bounds>, SearchError> {
        if !self.is_solvable(board)? {
            return Ok(None);
        }
        let bounds = Deepening::run(self, board, wanted, 0, most)?.into_bounds();
        self.first_distance.set(self.first_distance.get().or(bounds.distance()));
        Ok(Some(bounds))
    }

    fn is_solvable(&self, board: &Position) -> Result<bool, SearchError> {
        let goal = &self.searcher.goal;
        if board.size() != goal.size() {
            return Err(SearchError::OtherSize { board: board.size(), goal: goal.size() });
        }
        Ok(board.reaches(goal))
    }

    /// A solution found in about the time of that many nodes, if the searcher can find one.
    pub(crate) fn quick_solution(&self, board: &Position, worth_nodes: u64) -> Option<Vec<Move>> {
        let finder = self.searcher.quick_finder.filter(|_| self.searcher.has_large_tables)?;
        finder(QuickRequest {
            board,
            goal: &self.searcher.goal,
            worth_nodes,
            threads: self.share_of_threads(),
            portable: self.searcher.portable,
            budget: self.meter.remaining_budget(),
        })
    }

    /// `at_least` counts only if the question's own board has not been solved.
    pub(crate) fn unfinished(&self, at_least: u32) -> SearchError {
        let distance = self.first_distance.get();
        let unfinished = self.searcher.unfinished(distance.unwrap_or(at_least), &self.meter);
        let at_most = distance.filter(|_| self.searcher.has_large_tables);
        Unfinished { at_most, ..unfinished }.into()
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.searcher.running.fetch_sub(1, Relaxed);
    }
}
