use std::fmt;
use std::path::{Path, PathBuf};

use slidebase_board::{Metric, Position};
use slidebase_build::{Builder, Recipe};
use slidebase_cpu::{Words, memory_is_free, prefetch};

use super::classes::Classes;
use super::index::{Index, Part, Ranks};
use super::{Layout, MOST_PATTERNS, Placement, sweep};
use crate::{Error, Flaw};

/// The tables of one [`Layout`], built in memory or mapped from a file.
pub struct Patterns {
    pub(super) index: Index,
    pub(super) bits: Bits,
    pub(super) path: Option<PathBuf>,
}

pub(super) enum Bits {
    Built(Words),
    /// A file, and where its tables start.
    #[cfg(feature = "files")]
    Mapped(memmap2::Mmap, usize),
}

impl Patterns {
    /// Searches back from the goal, once for each pattern.
    pub fn build(layout: Layout, builder: Builder) -> Result<Self, slidebase_build::Error> {
        let (index, work) = (Index::new(layout), builder.work());
        let bytes = 8 * (index.words() + index.parts.iter().map(Part::words).max().unwrap_or(0));
        let words = memory_is_free(bytes).then(|| Words::zeroed(index.words())).flatten();
        let mut words = words.ok_or(slidebase_build::Error::Memory { bytes })?;
        for part in &index.parts {
            let progress =
                |done| (work.progress)((part.start + done) as f64 / index.words() as f64);
            sweep::search(&index, part, &mut words[part.start..][..part.words()], work, progress)?;
        }
        words.iter_mut().for_each(|word| *word = word.to_le());
        Ok(Self { index, bits: Bits::Built(words), path: None })
    }

    /// How the tiles are divided.
    pub fn layout(&self) -> &Layout {
        &self.index.layout
    }

    /// The tables' file, or `None` if they were built in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// For each pattern, the moves that its tiles need to reach the layout's own goal.
    pub fn distances(&self, board: &Position) -> Result<Vec<u8>, Error> {
        let goal = self.layout().goal();
        if board.size() != goal.size() {
            return Err(Error::OtherSize { board: board.size(), goal: goal.size() });
        }
        let places = goal.places();
        let homes: Vec<_> = board.tiles().map(|tile| places[tile as usize]).collect();
        let measure =
            |(pattern, tiles)| self.measure(pattern, Placement::of(tiles, &homes), board.blank());
        self.layout()
            .patterns()
            .enumerate()
            .map(|it| measure(it).map(Placement::distance))
            .collect()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match &self.bits {
            Bits::Built(words) => bytemuck::cast_slice(words),
            #[cfg(feature = "files")]
            Bits::Mapped(map, start) => &map[*start..],
        }
    }

    pub(crate) fn lookup(&self) -> Lookup<'_> {
        let parts = std::array::from_fn(|pattern| {
            let part = self.index.parts.get(pattern).unwrap_or(&self.index.parts[0]);
            (64 * part.start as u32, 64 * part.stride as u32, &part.ranks)
        });
        Lookup { bytes: self.bytes(), classes: &self.index.classes, parts }
    }

    /// Gives a placement its distance, by counting the steps downhill to the goal. An entry and the
    /// cells' colours make the distance modulo 4, which is enough to tell down from up.
    pub(crate) fn measure(
        &self,
        pattern: usize,
        start: Placement,
        blank: usize,
    ) -> Result<Placement, Error> {
        let (cells, part, lookup) = (self.index.cells, &self.index.parts[pattern], self.lookup());
        let goal = lookup.entry(pattern, part.goal(), self.layout().blank as u8);
        let (mut here, mut blank) = (start, blank as u8);
        let mut entry = lookup.entry(pattern, here, blank);
        let is_odd = cells.are_odd_apart(start.cells(), part.homes);
        here = here.at_distance(2 * u8::from(lookup.bit(entry)) + u8::from(is_odd));
        for distance in 0..u8::MAX {
            if entry == goal {
                return Ok(start.at_distance(distance));
            }
            let slides = cells.slides(here.cells(), cells.region(here.cells(), blank));
            let mut near = slides.map(|(from, to)| {
                let next = here.slide(from, to);
                (next.stepped(false), from, lookup.entry(pattern, next, from))
            });
            let Some(lower) = near.find(|next| !here.rises_to(lookup.bit(next.2))) else { break };
            (here, blank, entry) = lower;
        }
        Err(blame(self.path().unwrap_or(Path::new("memory")), self.layout(), Flaw::Wrong))
    }
}

pub(super) fn blame(path: &Path, layout: &Layout, flaw: impl Into<Flaw>) -> Error {
    let directory = Some(Recipe::beside(path));
    let recipe = Recipe { goal: layout.goal(), metric: Metric::SingleTile, directory }.into();
    Error::BadTable { path: path.into(), flaw: flaw.into(), recipe }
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
    /// For each pattern: its first entry, the entries a class, and the ranks of its orders.
    parts: [(u32, u32, &'t Ranks); MOST_PATTERNS],
}

impl Lookup<'_> {
    #[inline(always)]
    pub fn entry(&self, pattern: usize, placement: Placement, blank: u8) -> u32 {
        let (start, stride, ranks) = self.parts[pattern];
        start + self.classes.number(placement.cells(), blank) * stride + ranks.of(placement.order())
    }

    #[inline(always)]
    pub fn prefetch(&self, entry: u32) {
        prefetch(self.bytes, entry as usize / 8);
    }

    #[inline(always)]
    pub fn bit(&self, entry: u32) -> bool {
        self.bytes[entry as usize / 8] >> (entry % 8) & 1 == 1
    }
}
