//! IDA* on one board: picking a heuristic, and raising the bound round by round until the board is
//! solved, the budget runs out, or a proof is seen to be out of reach.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Move, Position};
use slidebase_cpu::{Limit, Meter, Threads};
use slidebase_quick::Direction;
use slidebase_storage::StorageError;

use crate::bounds::Bounds;
use crate::forecast::Forecast;
use crate::iteration::Iteration;
use crate::patterns::{MOST_SMALL_CELLS, Patterns};
use crate::reach::{LONG_ROUND, NextRound, Reach};
use crate::searcher::{Guidance, Searcher};
use crate::store::{Slot, TableSize};
use crate::upper_bound::{NODES_OF_A_SOLUTION, UpperBound};
use crate::walkers::{Conflicts, Ends, Walker, Wanted};

/// A round is taken to be at risk from a time limit unless it would end in time even at this speed.
const SLOW_NODES_A_SECOND: f64 = 1e6;

pub struct Deepening<'a> {
    searcher: &'a Searcher<'a>,
    meter: &'a Meter,
    forecast: &'a Cell<Forecast>,
    board: &'a Position,
    wanted: Wanted,
    /// The next length to try. No solution is shorter.
    bound: u32,
    /// What the present heuristic says of the board.
    estimate: u32,
    /// The last length to try. With none, the search owes its caller a solution of some length.
    most: Option<u32>,
    /// Those of `bound` moves.
    pub solutions: Vec<Vec<Move>>,
    best: UpperBound<'a>,
    is_out_of_reach: bool,
}

impl<'a> Deepening<'a> {
    pub fn new(
        searcher: &'a Searcher,
        meter: &'a Meter,
        forecast: &'a Cell<Forecast>,
        board: &'a Position,
        wanted: Wanted,
    ) -> Self {
        let best = UpperBound::new(board, &searcher.goal, meter, searcher.share_of_threads(meter));
        Self {
            searcher,
            meter,
            forecast,
            board,
            wanted,
            bound: 0,
            estimate: 0,
            most: None,
            solutions: Vec::new(),
            best,
            is_out_of_reach: false,
        }
    }

    /// Tries lengths from `least`, below which there is no solution, to `most`.
    pub fn run(mut self, least: u32, most: Option<u32>) -> Result<Self, StorageError> {
        self.bound = least;
        self.most = most;
        let size = self.board.size();
        let patterns = match self.searcher.guidance {
            Guidance::Glance => {
                self.search_briefly(u64::MAX);
                None
            }
            Guidance::TooLargeForTables => {
                self.search_while_in_reach(&Reach::within(self.meter, size), u64::MAX);
                None
            }
            Guidance::File(slot) => self.tables_after_a_try(slot, TableSize::Large)?,
            Guidance::NoFile(slot) if size.cells() <= MOST_SMALL_CELLS => {
                let has_medium = slot.loaded(TableSize::Medium).is_some();
                let table_size = if has_medium { TableSize::Medium } else { TableSize::Small };
                self.tables_after_a_try(slot, table_size)?
            }
            Guidance::NoFile(slot) => self.tables_that_bring_it_in_reach(slot)?,
        };
        if let Some(patterns) = patterns {
            self.search_with_tables(patterns)?;
        }
        Ok(self)
    }

    /// `false` if it stopped early.
    pub fn is_over(&self) -> bool {
        !self.solutions.is_empty() || self.most.is_some_and(|most| self.bound > most)
    }

    pub fn into_bounds(mut self) -> Bounds {
        if self.is_over() {
            return Bounds::new(self.bound, self.solutions.pop(), None);
        }
        let limit = match self.meter.limit() {
            Some(limit) if limit == Limit::Cancelled || !self.is_out_of_reach => limit,
            _ => Limit::OutOfReach,
        };
        if !matches!(self.searcher.guidance, Guidance::Glance) {
            self.best.ensure();
        }
        Bounds::new(self.bound, self.best.steps, Some(limit))
    }

