//! A table index that follows moves without ranking the board again.
//!
//! The Cantor rank of the tiles is a number in the factorial base: each tile's digit counts the
//! smaller tiles after it. A sideways move leaves the tiles' order alone, and an up or down move
//! is a [`Rotation`] of `columns` neighbouring tiles.
//!
//! A tile's *place* is the number of tiles after it. Lists of tiles or digits are the nibbles of a
//! `u64`, by place. Nothing here branches on a board, since no processor could predict it.
//!
//! ```text
//! board  1 2 3/4 0 6/7 5 8    cells   0x123406758   the blank is in cell 4
//! tiles  1 2 3 4 6 7 5 8      digits  0x00001100    rank = 4 * 8! + 1 * 3! + 1 * 2!
//! down:  1 2 3 4 5 6 7 8      digits  0x00000000    rank = 7 * 8!; only places 1 to 3 changed
//! ```

use core::hint::select_unpredictable as select;

use crate::rotation::{Rotation, rotation};
use crate::{Board, Metric, Move, Size, TableId};

const ONES: u64 = 0x1111_1111_1111_1111;

/// `FACTORIAL[k]` is k!, padded with zeros so that lookups need no bounds check.
const FACTORIAL: [u32; 18] = [
    1,
    1,
    2,
    6,
    24,
    120,
    720,
    5040,
    40_320,
    362_880,
    3_628_800,
    39_916_800,
    479_001_600,
    0,
    0,
    0,
    0,
    0,
];

/// A position in a table, which steps to its neighbours in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The digit at place k has the weight k!.
    digits: u64,
    /// Twice the index, plus the bit that the index drops.
    rank: u32,
    blank: u32,
    table: TableId,
}

impl Cursor {
    /// The cursor at `index`, or `None` past the table's end.
    #[inline]
    pub fn at(table: TableId, index: usize) -> Option<Self> {
        if index >= table.boards() {
            return None;
        }
        let rank = index as u32 * 2;
        let mut digits = 0;
        let mut rest = rank;
        // A fixed count unrolls, and then every divisor is a constant.
        for place in 0..Board::MAX_CELLS as u32 - 1 {
            if place + 1 < table.shape.cells() as u32 {
                digits |= u64::from(rest % (place + 1)) << (4 * place);
                rest /= place + 1;
            }
        }
        let even = Self { digits, rank, blank: rest, table };
        // The next rank has the last two tiles swapped, so just one of the two is solvable.
        let odd = Self { digits: digits | (1 << 4), rank: rank + 1, ..even };
        Some(select(even.is_solvable(), even, odd))
    }

    /// Ranks a board given as nibbles, the last cell lowest. `None` if it is unsolvable.
    #[inline(always)]
    pub(crate) fn of(table: TableId, cells: u64) -> Option<Self> {
        let last = table.shape.cells() as u32 - 1;
        // Taking one from every nibble borrows first at the blank's, and so turns on its top bit:
        // 0x..406758 - 0x..111111 is 0x..2F5647, whose F marks the blank, with 4 cells after it.
        let borrows = cells.wrapping_sub(ONES) & !cells & (ONES << 3);
        let after_blank = borrows.trailing_zeros() / 4;
        let tiles = without_nibble(cells, after_blank);
        let blank = last - after_blank;
        // Nibble t counts the tiles smaller than t at the places so far. Passing tile 5 adds
        // 0x..11000000, which is one in each nibble from 6 up.
        let mut smaller = 0_u64;
        let mut digits = 0;
        let mut rank = blank * weight(last);
        for place in 0..last {
            let tile = nibble(tiles, place);
            let digit = nibble(smaller, tile);
            smaller += ONES << 4 << (4 * tile);
            digits |= u64::from(digit) << (4 * place);
            rank += digit * weight(place);
        }
        let cursor = Self { digits, rank, blank, table };
        cursor.is_solvable().then_some(cursor)
    }

    /// The index into the table's planes.
    #[inline]
    pub const fn index(self) -> usize {
        self.rank as usize / 2
    }

    /// The cursor after a move on the table's own shape, or `None` if the blank would leave it.
    #[inline(always)]
    #[must_use]
    pub fn after(self, step: Move) -> Option<Self> {
        // The same work twice, so that the 3x3's is compiled with its sizes as constants.
        match self.table.shape {
            Size::EIGHT_PUZZLE => {
                let table = self.table.with_constant_shape(Size::EIGHT_PUZZLE);
                Self { table, ..self }.stepped(step)
            }
            _ => self.stepped(step),
        }
    }

