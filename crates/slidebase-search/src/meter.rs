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
    size: Size,
    deadline: Option<Instant>,
    nodes: AtomicU64,
}

impl Meter {
    /// It has only the limits that the budget sets.
    pub fn start(budget: Budget, size: Size) -> Self {
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        Self { budget, size, deadline, nodes: AtomicU64::new(0) }
    }

    /// If the budget sets no limit, it has the default one for that size.
    pub(crate) fn start_limited(mut budget: Budget, size: Size) -> Self {
        if budget.time.is_none() && budget.nodes.is_none() {
            budget.nodes = Some(NODES_TIMES_SIDE / size.narrow().rows() as u64);
        }
        Self::start(budget, size)
    }

    /// The time that is left and the flag, for work whose nodes are neither counted nor reported.
    pub(crate) fn remaining_budget(&self) -> Budget {
        Budget { time: self.time_left(), cancel: self.budget.cancel.clone(), ..Budget::new() }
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
        self.report(Status { nodes, new_nodes, best, ..self.status(bound) });
    }

    /// One that says no more than the bound.
    pub(crate) fn status(&self, bound: u32) -> Status {
        Status {
            size: self.size,
            bound,
            nodes: 0,
            new_nodes: 0,
            lacks_tables: false,
            is_out_of_reach: false,
            best: None,
            round_time_left: None,
        }
    }

    /// `None` if there is no time limit, or one too long for the clock.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// Fails once the budget's flag is set.
    pub fn check_cancelled(&self, at_least: u32) -> Result<(), Unfinished> {
        match self.limit() {
            Some(limit @ Limit::Cancelled) => Err(Unfinished::new(at_least, limit)),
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
