//! What all the searches for one board share: the budget, and the lower bound.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use slidebase_board::Move;
use slidebase_cpu::{Meter, Threads, vectorised};

use crate::beam::Beam;
use crate::direction::Direction;
use crate::grid::Grid;
use crate::trail::TrailBeam;
use crate::weights;
use crate::widths::widest_trail;

/// About a millisecond's work.
const NODES_PER_REPORT: u64 = 1 << 14;

pub struct Job<'m> {
    pub meter: &'m Meter,
    /// No solution is shorter.
    pub lower_bound: u32,
    has_solution: AtomicBool,
    /// Whether each direction has a thread just now.
    is_split: AtomicBool,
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

impl<'m> Job<'m> {
    pub fn new(meter: &'m Meter, lower_bound: u32) -> Self {
        Self {
            meter,
            lower_bound,
            has_solution: false.into(),
            is_split: false.into(),
            unreported_nodes: AtomicU64::new(0),
        }
    }

    pub fn must_stop(&self) -> bool {
        self.meter.limit().is_some()
    }

    /// Whether an attempt may be left unfinished, as time is up and another has succeeded.
    pub fn can_give_up(&self) -> bool {
        self.has_solution.load(Relaxed) && self.must_stop()
    }

    /// Gives each direction a thread, unless the job has two already. The result forwards comes first.
    pub fn in_both_directions<R: Send>(&self, work: impl Fn(Direction) -> R + Sync) -> [R; 2] {
        let results = [const { Mutex::new(None) }; 2];
        let was_split = self.is_split.swap(true, Relaxed);
        let threads = if was_split { Threads::ONE } else { self.meter.threads() };
        threads.for_each(Direction::BOTH.into_iter(), |direction| {
            *results[direction as usize].lock().expect("nothing panics") = Some(work(direction));
        });
        self.is_split.store(was_split, Relaxed);
        results.map(|result| result.into_inner().ok().flatten().expect("each task has run"))
    }

    /// Tells the watcher, if this is the best solution so far.
    pub fn announce(&self, solution: &[Move]) {
        self.has_solution.store(true, Relaxed);
        self.meter.offer_length(solution.len() as u32);
        self.report();
    }

    pub fn count(&self, nodes: usize) {
        if self.unreported_nodes.fetch_add(nodes as u64, Relaxed) >= NODES_PER_REPORT {
            self.report();
        }
    }

    fn report(&self) {
        self.meter.report_nodes(self.unreported_nodes.swap(0, Relaxed), None);
    }

    /// One beam search, for a solution of fewer than `to_beat` moves.
    pub fn search(&self, grid: &Grid, width: usize, to_beat: usize) -> Reached {
        let mut beam = Beam::new(grid, weights::for_grid(grid), width, to_beat);
        while !beam.is_over() && !self.must_stop() {
            self.count(vectorised(
                self.meter.is_portable(),
                #[inline(always)]
                || beam.advance(),
            ));
        }
        let steps = beam.best_line().into_iter().map(|(_, step)| step).collect();
        Reached { steps, is_solved: beam.is_solved() }
    }

    /// The same, by the beam that follows a trail.
    pub fn follow(&self, grid: &Grid, width: usize, to_beat: usize) -> Reached {
        let width = width.min(widest_trail(grid));
        let mut beam = TrailBeam::new(grid, weights::for_trails(), width, to_beat);
        while !beam.is_over() && !self.must_stop() {
            self.count(beam.advance());
        }
        let steps = beam.best_line().into_iter().map(|(_, step)| step).collect();
        Reached { steps, is_solved: beam.is_solved() }
    }
}