    #[inline(always)]
    fn stepped(self, step: Move) -> Option<Self> {
        if self.exits() & step.bit() == 0 {
            return None;
        }
        let shape = self.table.shape;
        let last = shape.cells() as u32 - 1;
        let columns = shape.columns() as u32;
        // Both rotations are worked out while the processor still waits to read `step`.
        let after_blank = last - self.blank;
        let up = self.rotated(Move::Up, after_blank);
        let down = self.rotated(Move::Down, after_blank.wrapping_sub(columns));
        let is_up = step == Move::Up;
        let is_down = step == Move::Down;
        let digits = select(is_up, up.digits, select(is_down, down.digits, self.digits));
        let rank = select(is_up, up.rank, select(is_down, down.rank, self.rank));

        // How far each move takes the blank, a byte each. A shift picks one without a load.
        let offsets = [-(columns as i8), columns as i8, -1, 1].map(i8::cast_unsigned);
        let offset = i32::from((u32::from_le_bytes(offsets) >> (8 * step as u32)) as i8);
        let rank = rank.wrapping_add_signed(offset * weight(last) as i32);
        Some(Self { digits, rank, blank: self.blank.wrapping_add_signed(offset), ..self })
    }

    /// Where one move in `metric` can end, going one way: the shortest slide first.
    #[inline(always)]
    pub fn slides(mut self, step: Move, metric: Metric) -> impl Iterator<Item = Self> {
        (0..metric.reach()).map_while(move |_| {
            self = self.after(step)?;
            Some(self)
        })
    }

    /// The [bits](Move::bit) of the moves that keep the blank on the board: u 1, d 2, l 4, r 8.
    ///
    /// Each mask has a nibble for each cell, the first lowest. On the 3x3, up is 0x111_111_000,
    /// down is 0x000_222_222, and each row's 0x4C8 says right only, both ways, left only.
    #[inline(always)]
    pub(crate) fn exits(self) -> u32 {
        let cells = self.table.shape.cells();
        let columns = self.table.shape.columns();
        let all = ONES >> (64 - 4 * cells);
        let up = all << (4 * columns);
        let down = (all >> (4 * columns)) << 1;
        let sideways = if columns == 2 { 0x4848_4848_4848 } else { 0x4C84_C84C_84C8 };
        nibble(up | down | sideways, self.blank)
    }

    /// Rotates the tiles from `place` up. Off the board the result is nonsense, and goes unused.
    #[inline(always)]
    fn rotated(self, step: Move, place: u32) -> Self {
        let columns = self.table.shape.columns() as u32;
        let place = place % 16;
        let Rotation { changes, packed } = rotation(columns, step, self.digits >> (4 * place));
        let mut rank = self.rank;
        for (above, change) in changes.into_iter().enumerate() {
            let weight = FACTORIAL[place as usize + above];
            rank = rank.wrapping_add((change as u32).wrapping_mul(weight));
        }
        let digits = self.digits.wrapping_add((packed as u64) << (4 * place));
        Self { digits, rank, ..self }
    }

    /// The board as [`of`](Self::of) takes it.
    #[inline]
    pub(crate) fn cells(self) -> u64 {
        let last = self.table.shape.cells() as u32 - 1;
        let mut tiles = 0;
        // A digit says which of the tiles that are left comes next, from the smallest.
        let mut unused = 0xBA9_8765_4321;
        for place in (0..last).rev() {
            let digit = nibble(self.digits, place);
            tiles = (tiles << 4) | u64::from(nibble(unused, digit));
            unused = without_nibble(unused, digit);
        }
        let after_blank = (1 << (4 * (last - self.blank))) - 1;
        (tiles & after_blank) | ((tiles & !after_blank) << 4)
    }

    /// The digits add up to the number of inversions. Three columns keep its parity, and two
    /// columns flip it with each row that the blank crosses. Multiplying by `ONES` adds all the
    /// nibbles into the top one.
    #[inline]
    fn is_solvable(&self) -> bool {
        let odd_digits = (self.digits & ONES).wrapping_mul(ONES) >> 60;
        let narrow = self.table.shape.columns() == 2;
        let rows_crossed = if narrow { (self.blank ^ u32::from(self.table.blank)) / 2 } else { 0 };
        (odd_digits as u32 ^ rows_crossed) & 1 == 0
    }
}

#[inline(always)]
fn nibble(list: u64, place: u32) -> u32 {
    (list >> (4 * place)) as u32 & 15
}

#[inline(always)]
fn without_nibble(list: u64, place: u32) -> u64 {
    let below = (1 << (4 * place)) - 1;
    (list & below) | ((list >> 4) & !below)
}

#[inline(always)]
fn weight(place: u32) -> u32 {
    FACTORIAL[place as usize % 16]
}
