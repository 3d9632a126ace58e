//! Sets of cells, as the bits of a word.

use slidebase_board::Size;

/// The most cells that pattern tables can cover.
pub const MOST_CELLS: usize = 25;

/// The sets of cells on one size.
#[derive(Clone, Copy, Debug)]
pub struct CellGrid {
    pub columns: usize,
    pub all: u32,
    first_column: u32,
    /// The dark squares of a chessboard.
    dark: u32,
}

impl CellGrid {
    pub fn of(size: Size) -> Self {
        let mut sets = Self { columns: size.columns(), all: 0, first_column: 0, dark: 0 };
        for cell in 0..size.cells() {
            let (row, column) = size.place(cell);
            sets.all |= 1 << cell;
            sets.first_column |= u32::from(column == 0) << cell;
            sets.dark |= u32::from((row + column) % 2 == 0) << cell;
        }
        sets
    }

    /// The cells next to any of `cells`.
    #[inline]
    pub fn around(self, cells: u32) -> u32 {
        let [right, left, below, above] = self.beside(cells);
        (right | left | below | above) & self.all
    }

    /// The cells to the right of any of `cells`, and those to the left, below and above. Some may be
    /// past the last row.
    #[inline]
    pub fn beside(self, cells: u32) -> [u32; 4] {
        let right = (cells << 1) & !self.first_column;
        let left = (cells & !self.first_column) >> 1;
        [right, left, cells << self.columns, cells >> self.columns]
    }

    /// The free cells that the blank can reach from `blank`.
    #[inline]
    pub fn region(self, occupied: u32, blank: u8) -> u32 {
        let mut region = 1 << blank;
        loop {
            let wider = region | (self.around(region) & !occupied);
            if wider == region {
                return region;
            }
            region = wider;
        }
    }

    /// The regions of the free cells, in the order of their first cells.
    pub fn regions(self, occupied: u32) -> impl Iterator<Item = u32> {
        let mut free = self.all & !occupied;
        std::iter::from_fn(move || {
            let region = self.region(occupied, members(free).next()?);
            free &= !region;
            Some(region)
        })
    }

    /// Every set of that many cells, in numerical order.
    pub fn sets(self, len: usize) -> impl Iterator<Item = u32> {
        // The top bit of the lowest run of ones goes up, and the rest of the run drops to bit 0.
        let next = |&set: &u32| {
            let carried = set + (1 << set.trailing_zeros());
            let dropped = (set ^ carried) >> (set.trailing_zeros() + 2);
            Some(carried | dropped)
        };
        std::iter::successors(Some((1 << len) - 1), next).take_while(move |&set| set <= self.all)
    }

    /// 0 or 1. Every slide leads from a set on one side to a set on the other.
    pub fn side(self, occupied: u32) -> usize {
        (occupied & self.dark).count_ones() as usize % 2
    }

    /// Numbers the cells in pairs of neighbours, along a path that winds through the rows.
    pub fn domino(self, cell: u8) -> u8 {
        let columns = self.columns as u8;
        let row = cell / columns;
        let column = cell % columns;
        let along_row = if row.is_multiple_of(2) { column } else { columns - 1 - column };
        (row * columns + along_row) / 2
    }
}

pub fn members(mut cells: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let cell = cells.trailing_zeros() as u8;
        cells &= cells - 1;
        Some(cell)
    })
}
