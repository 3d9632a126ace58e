//! The front that picks an estimate for a board, and deepens until it has a solution.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase_board::{Move, Order, Position};
use slidebase_build::Builder;
use slidebase_cpu::Threads;

use crate::deepen::Iteration;
use crate::meter::Meter;
use crate::store::Slot;
use crate::walkers::{Conflicts, Frontier, Walker, Wanted};
use crate::{Budget, Error, PatternStore, Patterns, Unfinished};

/// Searches towards one goal.
#[derive(Debug)]
#[must_use]
pub struct Searcher<'s> {
    guide: Guide<'s>,
    goal: Position,
    order: Order,
    threads: Threads,
    portable: bool,
    /// The searches under way, which share the threads.
    busy: AtomicUsize,
}

#[derive(Clone, Copy, Debug)]
enum Guide<'s> {
    Conflicts,
    /// Conflicts at first, and patterns once they are worth loading.
    Stored(Slot<'s>),
    Given(&'s Patterns),
}

impl<'s> Searcher<'s> {
    /// Takes pattern tables from `store`, when a board needs them.
    pub fn new(store: &'s PatternStore, goal: Position) -> Self {
        Self::guided(store.slot(&goal).map_or(Guide::Conflicts, Guide::Stored), goal)
    }

    /// Uses these tables for every board. `None` unless they serve `goal`.
    pub fn with_patterns(patterns: &'s Patterns, goal: Position) -> Option<Self> {
        patterns.layout().serves(&goal).then(|| Self::guided(Guide::Given(patterns), goal))
    }

    fn guided(guide: Guide<'s>, goal: Position) -> Self {
        let (order, threads, portable, busy) = Default::default();
        Self { guide, goal, order, threads, portable, busy }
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

    /// Starts the clock on one question, which may take several searches.
    pub fn start(&self, budget: &Budget) -> Search<'_> {
        self.busy.fetch_add(1, Relaxed);
        let meter = Meter::start(budget, self.goal.size());
        Search { searcher: self, meter, first_distance: Cell::new(None) }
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
        while let (Guide::Stored(slot), [board, rest @ ..]) = (self.guide, boards)
            && slot.loaded().is_none()
        {
            emit(ask(board))?;
            boards = rest;
        }
        self.threads.in_order(boards, ask, emit)
    }
}

/// One question's searches, under one budget.
///
/// If a later one is [`Unfinished`], its bound is that of the first board asked about.
#[derive(Debug)]
pub struct Search<'s> {
    searcher: &'s Searcher<'s>,
    meter: Meter,
    first_distance: Cell<Option<u32>>,
}

/// The solutions, or else the bound at which the search stopped.
type Deepened = Result<Vec<Vec<Move>>, u32>;

impl Search<'_> {
    /// The first of the shortest solutions, or `None` if the board is unsolvable.
    pub fn first(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.first_within(board, u32::MAX)
    }

    /// Like [`first`](Self::first), but also `None` if the board needs more than `most` moves.
    pub fn first_within(&self, board: &Position, most: u32) -> Result<Option<Vec<Move>>, Error> {
        Ok(self.solutions(board, 0..=most, Wanted::First)?.pop())
    }

    /// Every shortest solution, in order.
    pub fn all(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        let Some(distance) = self.first(board)?.map(|steps| steps.len() as u32) else {
            return Ok(Vec::new());
        };
        self.solutions(board, distance..=distance, Wanted::All)
    }

    /// The distance of a board that is one move from a board at `distance`.
    ///
    /// It is one less or one more, so a single short iteration decides.
    pub fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, Error> {
        let Some(less) = distance.checked_sub(1) else { return Ok(1) };
        let is_nearer = !self.solutions(board, less..=less, Wanted::First)?.is_empty();
        Ok(if is_nearer { less } else { distance + 1 })
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    fn solutions(
        &self,
        board: &Position,
        bounds: RangeInclusive<u32>,
        wanted: Wanted,
    ) -> Result<Vec<Vec<Move>>, Error> {
        let goal = &self.searcher.goal;
        if board.size() != goal.size() {
            return Err(Error::OtherSize { board: board.size(), goal: goal.size() });
        }
        if !board.reaches(goal) {
            return Ok(Vec::new());
        }
        let found = self.guided(board, bounds, wanted)?.map_err(|bound| Unfinished {
            at_least: self.first_distance.get().unwrap_or(bound),
            limit: self.meter.limit().unwrap_or(crate::Limit::Cancelled),
        })?;
        self.first_distance.update(|known| known.or(found.first().map(|it| it.len() as u32)));
        Ok(found)
    }

    fn guided(
        &self,
        board: &Position,
        mut bounds: RangeInclusive<u32>,
        wanted: Wanted,
    ) -> Result<Deepened, Error> {
        let Searcher { guide, ref goal, order, threads, portable, .. } = *self.searcher;
        let by_conflicts = |bounds, allowance| {
            self.deepen(Conflicts::new(board, goal, order), bounds, wanted, allowance, false)
        };
        let (patterns, lacks_tables) = match guide {
            Guide::Conflicts => return Ok(by_conflicts(bounds, u64::MAX)),
            Guide::Given(patterns) => (patterns, false),
            Guide::Stored(slot) => {
                if slot.loaded().is_none() {
                    let before = self.nodes();
                    let outcome = by_conflicts(bounds.clone(), slot.allowance());
                    slot.spend(self.nodes() - before);
                    match outcome {
                        Err(bound) if self.meter.limit().is_none() => {
                            bounds = bound..=*bounds.end()
                        }
                        outcome => return Ok(outcome),
                    }
                }
                let patterns = slot.load(Builder::new().threads(threads.0).portable(portable))?;
                (patterns, patterns.path().is_none() && goal.size() == crate::Layout::LARGE)
            }
        };
        let walker = Frontier::new(patterns, board, goal, order, portable)?;
        Ok(self.deepen(walker, bounds, wanted, u64::MAX, lacks_tables))
    }

    fn deepen(
        &self,
        mut walker: impl Walker,
        bounds: RangeInclusive<u32>,
        wanted: Wanted,
        allowance: u64,
        lacks_tables: bool,
    ) -> Deepened {
        let Searcher { order, threads, busy, .. } = self.searcher;
        let (meter, give_up_at) = (&self.meter, self.nodes().saturating_add(allowance));
        // The question's earlier searches are the best guess at the size of a later one.
        let mut earlier_nodes =
            if self.first_distance.get().is_some() { self.nodes() / 16 } else { 0 };
        // Every solution's length has the parity of the estimate.
        for bound in (walker.estimate().max(*bounds.start())..=*bounds.end()).step_by(2) {
            if meter.limit().is_some() || self.nodes() >= give_up_at {
                return Err(bound);
            }
            let (before, order) = (self.nodes(), *order);
            let share = match allowance {
                u64::MAX if earlier_nodes > 0 => {
                    threads.at_most(threads.count() / busy.load(Relaxed))
                }
                _ => Threads::ONE,
            };
            let iteration =
                Iteration { bound, wanted, order, earlier_nodes, meter, give_up_at, lacks_tables };
            let found = iteration.run(&mut walker, share).ok_or(bound)?;
            if !found.is_empty() {
                return Ok(found);
            }
            earlier_nodes = self.nodes() - before;
        }
        Ok(Vec::new())
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.searcher.busy.fetch_sub(1, Relaxed);
    }
}
