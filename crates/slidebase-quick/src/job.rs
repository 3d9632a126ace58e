//! What all the searches for one board share: the budget, and the best length so far.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use slidebase_board::Move;
use slidebase_cpu::vectorised;
use slidebase_search::Meter;

use crate::beam::Beam;
use crate::grid::Grid;
use crate::score::weights;

/// About a millisecond's work.
const NODES_PER_REPORT: u64 = 1 << 14;

pub struct Job {
    pub meter: Meter,
    pub portable: bool,
    /// No solution is shorter.
    pub lower_bound: u32,
    best: AtomicU32,
    unreported_nodes: AtomicU64,
}

/// How far a beam search came.
pub struct Reached {
    /// The way to the board that was nearest to the goal.
    pub steps: Vec<Move>,
    is_solved: bool,
}

impl Reached {
    pub fn solution(self) -> Option<Vec<Move>> {
        self.is_solved.then_some(self.steps)
    }
}

impl Job {
    const NO_SOLUTION: u32 = u32::MAX;

    pub fn new(meter: Meter, portable: bool, lower_bound: u32) -> Self {
        let best = AtomicU32::new(Self::NO_SOLUTION);
        Self { meter, portable, lower_bound, best, unreported_nodes: AtomicU64::new(0) }
    }

    pub fn must_stop(&self) -> bool {
        self.meter.limit().is_some()
    }

    /// Tells the watcher, if this is the best solution so far.
    pub fn announce(&self, solution: &[Move]) {
        self.best.fetch_min(solution.len() as u32, Relaxed);
        self.report();
    }

    pub fn count(&self, nodes: usize) {
        if self.unreported_nodes.fetch_add(nodes as u64, Relaxed) >= NODES_PER_REPORT {
            self.report();
        }
    }

    fn report(&self) {
        let best = self.best.load(Relaxed);
        let best = (best != Self::NO_SOLUTION).then_some(best);
        self.meter.report_best(self.unreported_nodes.swap(0, Relaxed), self.lower_bound, best);
    }

    /// One beam search, for a solution of fewer than `to_beat` moves.
    pub fn search(&self, grid: &Grid, width: usize, to_beat: usize) -> Reached {
        let mut beam = Beam::new(grid, weights::for_grid(grid), width, to_beat);
        while !beam.is_over() && !self.must_stop() {
            self.count(vectorised(
                self.portable,
                #[inline(always)]
                || beam.advance(),
            ));
        }
        let steps = beam.best_line().into_iter().map(|(_, step)| step).collect();
        Reached { steps, is_solved: beam.is_solved() }
    }
}
