//! Finding pattern tables, and deciding when they are worth it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use once_cell::race::OnceBox;
use slidebase_board::{Position, Size};
use slidebase_cpu::Meter;
use slidebase_storage::{Places, StorageError};

use crate::patterns::{GoalKind, Loading, Patterns, has_file, medium_layout, small_layout};

/// Boards are searched without tables until they have cost this many nodes between them, which takes
/// a small part of the time that building the tables would.
const ALLOWANCE_BEFORE_BUILDING: u64 = 300_000;
/// The same for a file, which is checked in a tenth of that time.
const ALLOWANCE_BEFORE_OPENING: u64 = 30_000;

/// The medium tables are built once searches with the small ones have cost this many nodes, which takes
/// about as long as that build.
const ALLOWANCE_BEFORE_MEDIUM: u64 = 40_000_000;
/// A long batch will go on spending, so that is divided by one more for each so many of its boards.
const BOARDS_PER_ALLOWANCE: u64 = 125;

/// Finds pattern tables, or builds them in memory, and keeps them. It never writes a file.
#[derive(Debug)]
pub struct PatternStore {
    places: Places,
    /// Nothing here waits for a lock, so `fork` is safe.
    slots: OnceBox<Vec<SlotState>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSize {
    /// They are built in a moment.
    Small,
    /// Only the 4x4 has these. They take a second, and make its searches eight times as quick.
    Medium,
    /// A file's, or if there is none, the like of them built in memory.
    Large,
}

/// The tables for one kind of goal.
#[derive(Debug)]
struct SlotState {
    kind: GoalKind,
    small: Shelf,
    medium: Shelf,
    large: Shelf,
    nodes_without_tables: AtomicU64,
    nodes_with_small_tables: AtomicU64,
    /// One search builds the medium tables, while the others go on with the small ones.
    is_medium_begun: AtomicBool,
}

#[derive(Debug, Default)]
struct Shelf {
    patterns: OnceBox<Patterns>,
    /// The work on `patterns` that a budget cut short.
    paused: Mutex<Option<Box<Loading>>>,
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
            small: Shelf::default(),
            medium: Shelf::default(),
            large: Shelf::default(),
            nodes_without_tables: 0.into(),
            nodes_with_small_tables: 0.into(),
            is_medium_begun: false.into(),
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

    pub fn loaded(self, table_size: TableSize) -> Option<&'s Patterns> {
        self.shelf(table_size).patterns.get()
    }

    pub fn has_file(self) -> bool {
        let is_open = self.loaded(TableSize::Large).is_some_and(|large| large.path().is_some());
        is_open || has_file(self.state.kind, self.places)
    }

    /// The nodes that searches may still generate before tables are loaded.
    pub fn allowance(self, table_size: TableSize) -> u64 {
        let whole = match table_size {
            TableSize::Small | TableSize::Medium => ALLOWANCE_BEFORE_BUILDING,
            TableSize::Large => ALLOWANCE_BEFORE_OPENING,
        };
        whole.saturating_sub(self.state.nodes_without_tables.load(Relaxed))
    }

    pub fn spend(self, nodes: u64) {
        self.state.nodes_without_tables.fetch_add(nodes, Relaxed);
    }

    pub fn spend_with_small_tables(self, nodes: u64) {
        self.state.nodes_with_small_tables.fetch_add(nodes, Relaxed);
    }

    /// The medium tables, if they are built, or if a coming round of that many nodes makes them worth
    /// building now. `batch_len` counts the boards that are asked about together.
    pub fn medium_before_round(
        self,
        expected_nodes: u64,
        batch_len: usize,
        meter: &Meter,
    ) -> Option<&'s Patterns> {
        const LEAST_TIME: Duration = Duration::from_secs(3);
        /// A last round ends at its first solution, and most long rounds are last ones.
        const ROUND_PER_NODE_SEARCHED: u64 = 4;

        let so_far = self.state.nodes_with_small_tables.load(Relaxed);
        let spent = so_far + expected_nodes / ROUND_PER_NODE_SEARCHED;
        let allowance = ALLOWANCE_BEFORE_MEDIUM / (1 + batch_len as u64 / BOARDS_PER_ALLOWANCE);
        let is_due = self.state.kind.size == Size::FIFTEEN_PUZZLE && spent >= allowance;
        let has_time = meter.time_left().is_none_or(|left| left >= LEAST_TIME);
        if !is_due || !has_time || self.state.is_medium_begun.swap(true, Relaxed) {
            return self.loaded(TableSize::Medium);
        }
        // If memory is short, the small tables will do.
        let medium = self.load(TableSize::Medium, meter).ok()?;
        self.state.is_medium_begun.store(medium.is_some(), Relaxed);
        medium
    }

    /// The tables, or `None` if the meter reaches a limit first. The next call then goes on from
    /// there. A damaged file is an error, and is never passed over.
    pub fn load(
        self,
        table_size: TableSize,
        meter: &Meter,
    ) -> Result<Option<&'s Patterns>, StorageError> {
        let shelf = self.shelf(table_size);
        if let Some(patterns) = shelf.patterns.get() {
            return Ok(Some(patterns));
        }
        let kind = self.state.kind;
        let mut loading = match (shelf.swap_paused(None), table_size) {
            (Some(paused), _) => paused,
            (None, TableSize::Small) => Box::new(Loading::building(small_layout(kind))?),
            (None, TableSize::Medium) => Box::new(Loading::building(medium_layout(kind))?),
            (None, TableSize::Large) => Box::new(Loading::large(kind, self.places)?),
        };
        match loading.advance(meter) {
            Ok(()) => Ok(Some(shelf.patterns.get_or_init(|| Box::new(loading.finish())))),
            Err(StorageError::Stopped(_)) => {
                shelf.swap_paused(Some(loading));
                // The next board may be easy, and should not have to finish these tables.
                self.state.nodes_without_tables.store(0, Relaxed);
                Ok(None)
            }
            Err(cause) => Err(cause),
        }
    }

    fn shelf(self, table_size: TableSize) -> &'s Shelf {
        match table_size {
            TableSize::Small => &self.state.small,
            TableSize::Medium => &self.state.medium,
            TableSize::Large => &self.state.large,
        }
    }
}

impl Shelf {
    /// Two threads that meet here lose some work, and neither waits.
    fn swap_paused(&self, new: Option<Box<Loading>>) -> Option<Box<Loading>> {
        let mut paused = self.paused.try_lock().ok()?;
        std::mem::replace(&mut paused, new)
    }
}
