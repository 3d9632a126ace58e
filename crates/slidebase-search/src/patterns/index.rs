//! Where each entry of a set of pattern tables is: by pattern, then class, then the tiles' order.

use super::classes::{Cells, Classes};
use super::{Layout, Placement};

#[derive(Debug)]
pub struct Index {
    pub layout: Layout,
    pub cells: Cells,
    pub classes: Classes,
    pub parts: Vec<Part>,
}

/// One pattern's share of the tables.
#[derive(Debug)]
pub struct Part {
    pub homes: u16,
    pub tiles: usize,
    pub classes: usize,
    /// Where it starts, and the room for each class, in 64-bit words.
    pub start: usize,
    pub stride: usize,
    pub ranks: Ranks,
}

impl Index {
    pub fn new(layout: Layout) -> Self {
        let (cells, mut classes) = (Cells::of(layout.size), Classes::new());
        let mut parts: Vec<Part> = Vec::new();
        for homes in layout.patterns() {
            let tiles = homes.count_ones() as usize;
            let known = parts.iter().find(|part| part.tiles == tiles).map(|part| part.classes);
            parts.push(Part {
                homes,
                tiles,
                classes: known.unwrap_or_else(|| classes.add(cells, tiles)),
                start: parts.iter().map(Part::words).sum(),
                stride: factorial(tiles).div_ceil(64),
                ranks: Ranks::new(tiles),
            });
        }
        Self { layout, cells, classes, parts }
    }

    pub fn words(&self) -> usize {
        self.parts.iter().map(Part::words).sum()
    }
}

impl Part {
    pub fn words(&self) -> usize {
        self.classes * self.stride
    }

    /// Every tile at home.
    pub fn goal(&self) -> Placement {
        Placement::of(self.homes, &std::array::from_fn::<_, 16, _>(|cell| cell))
    }
}

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The Cantor rank of an order of tiles, in two lookups.
///
/// A tile's digit counts the smaller tiles after it. The last four tiles show theirs among
/// themselves. So do the first four: every smaller tile that is not before one is after it.
#[derive(Debug)]
pub struct Ranks(Box<[[u16; 1 << 12]; 2]>);

impl Ranks {
    fn new(tiles: usize) -> Self {
        let mut halves: Box<[[u16; 1 << 12]; 2]> = bytemuck::zeroed_box();
        for four in 0..1_usize << 12 {
            let tile = |at: usize| four >> (3 * (at % 4)) & 7;
            for at in 0..tiles {
                let smaller = |others: std::ops::Range<usize>| {
                    others.filter(|&it| tile(it) < tile(at)).count()
                };
                let digit = if at < 4 {
                    tile(at).saturating_sub(smaller(0..at))
                } else {
                    smaller(at..tiles)
                };
                halves[at / 4][four] += (digit * factorial(tiles - 1 - at)) as u16;
            }
        }
        Self(halves)
    }

    #[inline(always)]
    pub fn of(&self, order: u32) -> u32 {
        u32::from(self.0[0][order as usize & 0xFFF])
            + u32::from(self.0[1][order as usize >> 12 & 0xFFF])
    }
}

/// Every order of that many tiles, by rank.
pub fn orders(tiles: usize) -> Vec<u32> {
    (0..tiles as u32).fold(vec![0], |shorter, len| {
        // A new first tile pushes up the names that are not below its own.
        let behind = |first: u32, rest: u32| {
            let renamed =
                (0..len).map(|at| rest >> (3 * at) & 7).map(|it| it + u32::from(it >= first));
            renamed.zip(1..).fold(first, |order, (tile, at)| order | tile << (3 * at))
        };
        (0..=len).flat_map(|first| shorter.iter().map(move |&rest| behind(first, rest))).collect()
    })
}
