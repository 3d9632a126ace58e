//! Counting one question's nodes against its budget.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use slidebase_board::Size;
use web_time::Instant;

use crate::{Budget, Limit, Status, Unfinished};

/// The default budget is this over the longer side, since a node costs time in proportion to it.
const NODES_TIMES_SIDE: u64 = 5_000_000_000;

/// One question's clock and count of nodes.
#[doc(hidden)]
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    nodes: AtomicU64,
}

impl Meter {
    pub fn start(budget: &Budget, size: Size) -> Self {
        let mut budget = budget.clone();
        let has_limit = budget.time.is_some() || budget.nodes.is_some();
        if !has_limit && !Budget::always_suffices(size) {
            budget.nodes = Some(NODES_TIMES_SIDE / size.narrow().rows() as u64);
        }
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        Self { budget, deadline, nodes: AtomicU64::new(0) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Adds nodes, and returns the new total.
    pub fn count(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    pub fn report(&self, status: Status) {
        if let Some(watcher) = &self.budget.watcher {
            watcher(status);
        }
    }

    /// Counts and reports the nodes of a search that does not raise its `bound`.
    pub fn report_best(&self, new_nodes: u64, bound: u32, best: Option<u32>) {
        let nodes = self.count(new_nodes);
        let status =
            Status { bound, nodes, new_nodes, lacks_tables: false, is_out_of_reach: false, best };
        self.report(status);
    }

    /// `None` if there is no time limit, or one too long for the clock.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// Fails once the budget's flag is set.
    pub fn check_cancelled(&self, at_least: u32) -> Result<(), Unfinished> {
        match self.limit() {
            Some(limit @ Limit::Cancelled) => Err(Unfinished { at_least, limit }),
            _ => Ok(()),
        }
    }

    /// The limit that has been reached, if any.
    pub fn limit(&self) -> Option<Limit> {
        if self.budget.cancel_flag().is_some_and(|flag| flag.load(Relaxed)) {
            Some(Limit::Cancelled)
        } else if self.budget.nodes.is_some_and(|most| self.nodes() >= most) {
            Some(Limit::Nodes)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Some(Limit::Time)
        } else {
            None
        }
    }
}
