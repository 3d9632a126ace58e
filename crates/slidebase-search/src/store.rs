//! Finding pattern tables, and deciding when they are worth it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use once_cell::race::OnceBox;
use slidebase_board::{Position, Size};
use slidebase_build::{Builder, Places};

use crate::{Error, Layout, Patterns};

/// Boards are searched without tables until they have cost this many nodes between them, which is
/// a few milliseconds: a small part of what loading or building tables takes.
const ALLOWANCE: u64 = 300_000;

/// Finds pattern tables, or builds small ones in memory, and keeps them. It never writes a file.
#[derive(Debug)]
pub struct PatternStore {
    places: Places,
    /// Nothing here locks, so `fork` is safe.
    shelves: OnceBox<Vec<Shelf>>,
}

#[derive(Debug)]
struct Shelf {
    small: Layout,
    patterns: OnceBox<Patterns>,
    spent_without: AtomicU64,
}

impl PatternStore {
    /// Looks for files in `places`. The [default](Default) looks for none.
    pub fn looking_in(places: Places) -> Self {
        Self { places, shelves: OnceBox::new() }
    }

    /// `None` if the goal is too large for pattern tables.
    pub(crate) fn slot(&self, goal: &Position) -> Option<Slot<'_>> {
        let shelves = self.shelves.get_or_init(|| {
            let sizes =
                (2..=4).flat_map(|columns| (columns..=16 / columns).map(move |r| (r, columns)));
            let sizes = sizes.filter_map(|(rows, columns)| Size::new(rows, columns).ok());
            let shelf = |small| Shelf { small, patterns: OnceBox::new(), spent_without: 0.into() };
            Box::new(sizes.flat_map(Layout::all_small).map(shelf).collect())
        });
        let shelf = shelves.iter().find(|shelf| shelf.small.serves(goal))?;
        Some(Slot { places: &self.places, shelf })
    }
}

impl Default for PatternStore {
    fn default() -> Self {
        Self::looking_in(Places::default())
    }
}

/// Where one goal's tables go.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'s> {
    #[cfg_attr(not(feature = "files"), expect(dead_code))]
    places: &'s Places,
    shelf: &'s Shelf,
}

impl<'s> Slot<'s> {
    pub fn loaded(self) -> Option<&'s Patterns> {
        self.shelf.patterns.get()
    }

    /// The nodes that searches may still generate before tables are loaded.
    pub fn allowance(self) -> u64 {
        ALLOWANCE.saturating_sub(self.shelf.spent_without.load(Relaxed))
    }

    pub fn spend(self, nodes: u64) {
        self.shelf.spent_without.fetch_add(nodes, Relaxed);
    }

    /// A damaged file is an error, and is never passed over.
    pub fn load(self, builder: Builder) -> Result<&'s Patterns, Error> {
        self.shelf.patterns.get_or_try_init(|| {
            #[cfg(feature = "files")]
            if let Some(file) = crate::PatternFile::serving(&self.shelf.small.goal())
                && let Some(path) = self.places.find(&file.name())?
            {
                return crate::PatternFile::open(&path, builder).map(Box::new);
            }
            Ok(Box::new(Patterns::build(self.shelf.small, builder)?))
        })
    }
}
