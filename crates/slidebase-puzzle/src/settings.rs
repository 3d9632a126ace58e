use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Metric, Order};
use slidebase_build::StorageError;
use slidebase_cpu::Threads;
use slidebase_search::Budget;

use crate::Error;

/// What a puzzle's answers depend on beside the goal, and what they may cost.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub metric: Metric,
    pub order: Order,
    pub budget: Budget,
    pub threads: Threads,
    pub portable: bool,
}

impl Settings {
    /// Fails once the budget's flag is set.
    pub fn check_cancelled(&self) -> Result<(), Error> {
        let is_cancelled = self.budget.cancel_flag().is_some_and(|flag| flag.load(Relaxed));
        if is_cancelled { Err(StorageError::Cancelled.into()) } else { Ok(()) }
    }
}
