//! One question's searches: picking a heuristic for a board, and deepening until it is solved.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Metric, Move, Position};
use slidebase_cpu::Threads;

use crate::iteration::{Iteration, TableSupply};
use crate::meter::Meter;
use crate::searcher::Heuristic;
use crate::store::Slot;
use crate::walkers::{Conflicts, Frontier, Walker, Wanted};
use crate::{Bounds, Budget, Layout, Limit, Patterns, SearchError, Searcher, Unfinished};

/// One question's searches, under one budget.
#[derive(Debug)]
pub struct Search<'s> {
    searcher: &'s Searcher<'s>,
    meter: Meter,
    /// The distance of the first board that was solved, which is the one that the question is about.
    first_distance: Cell<Option<u32>>,
}

/// A deepening, which one heuristic can hand on to the next.
struct Deepening {
    /// The next length to try. No solution is shorter.
    bound: u32,
    /// The last length to try.
    most: u32,
    wanted: Wanted,
    /// Those of `bound` moves.
    solutions: Vec<Vec<Move>>,
}

impl Deepening {
    fn is_over(&self) -> bool {
        !self.solutions.is_empty() || self.bound > self.most
    }
}

impl<'s> Search<'s> {
    pub(crate) fn start(searcher: &'s Searcher<'s>, budget: &Budget) -> Self {
        searcher.running.fetch_add(1, Relaxed);
        let meter = Meter::start(budget, searcher.goal.size());
        Self { searcher, meter, first_distance: Cell::new(None) }
    }

    /// What the budget lets it prove about a board, trying solutions of up to `most` moves. `None`
    /// if the board is unsolvable.
    pub fn bounds(&self, board: &Position, most: u32) -> Result<Option<Bounds>, SearchError> {
        if !self.is_solvable(board)? {
            return Ok(None);
        }
        let mut deepening = Deepening { bound: 0, most, wanted: Wanted::First, solutions: vec![] };
        self.deepen(board, &mut deepening)?;
        let Some(solution) = deepening.solutions.pop() else {
            return Ok(Some(Bounds::at_least(deepening.bound, self.meter.limit())));
        };
        if self.first_distance.get().is_none() {
            self.first_distance.set(Some(deepening.bound));
        }
        Ok(Some(Bounds::exact(solution, Metric::SingleTile)))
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
        let Some(first) = self.first(board)? else { return Ok(Vec::new()) };
        let distance = first.len() as u32;
        self.solutions_of_length(board, distance, Wanted::All)?.ok_or(self.unfinished(distance))
    }

