//! Where each entry of a set of pattern tables is: by pattern, then class, then the tiles' order.

use std::ops::Range;

use super::classes::{CellGrid, Classes};
use super::{Layout, Placement};

#[derive(Debug)]
pub struct Index {
    pub layout: Layout,
    pub grid: CellGrid,
    pub classes: Classes,
    pub patterns: Vec<PatternIndex>,
}

/// One pattern's share of the tables.
#[derive(Debug)]
pub struct PatternIndex {
    /// A bit for each cell where one of its tiles belongs.
    pub homes: u16,
    pub tiles: usize,
    pub classes: usize,
    /// The 64-bit words before its table.
    pub start: usize,
    /// The words of each class.
    pub stride: usize,
    pub ranks: Ranks,
}

impl Index {
    pub fn new(layout: Layout) -> Self {
        let grid = CellGrid::of(layout.size);
        let mut classes = Classes::new();
        let mut patterns: Vec<PatternIndex> = Vec::new();
        for homes in layout.patterns() {
            let tiles = homes.count_ones() as usize;
            // Patterns of one size share their classes.
            let class_count = match patterns.iter().find(|earlier| earlier.tiles == tiles) {
                Some(earlier) => earlier.classes,
                None => classes.add(grid, tiles),
            };
            patterns.push(PatternIndex {
                homes,
                tiles,
                classes: class_count,
                start: patterns.iter().map(PatternIndex::words).sum(),
                stride: factorial(tiles).div_ceil(64),
                ranks: Ranks::new(tiles),
            });
        }
        Self { layout, grid, classes, patterns }
    }

    pub fn words(&self) -> usize {
        self.patterns.iter().map(PatternIndex::words).sum()
    }

    #[cfg(feature = "files")]
    pub fn entries(&self) -> usize {
        self.patterns.iter().map(|pattern| pattern.classes * factorial(pattern.tiles)).sum()
    }
}

impl PatternIndex {
    pub fn words(&self) -> usize {
        self.classes * self.stride
    }

    /// Every tile at home.
    pub fn goal(&self) -> Placement {
        let own_cells: [usize; 16] = std::array::from_fn(|cell| cell);
        Placement::of(self.homes, &own_cells)
    }
}

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The Cantor rank of an order of tiles, in two lookups: one for each four tiles, of three bits.
///
/// A tile's digit counts the smaller tiles after it. The last four tiles show theirs among
/// themselves. So do the first four: every smaller tile that is not before one is after it.
#[derive(Debug)]
pub struct Ranks(Box<[[u16; 1 << 12]; 2]>);

impl Ranks {
    fn new(tiles: usize) -> Self {
        let mut halves: Box<[[u16; 1 << 12]; 2]> = bytemuck::zeroed_box();
        for four_tiles in 0..1_usize << 12 {
            let tile_at = |place: usize| (four_tiles >> (3 * (place % 4))) & 7;
            for place in 0..tiles {
                let smaller_among = |others: Range<usize>| {
                    others.filter(|&other| tile_at(other) < tile_at(place)).count()
                };
                let digit = if place < 4 {
                    tile_at(place).saturating_sub(smaller_among(0..place))
                } else {
                    smaller_among(place..tiles)
                };
                halves[place / 4][four_tiles] += (digit * factorial(tiles - 1 - place)) as u16;
            }
        }
        Self(halves)
    }

    #[inline(always)]
    pub fn of(&self, order: u32) -> u32 {
        let first_four = order as usize & 0xFFF;
        let last_four = (order as usize >> 12) & 0xFFF;
        u32::from(self.0[0][first_four]) + u32::from(self.0[1][last_four])
    }
}

/// Every order of that many tiles, by rank.
pub fn orders(tiles: usize) -> Vec<u32> {
    let mut orders = vec![0];
    for len in 0..tiles as u32 {
        let shorter = std::mem::take(&mut orders);
        for first in 0..=len {
            orders.extend(shorter.iter().map(|&rest| prepend(first, rest, len)));
        }
    }
    orders
}

/// Puts a tile before an order of `len` others. Their names go up, unless they are below its own.
fn prepend(first: u32, rest: u32, len: u32) -> u32 {
    let mut order = first;
    for place in 0..len {
        let tile = (rest >> (3 * place)) & 7;
        let renamed = tile + u32::from(tile >= first);
        order |= renamed << (3 * (place + 1));
    }
    order
}
