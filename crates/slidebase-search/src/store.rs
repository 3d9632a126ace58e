//! Finding pattern tables, and deciding when they are worth it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use once_cell::race::OnceBox;
use slidebase_board::Position;
use slidebase_storage::{Places, Work};

use crate::meter::Meter;
use crate::patterns::{GoalKind, Loading, has_file};
use crate::{Patterns, SearchError};

/// Boards are searched without tables until they have cost this many nodes between them, which takes
/// a small part of the time that building the tables would.
const ALLOWANCE_BEFORE_BUILDING: u64 = 300_000;
/// The same for a file, which is checked in a tenth of that time.
const ALLOWANCE_BEFORE_OPENING: u64 = 30_000;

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
    kind: GoalKind,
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
        let kind = GoalKind::of(goal)?;
        let empty_slots = || Box::new(GoalKind::all().into_iter().map(SlotState::empty).collect());
        let state = self.slots.get_or_init(empty_slots).iter().find(|state| state.kind == kind)?;
        Some(Slot { places: &self.places, state })
    }
}

impl Default for PatternStore {
    fn default() -> Self {
        Self::looking_in(Places::default())
    }
}

impl SlotState {
    fn empty(kind: GoalKind) -> Self {
        Self {
            kind,
            patterns: OnceBox::new(),
            paused: Mutex::new(None),
            nodes_without_tables: AtomicU64::new(0),
        }
    }
}

/// Where one goal's tables go.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'s> {
    places: &'s Places,
    state: &'s SlotState,
}

impl<'s> Slot<'s> {
    pub fn kind(self) -> GoalKind {
        self.state.kind
    }

    pub fn loaded(self) -> Option<&'s Patterns> {
        self.state.patterns.get()
    }

    /// Whether its tables are a file's, or will be once they are loaded.
    pub fn has_file(self) -> bool {
        match self.loaded() {
            Some(patterns) => patterns.path().is_some(),
            None => has_file(self.state.kind, self.places),
        }
    }

    /// The nodes that searches may still generate before tables are loaded.
    pub fn allowance(self, has_file: bool) -> u64 {
        let whole = if has_file { ALLOWANCE_BEFORE_OPENING } else { ALLOWANCE_BEFORE_BUILDING };
        whole.saturating_sub(self.state.nodes_without_tables.load(Relaxed))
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
        let loading = match self.swap_paused(None) {
            Some(paused) => Some(paused),
            None => Loading::start(self.state.kind, self.places)?.map(Box::new),
        };
        let Some(mut loading) = loading else { return Ok(None) };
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

/// What a search has of the pattern tables that there could be for its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSupply {
    Enough,
    /// It has small ones, and a file of larger ones could be built.
    Small,
    /// It has none, but a file could be built.
    Missing,
    NoneExist,
}

impl TableSupply {
    pub fn lacks_file(self) -> bool {
        matches!(self, Self::Small | Self::Missing)
    }
}
