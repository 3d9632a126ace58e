//! IDA* on one board: picking a heuristic, and raising the bound until it is solved.

use slidebase_board::{Metric, Move, Position};
use slidebase_cpu::Threads;

use crate::branches::GROWTH;
use crate::iteration::Iteration;
use crate::quick::{WORTH_A_QUICK_SOLUTION, worth_of_quick_solution};
use crate::searcher::Heuristic;
use crate::store::{Slot, TableSupply};
use crate::walkers::{Conflicts, Walker, Wanted};
use crate::{Bounds, Limit, Patterns, Search, SearchError};

pub struct Deepening<'a, 's> {
    search: &'a Search<'s>,
    board: &'a Position,
    wanted: Wanted,
    /// The next length to try. No solution is shorter.
    bound: u32,
    /// The last length to try.
    most: u32,
    /// Those of `bound` moves.
    pub solutions: Vec<Vec<Move>>,
    /// The shortest quick solution so far.
    best: Option<Vec<Move>>,
}

/// An iteration that was searched to its end, by which the size of others is foretold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The moves that its bound left beyond the estimate.
    spare_moves: u32,
    nodes: u64,
}

impl Forecast {
    fn nodes_with(self, spare_moves: u32) -> u64 {
        let factor = GROWTH.saturating_pow(spare_moves.abs_diff(self.spare_moves) / 2);
        if spare_moves < self.spare_moves {
            self.nodes / factor
        } else {
            self.nodes.saturating_mul(factor)
        }
    }
}

impl<'a, 's> Deepening<'a, 's> {
    /// Tries lengths from `least`, below which there is no solution, to `most`.
    pub fn run(
        search: &'a Search<'s>,
        board: &'a Position,
        wanted: Wanted,
        least: u32,
        most: u32,
    ) -> Result<Self, SearchError> {
        let solutions = Vec::new();
        let mut deepening =
            Self { search, board, wanted, bound: least, most, solutions, best: None };
        deepening.deepen()?;
        Ok(deepening)
    }

    /// `false` if the budget ran out first.
    pub fn is_over(&self) -> bool {
        !self.solutions.is_empty() || self.bound > self.most
    }

    pub fn into_bounds(mut self) -> Bounds {
        let unfinished = self.search.searcher.unfinished(self.bound, &self.search.meter);
        if !self.is_over() && self.best.is_none() && unfinished.limit != Limit::Cancelled {
            self.improve_best(WORTH_A_QUICK_SOLUTION);
        }
        match self.solutions.pop() {
            Some(first) if self.wanted == Wanted::First => Bounds::exact(first, Metric::SingleTile),
            solution => Bounds::between(unfinished, solution.or(self.best)),
        }
    }

    fn deepen(&mut self) -> Result<(), SearchError> {
        let searcher = self.search.searcher;
        let patterns = match searcher.heuristic {
            Heuristic::Conflicts => {
                self.iterate(self.conflicts(), None);
                None
            }
            Heuristic::Stored(slot) => self.tables_if_needed(slot)?,
            Heuristic::Given(patterns) => Some(patterns),
        };
        if let Some(patterns) = patterns {
            self.iterate(searcher.frontier(patterns, self.board)?, None);
        }
        Ok(())
    }

    fn conflicts(&self) -> Conflicts {
        Conflicts::new(self.board, &self.search.searcher.goal, self.search.searcher.order)
    }

    /// Until the tables are loaded, a board is first tried without them. `None` if that is enough,
    /// or if the budget runs out.
    fn tables_if_needed(&mut self, slot: Slot<'s>) -> Result<Option<&'s Patterns>, SearchError> {
        if let Some(patterns) = slot.loaded() {
            return Ok(Some(patterns));
        }
        let search = self.search;
        let nodes_before = search.nodes();
        let allowance = slot.allowance(search.searcher.has_large_tables);
        self.iterate(self.conflicts(), Some(nodes_before + allowance));
        slot.spend(search.nodes() - nodes_before);
        if self.is_over() || search.meter.limit().is_some() {
            return Ok(None);
        }
        search.forecast.take();
        let patterns = slot.load(search.searcher.work(), &search.meter)?;
        if patterns.is_none() {
            // Unless the budget has run out, the file has just been removed.
            self.iterate(self.conflicts(), None);
        }
        Ok(patterns)
    }

    /// Runs iterations with one heuristic. It also stops when the meter reads `give_up_at`.
    fn iterate(&mut self, mut walker: impl Walker, give_up_at: Option<u64>) {
        let search = self.search;
        let is_brief = give_up_at.is_some();
        let estimate = walker.estimate();
        self.bound = self.bound.max(estimate);
        while !self.is_over() {
            let spare_moves = self.bound - estimate;
            let expected_nodes = search.forecast.get().nodes_with(spare_moves);
            if !is_brief && self.is_settled_quickly(expected_nodes) {
                return;
            }
            let iteration = Iteration {
                bound: self.bound,
                best: self.best_length(),
                wanted: self.wanted,
                order: search.searcher.order,
                expected_nodes,
                meter: &search.meter,
                give_up_at,
                tables: if is_brief { TableSupply::Enough } else { search.searcher.supply },
            };
            let searcher = search.searcher;
            let threads = || if is_brief { Threads::ONE } else { searcher.share_of_threads() };
            let nodes_before = search.nodes();
            let Some(solutions) = iteration.run(&mut walker, &threads) else { return };
            if solutions.is_empty() {
                search.forecast.set(Forecast { spare_moves, nodes: search.nodes() - nodes_before });
                // Every solution's length has the parity of the estimate.
                self.bound += 2;
            }
            self.solutions = solutions;
        }
    }

    /// Spends a part of the next iteration's time on a quick solution. If that meets the bound and
    /// any shortest one will do, the last and longest iteration is saved.
    fn is_settled_quickly(&mut self, expected_nodes: u64) -> bool {
        let can_settle = self.wanted == Wanted::Any;
        let worth = worth_of_quick_solution(expected_nodes, can_settle);
        if worth >= WORTH_A_QUICK_SOLUTION && self.best_length() != Some(self.bound) {
            self.improve_best(worth);
        }
        if can_settle && self.best_length() == Some(self.bound) {
            self.solutions.extend(self.best.take());
        }
        self.is_over()
    }

    fn best_length(&self) -> Option<u32> {
        self.best.as_ref().map(|steps| steps.len() as u32)
    }

    fn improve_best(&mut self, worth_nodes: u64) {
        let Some(found) = self.search.quick_solution(self.board, worth_nodes) else { return };
        if self.best.as_ref().is_none_or(|best| found.len() < best.len()) {
            self.best = Some(found);
        }
    }
}
