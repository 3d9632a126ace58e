use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::{Budget, Limit, Status, Threads};

/// A [`Budget`] whose clock is running. Every search and every build asks one whether to go on, and
/// tells it how far it has come.
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    nodes: AtomicU64,
    bound: AtomicU32,
    best: AtomicU32,
}

impl Meter {
    const NO_SOLUTION: u32 = u32::MAX;

    /// Starts the clock.
    pub fn start(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            deadline: budget.time_limit().and_then(|time| Instant::now().checked_add(time)),
            nodes: 0.into(),
            bound: 0.into(),
            best: Self::NO_SOLUTION.into(),
        }
    }

    /// Starts a part of the same work, which has limits of its own. Its reports go on from these.
    pub fn start_part(&self, budget: &Budget) -> Self {
        Self {
            nodes: self.nodes().into(),
            bound: self.bound.load(Relaxed).into(),
            best: self.best.load(Relaxed).into(),
            ..Self::start(budget)
        }
    }

    /// The budget that it started with.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The threads that the work may use.
    pub fn threads(&self) -> Threads {
        self.budget.thread_limit()
    }

    /// Whether the work keeps to the instructions that every processor has.
    pub fn is_portable(&self) -> bool {
        self.budget.is_portable()
    }

    /// The limit that has been reached, if any.
    pub fn limit(&self) -> Option<Limit> {
        if self.budget.is_cancelled() {
            Some(Limit::Cancelled)
        } else if self.budget.node_limit().is_some_and(|most| self.nodes() >= most) {
            Some(Limit::Nodes)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Some(Limit::Time)
        } else {
            None
        }
    }

    /// Fails once a limit is reached.
    pub fn check(&self) -> Result<(), Limit> {
        self.limit().map_or(Ok(()), Err)
    }

    /// `None` if there is no time limit, or one too long for the clock.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Adds nodes, with no report.
    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Sets the lower bound for later reports.
    pub fn set_bound(&self, bound: u32) {
        self.bound.store(bound, Relaxed);
    }

    /// Later reports have the shortest length that was offered.
    pub fn offer_length(&self, length: u32) {
        self.best.fetch_min(length, Relaxed);
    }

    /// Adds nodes, and tells the watcher.
    pub fn report_nodes(&self, new_nodes: u64, round_time_left: Option<Duration>) {
        self.count(new_nodes);
        self.report(Status { new_nodes, round_time_left, ..Status::default() });
    }

    /// Tells the watcher what part of the work on tables is done, from 0 to 1.
    pub fn report_tables(&self, done: f64) {
        self.report(Status { tables_done: Some(done), ..Status::default() });
    }

    fn report(&self, news: Status) {
        let Some(watcher) = &self.budget.watcher else { return };
        let best = Some(self.best.load(Relaxed)).filter(|&best| best != Self::NO_SOLUTION);
        watcher(Status { bound: self.bound.load(Relaxed), best, nodes: self.nodes(), ..news });
    }
}
