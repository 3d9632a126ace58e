//! One iteration of IDA*, shared among threads without changing which solution comes first.
//!
//! Its branches are dealt out in order. A solution stops only the threads that work on later ones.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use slidebase_board::{Move, Order};
use slidebase_cpu::{Meter, Threads};
use web_time::Instant;

use crate::branches::{Branch, RoundSplitter};
use crate::walkers::{Probe, Walker, Wanted};

/// An iteration is shared if it should generate this many nodes.
const WORTH_THREADS: u64 = 300_000;
const PARTS_PER_THREAD: usize = 16;
/// Even on one thread, parts show how much time is left, and let other threads join in later.
const NODES_PER_PART: u64 = 4_000_000;
const MOST_PARTS: u64 = 10_000;
/// The shares of an iteration are counted in this many parts.
const WHOLE: f64 = (1_u64 << 40) as f64;

/// The threads that it may use just now. That changes as the other boards of a batch come and go.
pub type ThreadSupply<'a> = &'a (dyn Fn() -> Threads + Sync);

pub struct Iteration<'a> {
    pub bound: u32,
    pub wanted: Wanted,
    pub order: Order,
    pub expected_nodes: u64,
    pub meter: &'a Meter,
    /// It gives up when the meter reads this, whatever the budget.
    pub give_up_at: Option<u64>,
}

/// The branches, and what has come of them.
struct Deal<'a> {
    branches: &'a [Branch],
    taken: AtomicUsize,
    /// No branch from this index on can have the solution that is wanted.
    end: AtomicUsize,
    /// By branch.
    solutions: Mutex<Vec<Vec<Vec<Move>>>>,
}

/// What the threads of an iteration tell each other.
struct Shared {
    started: Instant,
    is_stopped: AtomicBool,
    /// The shares of the branches that are searched, as a part of [`WHOLE`].
    done: AtomicU64,
}

impl Iteration<'_> {
    /// The solutions of exactly `bound` moves, in order. `None` if it had to stop.
    pub fn run(&self, walker: &mut impl Walker, threads: ThreadSupply) -> Option<Vec<Vec<Move>>> {
        if self.must_stop() {
            return None;
        }
        let Self { bound, order, wanted, meter, .. } = *self;
        let branches =
            RoundSplitter { bound, order, wanted, parts: self.parts(threads), meter }.split(walker);
        self.run_branches(walker, &branches, threads)
    }

    /// Only those in some branches, whose shares add up to 1.
    pub fn run_branches(
        &self,
        walker: &mut impl Walker,
        branches: &[Branch],
        threads: ThreadSupply,
    ) -> Option<Vec<Vec<Move>>> {
        if self.must_stop() {
            return None;
        }
        let shared =
            Shared { started: Instant::now(), is_stopped: false.into(), done: AtomicU64::new(0) };
        let solutions = if let [only] = branches {
            walker.prepare(self.expected_nodes);
            self.walk(walker, only, &shared, || false)
        } else {
            self.share(walker, branches, threads, &shared)
        };
        if shared.is_stopped.into_inner() { None } else { Some(solutions) }
    }

    /// How finely to split it.
    fn parts(&self, threads: ThreadSupply) -> usize {
        let threads = if self.expected_nodes >= WORTH_THREADS { threads().count() } else { 1 };
        let for_threads = if threads > 1 { PARTS_PER_THREAD * threads } else { 1 };
        if self.give_up_at.is_some() {
            return for_threads;
        }
        for_threads.max((self.expected_nodes / NODES_PER_PART).min(MOST_PARTS) as usize)
    }

    fn must_stop(&self) -> bool {
        let has_given_up = self.give_up_at.is_some_and(|most| self.meter.nodes() >= most);
        has_given_up || self.meter.limit().is_some()
    }

    fn share(
        &self,
        model: &impl Walker,
        branches: &[Branch],
        supply: ThreadSupply,
        shared: &Shared,
    ) -> Vec<Vec<Move>> {
        let deal = Deal {
            branches,
            taken: AtomicUsize::new(0),
            end: AtomicUsize::new(branches.len()),
            solutions: Mutex::new(vec![Vec::new(); branches.len()]),
        };
        let is_over = || {
            shared.is_stopped.load(Relaxed) || deal.taken.load(Relaxed) >= deal.end.load(Relaxed)
        };
        while !is_over() {
            let threads = supply();
            threads.each(|| {
                let mut walker = model.fork();
                walker.prepare(self.expected_nodes / threads.count() as u64);
                while !is_over() && supply() == threads {
                    self.take_branch(&mut walker, &deal, shared);
                }
            });
        }
        let by_branch = deal.solutions.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut solutions: Vec<_> = by_branch.into_iter().flatten().collect();
        if self.wanted != Wanted::All {
            solutions.truncate(1);
        }
        solutions
    }

    fn take_branch(&self, walker: &mut impl Walker, deal: &Deal, shared: &Shared) {
        let index = deal.taken.fetch_add(1, Relaxed);
        let Some(branch) = deal.branches.get(index) else { return };
        let solutions = self.walk(walker, branch, shared, || index >= deal.end.load(Relaxed));
        shared.done.fetch_add((branch.share * WHOLE) as u64, Relaxed);
        if solutions.is_empty() {
            return;
        }
        deal.solutions.lock().unwrap_or_else(PoisonError::into_inner)[index] = solutions;
        let end = match self.wanted {
            Wanted::Any => 0,
            Wanted::First => index,
            Wanted::All => return,
        };
        deal.end.fetch_min(end, Relaxed);
    }

    /// The solutions in one branch.
    fn walk(
        &self,
        walker: &mut impl Walker,
        branch: &Branch,
        shared: &Shared,
        is_needless: impl Fn() -> bool,
    ) -> Vec<Vec<Move>> {
        let report = |new_nodes: u64| -> ControlFlow<()> {
            self.meter.report_nodes(new_nodes, shared.time_left());
            if is_needless() {
                return Break(());
            }
            if self.must_stop() {
                shared.is_stopped.store(true, Relaxed);
            }
            if shared.is_stopped.load(Relaxed) { Break(()) } else { Continue(()) }
        };
        let expected_nodes = (self.expected_nodes as f64 * branch.share) as u64;
        let node_cost = walker.node_cost();
        let mut probe =
            Probe::new(&branch.prefix, self.bound, self.wanted, expected_nodes, node_cost, &report);
        let ended = walker.walk(&mut probe);
        // Many short walks add up too.
        if ended.is_continue() && !branch.prefix.is_empty() {
            let _ = report(probe.unreported_nodes);
        } else {
            self.meter.count(probe.unreported_nodes);
        }
        probe.solutions
    }
}

impl Shared {
    /// `None` until enough is done to go by.
    fn time_left(&self) -> Option<Duration> {
        let done = self.done.load(Relaxed) as f64 / WHOLE;
        if done < 0.001 {
            return None;
        }
        Duration::try_from_secs_f64(self.started.elapsed().as_secs_f64() * (1.0 - done) / done).ok()
    }
}
