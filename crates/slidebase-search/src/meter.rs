//! Counting one question's nodes against its budget.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use slidebase_board::Size;
use web_time::Instant;

use crate::{Budget, Limit, Status};

/// The default budget is this over the longer side, since a node costs time in proportion to it.
const NODES_TIMES_SIDE: u64 = 5_000_000_000;

#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    nodes: AtomicU64,
}

impl Meter {
    pub fn start(budget: &Budget, size: Size) -> Self {
        let always_ends = Budget::always_suffices(size);
        let default = NODES_TIMES_SIDE / size.narrow().rows() as u64;
        let nodes = budget.nodes.or((budget.time.is_none() && !always_ends).then_some(default));
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        Self { budget: budget.clone().nodes(nodes), deadline, nodes: 0.into() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    pub fn report(&self, status: Status) {
        self.budget.watcher.iter().for_each(|watcher| watcher(status));
    }

    /// The limit that has been reached, if any.
    pub fn limit(&self) -> Option<Limit> {
        if self.budget.cancel_flag().is_some_and(|flag| flag.load(Relaxed)) {
            Some(Limit::Cancelled)
        } else if self.budget.nodes.is_some_and(|most| self.nodes() >= most) {
            Some(Limit::Nodes)
        } else {
            self.deadline.filter(|&deadline| Instant::now() >= deadline).map(|_| Limit::Time)
        }
    }
}
