//! Finding pattern tables, and deciding when they are worth it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use once_cell::race::OnceBox;
use slidebase_board::{Position, Size};
use slidebase_storage::{Places, Work};

use crate::meter::Meter;
use crate::patterns::Loading;
use crate::{Layout, Patterns, SearchError};

/// Boards are searched without tables until they have cost this many nodes between them, which is
/// a few milliseconds: a small part of what loading or building tables takes.
const ALLOWANCE: u64 = 300_000;

/// Finds pattern tables, or builds small ones in memory, and keeps them. It never writes a file.
#[derive(Debug)]
pub struct PatternStore {
    places: Places,
    /// Nothing here waits for a lock, so `fork` is safe.
    slots: OnceBox<Vec<SlotState>>,
}

/// The tables for one kind of goal.
#[derive(Debug)]
struct SlotState {
    /// What is built if there is no file.
    small: Layout,
    patterns: OnceBox<Patterns>,
    /// The work on `patterns` that a budget cut short.
    paused: Mutex<Option<Box<Loading>>>,
    nodes_without_tables: AtomicU64,
}

impl PatternStore {
    /// Looks for files in `places`. The [default](Default) looks for none.
    pub fn looking_in(places: Places) -> Self {
        Self { places, slots: OnceBox::new() }
    }

    /// `None` if the goal is too large for pattern tables.
    pub(crate) fn slot(&self, goal: &Position) -> Option<Slot<'_>> {
        let slots = self.slots.get_or_init(|| Box::new(empty_slots()));
        let state = slots.iter().find(|state| state.small.serves(goal))?;
        Some(Slot { places: &self.places, state })
    }
}

impl Default for PatternStore {
    fn default() -> Self {
        Self::looking_in(Places::default())
    }
}

/// One for each kind of goal, on every narrow size of up to 16 cells.
fn empty_slots() -> Vec<SlotState> {
    let mut slots = Vec::new();
    for columns in 2..=4 {
        for rows in columns..=16 / columns {
            let size = Size::new(rows, columns).expect("the sides are within the limits");
            slots.extend(Layout::all_small(size).map(|small| SlotState {
                small,
                patterns: OnceBox::new(),
                paused: Mutex::new(None),
                nodes_without_tables: AtomicU64::new(0),
            }));
        }
    }
    slots
}

/// Where one goal's tables go.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'s> {
    places: &'s Places,
    state: &'s SlotState,
}

impl<'s> Slot<'s> {
    pub fn loaded(self) -> Option<&'s Patterns> {
        self.state.patterns.get()
    }

    /// The nodes that searches may still generate before tables are loaded.
    pub fn allowance(self) -> u64 {
        ALLOWANCE.saturating_sub(self.state.nodes_without_tables.load(Relaxed))
    }

    pub fn spend(self, nodes: u64) {
        self.state.nodes_without_tables.fetch_add(nodes, Relaxed);
    }

    /// The tables, or `None` if the meter reaches a limit first. The next call then goes on from
    /// there. A damaged file is an error, and is never passed over.
    pub fn load(self, work: Work, meter: &Meter) -> Result<Option<&'s Patterns>, SearchError> {
        if let Some(patterns) = self.loaded() {
            return Ok(Some(patterns));
        }
        let mut loading = match self.swap_paused(None) {
            Some(paused) => paused,
            None => Box::new(Loading::start(self.state.small, self.places)?),
        };
        if loading.advance(work, &|| meter.limit().is_some())? {
            return Ok(Some(self.state.patterns.get_or_init(|| Box::new(loading.finish()))));
        }
        self.swap_paused(Some(loading));
        // The next board may be easy, and should not have to finish these tables.
        self.state.nodes_without_tables.store(0, Relaxed);
        Ok(None)
    }

    /// Two threads that meet here lose some work, and neither waits.
    fn swap_paused(self, new: Option<Box<Loading>>) -> Option<Box<Loading>> {
        let mut paused = self.state.paused.try_lock().ok()?;
        std::mem::replace(&mut paused, new)
    }
}
