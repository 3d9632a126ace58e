use super::cells::CellGrid;
use super::classes::BlankDomino;
use super::orders::{MOST_TILES, rank};

/// Where one pattern's tiles are, and how far that is from their homes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Placement {
    pub cells: u32,
    /// The rank of the tiles' order.
    pub order: u16,
    pub distance: u16,
}

impl Placement {
    pub const EMPTY: Self = Self { cells: 0, order: 0, distance: 0 };

    /// The tiles whose homes are `pattern`, given the home of the tile in each cell. The distance is
    /// not yet known.
    pub fn of(pattern: u32, homes: &[u8]) -> Self {
        let mut cells = 0_u32;
        let mut names = [0; MOST_TILES];
        for (cell, &home) in homes.iter().enumerate() {
            if pattern & (1 << home) != 0 {
                names[cells.count_ones() as usize] = home;
                cells |= 1 << cell;
            }
        }
        Self { cells, order: rank(&names[..cells.count_ones() as usize]), distance: 0 }
    }
}

/// A tile's step from one cell to the next. The blank ends where the tile was.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileSlide {
    both_cells: u32,
    /// The cells that are read before the one that the tile leaves.
    before_old: u32,
    before_new: u32,
    pub blank: BlankDomino,
}

/// What a slide does to a pattern's cells.
pub struct CellChange {
    /// The occupied cells afterwards.
    pub occupied: u32,
    /// The tile's place among the pattern's, in reading order.
    pub old_place: u32,
    pub new_place: u32,
}

impl TileSlide {
    pub fn new(grid: CellGrid, from: u8, to: u8) -> Self {
        Self {
            both_cells: (1 << from) | (1 << to),
            before_old: (1 << from) - 1,
            before_new: (1 << to) - 1,
            blank: BlankDomino::at(grid, from),
        }
    }

    #[inline(always)]
    pub fn change(&self, before: u32) -> CellChange {
        let occupied = before ^ self.both_cells;
        CellChange {
            occupied,
            old_place: (before & self.before_old).count_ones(),
            new_place: (occupied & self.before_new).count_ones(),
        }
    }
}
