//! A *class* is a set of occupied cells, and one region of the free cells for the blank to roam.

use slidebase_board::Size;

/// Sets of cells, a bit each, on one size.
#[derive(Clone, Copy, Debug)]
pub struct CellGrid {
    columns: usize,
    all: u32,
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
    fn around(self, cells: u32) -> u32 {
        let right = (cells << 1) & !self.first_column;
        let left = (cells & !self.first_column) >> 1;
        let below = cells << self.columns;
        let above = cells >> self.columns;
        (right | left | below | above) & self.all
    }

    /// The free cells that the blank can reach from `blank`.
    #[inline]
    pub fn region(self, occupied: u16, blank: u8) -> u32 {
        let mut region = 1 << blank;
        loop {
            let wider = region | self.around(region) & !u32::from(occupied);
            if wider == region {
                return region;
            }
            region = wider;
        }
    }

    /// The regions of the free cells, in the order of their first cells.
    pub fn regions(self, occupied: u16) -> impl Iterator<Item = u32> {
        let mut free = self.all & !u32::from(occupied);
        std::iter::from_fn(move || {
            let region = self.region(occupied, members(free).next()?);
            free &= !region;
            Some(region)
        })
    }

    /// Every set of that many cells, in numerical order.
    pub fn sets(self, tiles: usize) -> impl Iterator<Item = u16> {
        (0..=self.all as u16).filter(move |set| set.count_ones() as usize == tiles)
    }

    /// The cells that each slide of a tile into the region goes from and to.
    pub fn slides(self, occupied: u16, region: u32) -> impl Iterator<Item = (u8, u8)> {
        let tiles = members(self.around(region) & u32::from(occupied));
        tiles.flat_map(move |from| {
            members(self.around(1 << from) & region).map(move |to| (from, to))
        })
    }

    /// Whether it takes an odd number of slides to get from one set of cells to another.
    pub fn are_odd_apart(self, one: u16, other: u16) -> bool {
        (u32::from(one ^ other) & self.dark).count_ones() % 2 == 1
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

/// Numbers the classes of each number of tiles from 0.
#[derive(Debug)]
pub struct Classes {
    /// By the occupied cells: three bits for each cell's region, and from bit 48 the first class.
    sets: Box<[u64; 1 << 16]>,
}

impl Classes {
    pub fn new() -> Self {
        Self { sets: bytemuck::zeroed_box() }
    }

    /// Numbers the classes of that many tiles, and returns how many there are.
    pub fn add(&mut self, grid: CellGrid, tiles: usize) -> usize {
        let mut count = 0;
        for set in grid.sets(tiles) {
            let mut entry = (count as u64) << 48;
            for (region, number) in grid.regions(set).zip(0_u64..) {
                for cell in members(region) {
                    entry |= number << (3 * cell);
                }
                count += 1;
            }
            self.sets[usize::from(set)] = entry;
        }
        count
    }

    #[inline(always)]
    pub fn number(&self, occupied: u16, blank: u8) -> u32 {
        let entry = self.sets[usize::from(occupied)];
        let first_class = (entry >> 48) as u32;
        let region = (entry >> (3 * blank)) & 7;
        first_class + region as u32
    }
}
