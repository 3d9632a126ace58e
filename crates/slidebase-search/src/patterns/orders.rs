//! The order of a pattern's tiles as they are read, by its Cantor rank.
//!
//! A tile's *place* is its number in that order. Its *digit* counts the smaller tiles after it.

use slidebase_cpu::prefetch;

/// A pattern has at most this many tiles.
pub const MOST_TILES: usize = 8;

/// What each slide does to each order. A tile that goes up or down passes a few others.
#[derive(Debug)]
pub struct Reorderings {
    /// The number of orders.
    pub orders: usize,
    /// By a tile's old place and then its new one, that slide's column. Column 0 changes nothing.
    columns: [u8; MOST_TILES * MOST_TILES],
    row_len: u32,
    /// A row of new ranks for each old one, so that all of an order's are fetched together.
    ranks: Vec<u16>,
}

impl Reorderings {
    /// A tile passes fewer others than the board's `width`.
    pub fn new(tiles: usize, width: usize) -> Self {
        let orders = factorial(tiles);
        let swaps: Vec<Vec<u16>> = (1..tiles).map(|place| swaps(tiles, place - 1)).collect();
        let mut columns = [0; _];
        // Each slide is an earlier one and then a swap of two neighbours.
        let mut slides: Vec<(usize, &[u16])> = Vec::new();
        for passed in 1..width.min(tiles) {
            for first in 0..tiles - passed {
                let last = first + passed;
                for (old_place, last_passed, new_place) in
                    [(first, last - 1, last), (last, first + 1, first)]
                {
                    let earlier = columns[old_place * MOST_TILES + last_passed];
                    slides.push((usize::from(earlier), &swaps[last_passed.min(new_place)]));
                    columns[old_place * MOST_TILES + new_place] = slides.len() as u8;
                }
            }
        }
        let row_len = 1 + slides.len();
        let mut ranks = vec![0; orders * row_len];
        for (rank, row) in ranks.chunks_mut(row_len).enumerate() {
            row[0] = rank as u16;
            for (index, &(earlier, swap)) in slides.iter().enumerate() {
                row[index + 1] = swap[usize::from(row[earlier])];
            }
        }
        Self { orders, columns, row_len: row_len as u32, ranks }
    }

    /// The new rank for each old one, when the tile at one place goes to another. It is empty if no
    /// slide does that, or if it changes nothing.
    pub fn new_ranks(&self, old_place: usize, new_place: usize) -> Vec<u16> {
        match usize::from(self.columns[old_place * MOST_TILES + new_place]) {
            0 => Vec::new(),
            column => self.ranks.chunks(self.row_len as usize).map(|row| row[column]).collect(),
        }
    }

    /// Where the new rank is. It starts to bring that into the cache.
    #[inline(always)]
    pub fn find(&self, rank: u16, old_place: u32, new_place: u32) -> u32 {
        let slide = old_place as usize * MOST_TILES + new_place as usize;
        let column = self.columns[slide % self.columns.len()];
        let found = u32::from(rank) * self.row_len + u32::from(column);
        prefetch(&self.ranks, found as usize);
        found
    }

    #[inline(always)]
    pub fn new_rank(&self, found: u32) -> u16 {
        self.ranks[found as usize]
    }
}

/// The new rank for each old one, when the tiles at `place` and the next change places.
fn swaps(tiles: usize, place: usize) -> Vec<u16> {
    let first_radix = tiles - place;
    let second_radix = first_radix - 1;
    let unit = factorial(second_radix - 1);
    let mut ranks = Vec::with_capacity(factorial(tiles));
    for first in 0..first_radix {
        for second in 0..second_radix {
            // The larger of the two tiles gains or loses one smaller tile after it.
            let swapped = if first > second { [second, first - 1] } else { [second + 1, first] };
            let run = (swapped[0] * second_radix + swapped[1]) * unit;
            ranks.extend(run as u16..(run + unit) as u16);
        }
    }
    // The earlier digits do not change, so the same happens for each value of theirs.
    let period = ranks.len();
    for rank in period..factorial(tiles) {
        ranks.push(ranks[rank - period] + period as u16);
    }
    ranks
}

/// The rank of an order of different names.
pub fn rank(names: &[u8]) -> u16 {
    let mut rank = 0;
    for (place, name) in names.iter().enumerate() {
        let digit = names[place..].iter().filter(|later| *later < name).count();
        rank = rank * (names.len() - place) + digit;
    }
    rank as u16
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}
