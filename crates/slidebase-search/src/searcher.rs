//! What the searches towards one goal share.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase_board::{Order, Position};
use slidebase_cpu::Threads;
use slidebase_storage::Work;

use crate::meter::Meter;
use crate::patterns::MOST_SMALL_CELLS;
use crate::store::{Slot, TableSupply};
use crate::walkers::Frontier;
use crate::{Budget, Limit, PatternStore, Patterns, QuickFinder, Search, SearchError, Unfinished};

/// Searches towards one goal.
#[derive(Debug)]
#[must_use]
pub struct Searcher<'s> {
    pub(crate) heuristic: Heuristic<'s>,
    pub(crate) goal: Position,
    pub(crate) order: Order,
    pub(crate) threads: Threads,
    pub(crate) portable: bool,
    pub(crate) supply: TableSupply,
    /// Whether its tables are a file's, or were given.
    pub(crate) has_large_tables: bool,
    pub(crate) quick_finder: Option<QuickFinder>,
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
        let Some(slot) = store.slot(&goal) else { return Self::without_tables(goal) };
        let has_large_tables = slot.has_file();
        let could_have_file = slot.kind().can_have_file() && !has_large_tables;
        if has_large_tables || goal.size().cells() <= MOST_SMALL_CELLS {
            let supply = if could_have_file { TableSupply::Small } else { TableSupply::Enough };
            return Self {
                has_large_tables,
                ..Self::with_heuristic(Heuristic::Stored(slot), supply, goal)
            };
        }
        let supply = if could_have_file { TableSupply::Missing } else { TableSupply::NoneExist };
        Self::with_heuristic(Heuristic::Conflicts, supply, goal)
    }

    /// Uses these tables for every board. `None` unless they serve `goal`.
    pub fn with_patterns(patterns: &'s Patterns, goal: Position) -> Option<Self> {
        if !patterns.layout().serves(&goal) {
            return None;
        }
        let searcher = Self::with_heuristic(Heuristic::Given(patterns), TableSupply::Enough, goal);
        Some(Self { has_large_tables: true, ..searcher })
    }

    /// Uses Manhattan distance and linear conflicts alone. On one thread and with a limit on the
    /// nodes, what it proves is then the same on every machine.
    pub fn without_tables(goal: Position) -> Self {
        Self::with_heuristic(Heuristic::Conflicts, TableSupply::NoneExist, goal)
    }

    fn with_heuristic(heuristic: Heuristic<'s>, supply: TableSupply, goal: Position) -> Self {
        Self {
            heuristic,
            goal,
            order: Order::default(),
            threads: Threads::default(),
            portable: false,
            supply,
            has_large_tables: false,
            quick_finder: None,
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

    /// Lets a long search with large tables get upper bounds from `finder`.
    #[doc(hidden)]
    pub fn with_quick_finder(self, finder: QuickFinder) -> Self {
        Self { quick_finder: Some(finder), ..self }
    }

    /// Whether every search goes on to its end, unless its budget sets a limit.
    pub fn always_finishes(&self) -> bool {
        self.has_large_tables || Budget::always_suffices(self.goal.size())
    }

    /// Loads or builds the goal's pattern tables now, so that no board waits for them.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self, budget: &Budget) -> Result<bool, SearchError> {
        let Heuristic::Stored(slot) = self.heuristic else { return Ok(true) };
        Ok(slot.load(self.work(), &self.meter(budget))?.is_some())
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

    pub(crate) fn meter(&self, budget: &Budget) -> Meter {
        if self.always_finishes() {
            Meter::start(budget.clone(), self.goal.size())
        } else {
            Meter::start_limited(budget.clone(), self.goal.size())
        }
    }

    pub(crate) fn unfinished(&self, at_least: u32, meter: &Meter) -> Unfinished {
        // With no limit reached, it was the caller who ended the search early.
        let unfinished = Unfinished::new(at_least, meter.limit().unwrap_or(Limit::Cancelled));
        let lacks_tables_for = self.supply.lacks_file().then_some(self.goal.size());
        Unfinished { lacks_tables_for, ..unfinished }
    }

    /// The threads that the searches under way leave for each.
    pub(crate) fn share_of_threads(&self) -> Threads {
        self.threads.at_most(self.threads.count() / self.running.load(Relaxed))
    }

    pub(crate) fn frontier(
        &self,
        patterns: &'s Patterns,
        board: &Position,
    ) -> Result<Frontier<'s>, SearchError> {
        Frontier::new(patterns, board, &self.goal, self.order, self.portable)
    }

    /// How tables are loaded or built.
    pub(crate) fn work(&self) -> Work<'static> {
        let mut work = Work::default();
        work.threads = self.threads;
        work.portable = self.portable;
        work
    }
}