    /// The distance of a board that is one move from a board at `distance`.
    ///
    /// It is one less or one more, so a single short iteration decides. If that is [`Unfinished`],
    /// the bound is that of the first board asked about.
    pub fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, SearchError> {
        let Some(less) = distance.checked_sub(1) else { return Ok(1) };
        let unfinished = || self.unfinished(self.first_distance.get().unwrap_or(less));
        // The estimate alone often decides, and then no iteration would look at the clock.
        if self.meter.limit().is_some() {
            return Err(unfinished());
        }
        if !self.is_solvable(board)? {
            return Ok(distance + 1);
        }
        match self.solutions_of_length(board, less, Wanted::First)? {
            Some(solutions) if solutions.is_empty() => Ok(distance + 1),
            Some(_) => Ok(less),
            None => Err(unfinished()),
        }
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    fn is_solvable(&self, board: &Position) -> Result<bool, SearchError> {
        let goal = &self.searcher.goal;
        if board.size() != goal.size() {
            return Err(SearchError::OtherSize { board: board.size(), goal: goal.size() });
        }
        Ok(board.reaches(goal))
    }

    fn unfinished(&self, at_least: u32) -> SearchError {
        Unfinished { at_least, limit: self.meter.limit().unwrap_or(Limit::Cancelled) }.into()
    }

    /// For a board that has no shorter solution. `None` if the budget runs out.
    fn solutions_of_length(
        &self,
        board: &Position,
        length: u32,
        wanted: Wanted,
    ) -> Result<Option<Vec<Vec<Move>>>, SearchError> {
        let mut deepening = Deepening { bound: length, most: length, wanted, solutions: vec![] };
        self.deepen(board, &mut deepening)?;
        Ok(deepening.is_over().then_some(deepening.solutions))
    }

    /// Goes on until the deepening is over, or the budget runs out.
    fn deepen(&self, board: &Position, deepening: &mut Deepening) -> Result<(), SearchError> {
        let Searcher { heuristic, ref goal, order, portable, .. } = *self.searcher;
        let patterns = match heuristic {
            Heuristic::Conflicts => {
                let walker = Conflicts::new(board, goal, order);
                self.iterate(walker, deepening, None, TableSupply::NoneExist);
                None
            }
            Heuristic::Stored(slot) => self.tables_if_needed(slot, board, deepening)?,
            Heuristic::Given(patterns) => Some(patterns),
        };
        if let Some(patterns) = patterns {
            let is_built_here =
                matches!(heuristic, Heuristic::Stored(_)) && patterns.path().is_none();
            let lacks_tables = is_built_here && goal.size() == Layout::LARGE;
            let tables = if lacks_tables { TableSupply::CouldBeBuilt } else { TableSupply::Enough };
            let walker = Frontier::new(patterns, board, goal, order, portable)?;
            self.iterate(walker, deepening, None, tables);
        }
        Ok(())
    }

    /// Until the tables are loaded, a board is first tried without them. `None` if that is enough,
    /// or if the budget runs out.
    fn tables_if_needed(
        &self,
        slot: Slot<'s>,
        board: &Position,
        deepening: &mut Deepening,
    ) -> Result<Option<&'s Patterns>, SearchError> {
        if let Some(patterns) = slot.loaded() {
            return Ok(Some(patterns));
        }
        let nodes_before = self.nodes();
        let walker = Conflicts::new(board, &self.searcher.goal, self.searcher.order);
        self.iterate(walker, deepening, Some(nodes_before + slot.allowance()), TableSupply::Enough);
        slot.spend(self.nodes() - nodes_before);
        if deepening.is_over() || self.meter.limit().is_some() {
            return Ok(None);
        }
        slot.load(self.searcher.work(), &self.meter)
    }

    /// Runs iterations with one heuristic. It also stops when the meter reads `give_up_at`.
    fn iterate(
        &self,
        mut walker: impl Walker,
        deepening: &mut Deepening,
        give_up_at: Option<u64>,
        tables: TableSupply,
    ) {
        // The question's earlier searches are the best guess at the size of a later one.
        let is_later_search = self.first_distance.get().is_some();
        let mut earlier_nodes = if is_later_search { self.nodes() / 16 } else { 0 };
        deepening.bound = deepening.bound.max(walker.estimate());
        while !deepening.is_over() {
            let iteration = Iteration {
                bound: deepening.bound,
                wanted: deepening.wanted,
                order: self.searcher.order,
                earlier_nodes,
                meter: &self.meter,
                give_up_at,
                tables,
            };
            let may_be_long = give_up_at.is_none() && earlier_nodes > 0;
            let threads = if may_be_long { self.share_of_threads() } else { Threads::ONE };
            let nodes_before = self.nodes();
            let Some(solutions) = iteration.run(&mut walker, threads) else { return };
            earlier_nodes = self.nodes() - nodes_before;
            if solutions.is_empty() {
                // Every solution's length has the parity of the estimate.
                deepening.bound += 2;
            }
            deepening.solutions = solutions;
        }
    }

    /// The threads that the searches under way leave for this one.
    #[doc(hidden)]
    pub fn share_of_threads(&self) -> Threads {
        let Searcher { threads, running, .. } = self.searcher;
        threads.at_most(threads.count() / running.load(Relaxed))
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.searcher.running.fetch_sub(1, Relaxed);
    }
}
