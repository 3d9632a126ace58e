//! What the searches towards one goal share.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase_board::{Order, Position};
use slidebase_cpu::{Budget, Meter, Threads};
use slidebase_storage::StorageError;

use crate::patterns::MOST_SMALL_CELLS;
use crate::reach::{TIME_FOR_LARGE_TABLES, is_always_in_reach};
use crate::store::{PatternStore, Slot, TableSize};

/// Searches towards one goal.
#[derive(Debug)]
#[must_use]
pub struct Searcher<'s> {
    pub(crate) guidance: Guidance<'s>,
    pub(crate) goal: Position,
    pub(crate) order: Order,
    /// The searches under way, which share the threads.
    pub(crate) running: AtomicUsize,
    /// How many boards the latest batch has.
    pub(crate) batch_len: AtomicUsize,
}

/// What a search can turn to, once Manhattan distance and linear conflicts are not enough.
#[derive(Clone, Copy, Debug)]
pub enum Guidance<'s> {
    /// Nothing, not even a quick solution.
    Glance,
    TooLargeForTables,
    /// Tables that are built in memory.
    NoFile(Slot<'s>),
    File(Slot<'s>),
}

impl<'s> Searcher<'s> {
    /// Takes pattern tables from `store`, when a board needs them. `order` picks among shortest
    /// solutions.
    pub fn new(store: &'s PatternStore, goal: Position, order: Order) -> Self {
        let guidance = match store.slot(&goal) {
            Some(slot) if slot.has_file() => Guidance::File(slot),
            Some(slot) => Guidance::NoFile(slot),
            None => Guidance::TooLargeForTables,
        };
        Self { guidance, ..Self::for_glances(goal, order) }
    }

    /// Uses one thread, no tables and no quick solutions. With a limit on the nodes, what it proves
    /// is the same on every machine.
    pub fn for_glances(goal: Position, order: Order) -> Self {
        Self { guidance: Guidance::Glance, goal, order, running: 0.into(), batch_len: 0.into() }
    }

    /// Says how many boards are coming. The more there are, the sooner better tables pay.
    pub fn expect_boards(&self, count: usize) {
        self.batch_len.store(count, Relaxed);
    }

    /// Whether every search goes on to its end, unless its budget sets a limit.
    pub fn always_finishes(&self) -> bool {
        matches!(self.guidance, Guidance::File(_)) || is_always_in_reach(self.goal.size())
    }

    /// Whether a file of pattern tables could be built for the goal, and has not been.
    pub fn lacks_file(&self) -> bool {
        matches!(self.guidance, Guidance::NoFile(slot) if slot.kind().can_have_file())
    }

    /// Loads the goal's file or builds its small tables now, so that no board waits for them.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self, budget: &Budget) -> Result<bool, StorageError> {
        let Some((slot, table_size)) = self.usual_tables() else { return Ok(true) };
        Ok(slot.load(table_size, &Meter::start(budget))?.is_some())
    }

    /// Whether the next hard board will load tables that take much time or memory. Boards should then
    /// go one at a time, so that only one thread does.
    pub fn is_about_to_load(&self, budget: &Budget) -> bool {
        match self.guidance {
            Guidance::File(slot) => slot.loaded(TableSize::Large).is_none(),
            Guidance::NoFile(slot) if self.goal.size().cells() <= MOST_SMALL_CELLS => {
                slot.loaded(TableSize::Small).is_none()
            }
            Guidance::NoFile(slot) => {
                self.can_build_large(budget) && slot.loaded(TableSize::Large).is_none()
            }
            Guidance::Glance | Guidance::TooLargeForTables => false,
        }
    }

    pub(crate) fn can_build_large(&self, budget: &Budget) -> bool {
        self.lacks_file() && budget.time_limit() >= Some(TIME_FOR_LARGE_TABLES)
    }

    pub(crate) fn usual_tables(&self) -> Option<(Slot<'s>, TableSize)> {
        match self.guidance {
            Guidance::File(slot) => Some((slot, TableSize::Large)),
            Guidance::NoFile(slot) => Some((slot, TableSize::Small)),
            Guidance::Glance | Guidance::TooLargeForTables => None,
        }
    }

    /// The threads that the searches under way leave for each.
    pub(crate) fn share_of_threads(&self, meter: &Meter) -> Threads {
        meter.threads().at_most(meter.threads().count() / self.running.load(Relaxed))
    }
}
