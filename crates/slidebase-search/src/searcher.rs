//! What the searches towards one goal share.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;

use slidebase_board::{Order, Position};
use slidebase_cpu::Threads;
use slidebase_storage::Work;

use crate::meter::Meter;
use crate::store::Slot;
use crate::{Budget, PatternStore, Patterns, Search, SearchError};

/// Searches towards one goal.
#[derive(Debug)]
#[must_use]
pub struct Searcher<'s> {
    pub(crate) heuristic: Heuristic<'s>,
    pub(crate) goal: Position,
    pub(crate) order: Order,
    pub(crate) threads: Threads,
    pub(crate) portable: bool,
    /// The searches under way, which share the threads.
    pub(crate) running: AtomicUsize,
}

#[derive(Clone, Copy, Debug)]
pub enum Heuristic<'s> {
    Conflicts,
    /// Conflicts at first, and patterns once they are worth loading.
    Stored(Slot<'s>),
    Given(&'s Patterns),
}

impl<'s> Searcher<'s> {
    /// Takes pattern tables from `store`, when a board needs them.
    pub fn new(store: &'s PatternStore, goal: Position) -> Self {
        let heuristic = store.slot(&goal).map_or(Heuristic::Conflicts, Heuristic::Stored);
        Self::with_heuristic(heuristic, goal)
    }

    /// Uses these tables for every board. `None` unless they serve `goal`.
    pub fn with_patterns(patterns: &'s Patterns, goal: Position) -> Option<Self> {
        let is_served = patterns.layout().serves(&goal);
        is_served.then(|| Self::with_heuristic(Heuristic::Given(patterns), goal))
    }

    /// Uses Manhattan distance and linear conflicts alone. On one thread and with a limit on the
    /// nodes, what it proves is then the same on every machine.
    pub fn without_tables(goal: Position) -> Self {
        Self::with_heuristic(Heuristic::Conflicts, goal)
    }

    fn with_heuristic(heuristic: Heuristic<'s>, goal: Position) -> Self {
        Self {
            heuristic,
            goal,
            order: Order::default(),
            threads: Threads::default(),
            portable: false,
            running: AtomicUsize::new(0),
        }
    }

    /// Sets the order that picks among shortest solutions.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Limits the threads; `None` is one for each core.
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads: Threads(threads), ..self }
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// Loads or builds the goal's pattern tables now, so that no board waits for them.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self, budget: &Budget) -> Result<bool, SearchError> {
        let Heuristic::Stored(slot) = self.heuristic else { return Ok(true) };
        let meter = Meter::start(budget, self.goal.size());
        Ok(slot.load(self.work(), &meter)?.is_some())
    }

    /// Starts the clock on one question, which may take several searches.
    pub fn start(&self, budget: &Budget) -> Search<'_> {
        Search::start(self, budget)
    }

    /// Asks a question of each board, on every thread, and hands the answers to `emit` in order.
    pub fn each<T: Sync, R: Send, E>(
        &self,
        mut boards: &[T],
        budget: &Budget,
        ask: impl Fn(&Search, &T) -> R + Sync,
        mut emit: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let ask = |board: &T| ask(&self.start(budget), board);
        // One at a time until the tables are loaded, so that only one thread loads them.
        while self.may_load_tables()
            && let Some(board) = boards.split_off_first()
        {
            emit(ask(board))?;
        }
        self.threads.in_order(boards, ask, emit)
    }

    fn may_load_tables(&self) -> bool {
        matches!(self.heuristic, Heuristic::Stored(slot) if slot.loaded().is_none())
    }

    /// How tables are loaded or built.
    pub(crate) fn work(&self) -> Work<'static> {
        let mut work = Work::default();
        work.threads = self.threads;
        work.portable = self.portable;
        work
    }
}
