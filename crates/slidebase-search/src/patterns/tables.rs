use std::fmt;
use std::path::{Path, PathBuf};

use once_cell::race::OnceBox;
use slidebase::TableError;
use slidebase_board::{Metric, Position};
use slidebase_cpu::Words;
use slidebase_storage::{Recipe, StorageError};

use super::catalogue::{Catalogue, View};
use super::cells::MOST_CELLS;
use super::descent::{Descent, Homes, measure};
use super::index::Index;
use super::symmetry::Symmetry;
use super::{EntryBits, GoalKind, Layout, Lookup, Placement};

pub const WRONG: &str = "the tables are wrong, though their checksum matches";

/// The tables of one [`Layout`], built in memory or mapped from a file.
pub struct Patterns {
    index: Index,
    symmetries: Vec<Symmetry>,
    /// By the cell of a goal's blank. Each is made when it is first needed.
    catalogues: [OnceBox<Catalogue>; MOST_CELLS],
    bits: Bits,
    path: Option<PathBuf>,
}

pub(super) enum Bits {
    Built(Words),
    /// A whole file, whose tables follow a header of that length.
    #[cfg(feature = "files")]
    Mapped {
        file: memmap2::Mmap,
        header_len: usize,
    },
}

impl Patterns {
    pub(super) fn new(index: Index, bits: Bits, path: Option<PathBuf>) -> Self {
        let symmetries = Symmetry::all(index.layout.kind.size);
        Self { index, symmetries, catalogues: Default::default(), bits, path }
    }

    /// For a goal of their size. It may have no partitions, unless that is of their own kind.
    pub(crate) fn catalogue(&self, goal: GoalKind) -> &Catalogue {
        let layout = self.layout();
        let make = || Box::new(Catalogue::new(layout.kind, layout.patterns(), goal));
        self.catalogues[goal.blank].get_or_init(make)
    }

    /// The patterns.
    pub fn layout(&self) -> &Layout {
        &self.index.layout
    }

    /// The tables' file, or `None` if they were built in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// For each pattern, the moves that its tiles need to reach the layout's own goal.
    pub fn distances(&self, board: &Position) -> Result<Vec<u8>, StorageError> {
        let goal = self.layout().goal();
        if board.size() != goal.size() {
            return Err(StorageError::OtherTable(TableError::OtherSize {
                board: board.size(),
                goal: goal.size(),
            }));
        }
        let mut homes = Homes::default();
        for (byte, home) in homes.iter_mut().zip(board.homes(&goal)) {
            *byte = home as u8;
        }
        let own_view = |(table, &homes): (usize, &u32)| View { table, symmetry: 0, homes };
        let views: Vec<View> = self.layout().patterns().iter().enumerate().map(own_view).collect();
        let placements = self.measure(&views, &homes, board.blank() as u8)?;
        Ok(placements.iter().map(|placement| placement.distance as u8).collect())
    }

    pub(super) fn bytes(&self) -> &[u8] {
        match &self.bits {
            Bits::Built(words) => bytemuck::cast_slice(words),
            #[cfg(feature = "files")]
            Bits::Mapped { file, header_len } => &file[*header_len..],
        }
    }

    pub(crate) fn entries(&self) -> EntryBits<'_> {
        EntryBits(self.bytes())
    }

    pub(crate) fn lookup(&self, view: View) -> Lookup<'_> {
        let table = self.index.tables[view.table];
        Lookup {
            numbering: &self.index.numberings[table.numbering],
            start: 64 * table.start,
            slides: &self.symmetries[view.symmetry].slides,
        }
    }

    /// A board's placement in each of the views, with its distance.
    pub(crate) fn measure(
        &self,
        views: &[View],
        homes: &Homes,
        blank: u8,
    ) -> Result<Vec<Placement>, StorageError> {
        let kind = self.layout().kind;
        let mut descents = Vec::with_capacity(views.len());
        for &view in views {
            let symmetry = &self.symmetries[view.symmetry];
            let mut images = Homes::default();
            for (&home, cell) in homes.iter().zip(0..kind.size.cells() as u8) {
                images[usize::from(symmetry.image(cell))] = symmetry.image(home);
            }
            let pattern = self.index.tables[view.table].homes;
            let blank = symmetry.image(blank);
            descents.push(Descent::new(self.index.grid, self.lookup(view), pattern, images, blank));
        }
        let path = self.path().unwrap_or(Path::new("memory"));
        measure(kind, self.entries(), descents).ok_or_else(|| bad_table(path, kind, WRONG))
    }
}

pub(super) fn bad_table(path: &Path, kind: GoalKind, flaw: impl fmt::Display) -> StorageError {
    let directory = Some(Recipe::beside(path));
    let recipe = Recipe::for_board(kind.goal(), Metric::SingleTile, directory);
    StorageError::bad_table(path, flaw, Some(recipe))
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Patterns");
        fields.field("layout", self.layout()).field("path", &self.path).finish_non_exhaustive()
    }
}
