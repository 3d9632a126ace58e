//! A table index that follows moves without ranking the board again.
//!
//! The Cantor rank of the tiles is a number in the factorial base: each tile's digit counts the
//! smaller tiles after it. A sideways move leaves the tiles' order alone. An up or down move
//! rotates `columns` neighbouring tiles, and their new digits depend only on their old ones.

use crate::shape::FACTORIAL;
use crate::{Move, Shape, TableId};

/// A place in a table, which steps to its neighbours in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// Four bits a digit; digit k has the weight k!.
    digits: u64,
    /// Twice the index, plus the bit that the index drops.
    rank: u32,
    blank: u8,
    table: TableId,
}

impl Cursor {
    /// The cursor at `index`, or `None` past the table's end.
    #[inline]
    pub fn at(table: TableId, index: usize) -> Option<Self> {
        let tiles = table.shape.cells() - 1;
        let rank = (index < table.shape.boards()).then(|| index as u32 * 2)?;
        let (mut digits, mut rest) = (0, rank);
        for place in 0..tiles as u32 {
            digits |= u64::from(rest % (place + 1)) << (4 * place);
            rest /= place + 1;
        }
        let even = Self { digits, rank, blank: rest as u8, table };
        let twin = Self { digits: digits | 1 << 4, rank: rank + 1, ..even };
        Some(if even.is_solvable() { even } else { twin })
    }

    /// Ranks the tiles that `tile_in` gives for the table's cells. `None` if they are unsolvable.
    #[inline]
    pub(crate) fn of(table: TableId, tile_in: impl Fn(usize) -> u8) -> Option<Self> {
        // Nibble t counts the tiles smaller than t that have been met, going backwards.
        let mut smaller = 0_u64;
        let (mut digits, mut rank, mut blank, mut place) = (0, 0, 0, 0);
        for cell in (0..table.shape.cells()).rev() {
            let tile = tile_in(cell);
            let digit = smaller >> (4 * tile) & 15;
            digits |= digit << (4 * place);
            rank += digit as u32 * FACTORIAL[place % 16];
            smaller += ABOVE[usize::from(tile % 16)];
            place += usize::from(tile != 0);
            blank = if tile == 0 { cell as u8 } else { blank };
        }
        rank += u32::from(blank) * FACTORIAL[place % 16];
        Some(Self { digits, rank, blank, table }).filter(Self::is_solvable)
    }

    /// The index into the table's planes.
    #[inline]
    pub const fn index(self) -> usize {
        self.rank as usize / 2
    }

    /// The cursor after a move on the table's own shape, or `None` if the blank would leave it.
    #[inline]
    #[must_use]
    pub fn after(self, step: Move) -> Option<Self> {
        let shape = self.table.shape;
        let (columns, tiles) = (shape.columns(), shape.cells() - 1);
        let blank = shape.neighbour(self.blank.into(), step)?;
        let mut next = Self { blank: blank as u8, ..self };
        next.rank =
            self.rank + blank as u32 * FACTORIAL[tiles] - u32::from(self.blank) * FACTORIAL[tiles];
        match step {
            Move::Up => (1..columns).for_each(|i| next.swap(tiles - 1 - blank - i)),
            Move::Down => (0..columns - 1).for_each(|i| next.swap(tiles - blank + i)),
            Move::Left | Move::Right => {}
        }
        Some(next)
    }

    #[inline]
    fn swap(&mut self, place: usize) {
        let (low, high) = (self.digits >> (4 * place) & 15, self.digits >> (4 * place + 4) & 15);
        let (new_high, new_low) = if high > low { (low, high - 1) } else { (low + 1, high) };
        self.digits ^= ((high ^ new_high) << 4 | low ^ new_low) << (4 * place);
        let value = |h: u64, l: u64| h as u32 * FACTORIAL[place + 1] + l as u32 * FACTORIAL[place];
        self.rank = self.rank - value(high, low) + value(new_high, new_low);
    }

    /// The tiles on the table's own shape, in reading order.
    pub(crate) fn tiles(self) -> [u8; Shape::MAX_CELLS] {
        let mut tiles = [0; Shape::MAX_CELLS];
        let mut unused = 0xBA9_8765_4321_u64;
        let cells = (0..self.table.shape.cells()).filter(|&cell| cell != self.blank.into());
        for (cell, place) in cells.zip((0..self.table.shape.cells() - 1).rev()) {
            let shift = 4 * (self.digits >> (4 * place) & 15);
            tiles[cell] = (unused >> shift & 15) as u8;
            let below = (1 << shift) - 1;
            unused = unused & below | unused >> 4 & !below;
        }
        tiles
    }

    /// The digits add up to the number of inversions. Three columns keep its parity, and two
    /// columns flip it with each row that the blank crosses.
    #[inline]
    fn is_solvable(&self) -> bool {
        let odd_digits = (self.digits & ONES).wrapping_mul(ONES) >> 60;
        let narrow = self.table.shape.columns() == 2;
        let rows_crossed = if narrow { (self.blank ^ self.table.blank) / 2 } else { 0 };
        (odd_digits as u8 ^ rows_crossed) & 1 == 0
    }
}

const ONES: u64 = 0x1111_1111_1111_1111;

/// `ABOVE[t]` has a 1 in each nibble above nibble t. The blank counts for nothing.
const ABOVE: [u64; 16] = {
    let mut table = [0; 16];
    let mut tile = 1;
    while tile < Shape::MAX_CELLS {
        table[tile] = ONES << (4 * tile + 4);
        tile += 1;
    }
    table
};
