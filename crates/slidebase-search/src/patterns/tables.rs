use std::fmt;
use std::path::{Path, PathBuf};

use slidebase_board::{Metric, Position};
use slidebase_cpu::{Words, prefetch};
use slidebase_storage::Recipe;

use super::classes::Classes;
use super::index::{Index, Ranks};
use super::{Layout, MOST_PATTERNS, Placement};
use crate::{PatternFlaw, SearchError};

/// The tables of one [`Layout`], built in memory or mapped from a file.
pub struct Patterns {
    pub(super) index: Index,
    pub(super) bits: Bits,
    pub(super) path: Option<PathBuf>,
}

pub(super) enum Bits {
    Built(Words),
    /// A whole file.
    #[cfg(feature = "files")]
    Mapped(memmap2::Mmap),
}

impl Patterns {
    /// How the tiles are divided.
    pub fn layout(&self) -> &Layout {
        &self.index.layout
    }

    /// The tables' file, or `None` if they were built in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// For each pattern, the moves that its tiles need to reach the layout's own goal.
    pub fn distances(&self, board: &Position) -> Result<Vec<u8>, SearchError> {
        let goal = self.layout().goal();
        if board.size() != goal.size() {
            return Err(SearchError::OtherSize { board: board.size(), goal: goal.size() });
        }
        let places = goal.places();
        let homes: Vec<_> = board.tiles().map(|tile| places[tile as usize]).collect();
        let mut distances = Vec::new();
        for (pattern, cells) in self.layout().patterns().enumerate() {
            let placement = self.measure(pattern, Placement::of(cells, &homes), board.blank())?;
            distances.push(placement.distance());
        }
        Ok(distances)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match &self.bits {
            Bits::Built(words) => bytemuck::cast_slice(words),
            #[cfg(feature = "files")]
            Bits::Mapped(map) => &map[super::header::HEADER_LEN..],
        }
    }

    pub(crate) fn lookup(&self) -> Lookup<'_> {
        let patterns = std::array::from_fn(|number| {
            // A pattern that is not in use is never looked up.
            let pattern = self.index.patterns.get(number).unwrap_or(&self.index.patterns[0]);
            PatternLookup {
                first_entry: 64 * pattern.start as u32,
                entries_per_class: 64 * pattern.stride as u32,
                ranks: &pattern.ranks,
            }
        });
        Lookup { bytes: self.bytes(), classes: &self.index.classes, patterns }
    }

    /// Gives a placement its distance, by counting the steps downhill to the goal. An entry and the
    /// cells' colours make the distance modulo 4, which is enough to tell down from up.
    pub(crate) fn measure(
        &self,
        pattern: usize,
        start: Placement,
        blank: usize,
    ) -> Result<Placement, SearchError> {
        let lookup = self.lookup();
        let table = &self.index.patterns[pattern];
        let goal_entry = lookup.entry(pattern, table.goal(), self.layout().blank as u8);
        let mut blank = blank as u8;
        let is_odd = self.index.grid.are_odd_apart(start.cells(), table.homes);
        let stored_bit = lookup.bit(lookup.entry(pattern, start, blank));
        let mut here = start.at_distance(2 * u8::from(stored_bit) + u8::from(is_odd));
        for distance in 0..u8::MAX {
            if lookup.entry(pattern, here, blank) == goal_entry {
                return Ok(start.at_distance(distance));
            }
            let region = self.index.grid.region(here.cells(), blank);
            let is_downhill = |&(from, to): &(u8, u8)| {
                !here.rises_to(lookup.bit(lookup.entry(pattern, here.slide(from, to), from)))
            };
            let downhill = self.index.grid.slides(here.cells(), region).find(is_downhill);
            let Some((from, to)) = downhill else { break };
            here = here.slide(from, to).stepped(false);
            blank = from;
        }
        Err(bad_table(
            self.path().unwrap_or(Path::new("memory")),
            self.layout(),
            PatternFlaw::Wrong,
        ))
    }
}

pub(super) fn bad_table(path: &Path, layout: &Layout, flaw: PatternFlaw) -> SearchError {
    let directory = Some(Recipe::beside(path));
    let recipe = Recipe { goal: layout.goal(), metric: Metric::SingleTile, directory };
    SearchError::BadTable { path: path.into(), flaw, recipe: Box::new(recipe) }
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Patterns");
        fields.field("layout", self.layout()).field("path", &self.path).finish_non_exhaustive()
    }
}

/// What a search needs of the tables, with nothing to follow on the way.
#[derive(Clone, Copy)]
pub struct Lookup<'t> {
    bytes: &'t [u8],
    classes: &'t Classes,
    patterns: [PatternLookup<'t>; MOST_PATTERNS],
}

#[derive(Clone, Copy)]
struct PatternLookup<'t> {
    first_entry: u32,
    entries_per_class: u32,
    ranks: &'t Ranks,
}

impl Lookup<'_> {
    #[inline(always)]
    pub fn entry(&self, pattern: usize, placement: Placement, blank: u8) -> u32 {
        let PatternLookup { first_entry, entries_per_class, ranks } = self.patterns[pattern];
        let class = self.classes.number(placement.cells(), blank);
        first_entry + class * entries_per_class + ranks.of(placement.order())
    }

    #[inline(always)]
    pub fn prefetch(&self, entry: u32) {
        prefetch(self.bytes, entry as usize / 8);
    }

    #[inline(always)]
    pub fn bit(&self, entry: u32) -> bool {
        (self.bytes[entry as usize / 8] >> (entry % 8)) & 1 == 1
    }
}