    /// Until the tables are loaded, a board is first tried without them. `None` if that is enough,
    /// or if the budget runs out.
    fn tables_after_a_try(
        &mut self,
        slot: Slot<'a>,
        table_size: TableSize,
    ) -> Result<Option<&'a Patterns>, StorageError> {
        if let Some(patterns) = slot.loaded(table_size) {
            return Ok(Some(patterns));
        }
        let nodes_before = self.meter.nodes();
        self.search_briefly(slot.allowance(table_size));
        slot.spend(self.meter.nodes() - nodes_before);
        self.load(slot, table_size)
    }

    /// For 17 to 25 cells. Small tables only make a proof that is in reach quicker. Large ones bring
    /// any in reach, if there is time to build them.
    fn tables_that_bring_it_in_reach(
        &mut self,
        slot: Slot<'a>,
    ) -> Result<Option<&'a Patterns>, StorageError> {
        let size = self.board.size();
        let can_build_large = self.searcher.can_build_large(self.meter.budget());
        if let Some(large) = slot.loaded(TableSize::Large).filter(|_| can_build_large) {
            return Ok(Some(large));
        }
        let reach =
            if can_build_large { Reach::usual(size) } else { Reach::within(self.meter, size) };
        self.search_while_in_reach(&reach, LONG_ROUND);
        if !self.is_out_of_reach {
            return self.load(slot, TableSize::Small);
        }
        if !can_build_large {
            return Ok(None);
        }
        match self.load(slot, TableSize::Large) {
            Err(StorageError::Memory { .. }) => Ok(None),
            loaded => {
                self.is_out_of_reach = false;
                loaded
            }
        }
    }

    /// `None` if the tables are not needed after all, or if the budget runs out.
    fn load(
        &mut self,
        slot: Slot<'a>,
        table_size: TableSize,
    ) -> Result<Option<&'a Patterns>, StorageError> {
        if self.is_over() || self.meter.limit().is_some() {
            return Ok(None);
        }
        if matches!(self.searcher.guidance, Guidance::NoFile(_)) && self.meter.time_left().is_some()
        {
            // A build may take all the time that there is.
            self.best.ensure();
        }
        self.forecast.take();
        slot.load(table_size, self.meter)
    }

    /// Searches with no tables and on one thread, for up to that many nodes. Returns those of any
    /// round that this cut short.
    fn search_briefly(&mut self, nodes: u64) -> u64 {
        let give_up_at = self.meter.nodes().saturating_add(nodes);
        let mut walker = self.conflicts();
        while !self.is_over() {
            let nodes_before = self.meter.nodes();
            if !self.search_round(&mut walker, self.wanted, Some(give_up_at)) {
                return self.meter.nodes() - nodes_before;
            }
        }
        0
    }

    /// Searches with no tables, and stops before any round that would take `longest_round` nodes.
    fn search_while_in_reach(&mut self, reach: &Reach, longest_round: u64) {
        // On a large board, even the first round may never end.
        let least_nodes = self.search_briefly(NODES_OF_A_SOLUTION);
        let mut walker = self.conflicts();
        while !self.is_over() && self.meter.limit().is_none() {
            let expected_nodes = self.expected_nodes();
            let forecast = self.forecast.get();
            let next = NextRound { bound: self.bound, least_nodes, expected_nodes, forecast };
            self.is_out_of_reach = self.most.is_none() && reach.rules_out(next, &mut self.best);
            if self.is_out_of_reach || self.settle() || expected_nodes > longest_round {
                return;
            }
            self.search_round(&mut walker, self.wanted, None);
        }
    }

    fn search_with_tables(&mut self, patterns: &'a Patterns) -> Result<(), StorageError> {
        let Searcher { goal, order, .. } = self.searcher;
        let mut ends = Ends::new(patterns, self.board, goal, *order, self.meter)?;
        self.start_from(ends.estimate());
        while !self.is_over() && self.meter.limit().is_none() {
            let expected_nodes = self.expected_nodes();
            let seconds_left = self.meter.time_left().map(|time| time.as_secs_f64());
            if seconds_left.is_some_and(|left| expected_nodes as f64 > left * SLOW_NODES_A_SECOND) {
                self.best.ensure();
            }
            if let Some(better) = self.better_tables(patterns, expected_nodes) {
                self.forecast.take();
                return self.search_with_tables(better);
            }
            if self.best.length() != Some(self.bound) {
                self.best.improve_before_round(expected_nodes, self.wanted == Wanted::Any);
            }
            let nodes_before = self.meter.nodes();
            if !self.settle() {
                self.search_from_cheaper_end(&mut ends)?;
            }
            if let Guidance::NoFile(slot) = self.searcher.guidance {
                slot.spend_with_small_tables(self.meter.nodes() - nodes_before);
            }
        }
        Ok(())
    }

    fn better_tables(&self, patterns: &Patterns, expected_nodes: u64) -> Option<&'a Patterns> {
        let Guidance::NoFile(slot) = self.searcher.guidance else { return None };
        let batch_len = self.searcher.batch_len.load(Relaxed);
        let medium = slot.medium_before_round(expected_nodes, batch_len, self.meter)?;
        (medium.layout() != patterns.layout()).then_some(medium)
    }

    fn search_from_cheaper_end(&mut self, ends: &mut Ends) -> Result<(), StorageError> {
        let wanted = self.wanted;
        let direction = ends.plan(self.bound, self.expected_nodes(), wanted)?;
        // With a solution of that length in hand, a round backwards could prove nothing.
        if direction == Direction::Backwards && self.best.length() != Some(self.bound) {
            self.search_round(ends.walker(direction), Wanted::Any, None);
            let Some(steps) = self.solutions.pop() else { return Ok(()) };
            self.best.offer(direction.real_moves(steps));
            if self.settle() {
                return Ok(());
            }
        }
        self.search_round(ends.walker(Direction::Forwards), wanted, None);
        Ok(())
    }

    /// If the best solution meets the bound and any shortest one will do, the last and longest round
    /// is saved. Returns whether it is.
    fn settle(&mut self) -> bool {
        if self.wanted == Wanted::Any && self.best.length() == Some(self.bound) {
            self.solutions.extend(self.best.steps.take());
        }
        self.is_over()
    }

    /// Tries every solution of `bound` moves. `false` if it had to stop.
    fn search_round(
        &mut self,
        walker: &mut impl Walker,
        wanted: Wanted,
        give_up_at: Option<u64>,
    ) -> bool {
        let Self { searcher, meter, .. } = *self;
        let iteration = Iteration {
            bound: self.bound,
            wanted,
            order: searcher.order,
            expected_nodes: self.expected_nodes(),
            meter,
            give_up_at,
        };
        let threads = || match give_up_at {
            Some(_) => Threads::ONE,
            None => searcher.share_of_threads(meter),
        };
        let nodes_before = meter.nodes();
        let Some(solutions) = iteration.run(walker, &threads) else { return false };
        if solutions.is_empty() {
            let spare_moves = self.bound - self.estimate;
            let nodes = meter.nodes() - nodes_before;
            self.forecast.set(self.forecast.get().after_round(spare_moves, nodes));
            // Every solution's length has the parity of the estimate.
            self.raise_bound(self.bound + 2);
        }
        self.solutions = solutions;
        true
    }

    fn conflicts(&mut self) -> Conflicts {
        let walker = Conflicts::new(self.board, &self.searcher.goal, self.searcher.order);
        self.start_from(walker.estimate());
        walker
    }

    fn start_from(&mut self, estimate: u32) {
        self.estimate = estimate;
        self.raise_bound(estimate);
    }

    fn raise_bound(&mut self, bound: u32) {
        self.bound = self.bound.max(bound);
        self.meter.set_bound(self.bound);
    }

    fn expected_nodes(&self) -> u64 {
        self.forecast.get().nodes_with(self.bound - self.estimate)
    }
}
