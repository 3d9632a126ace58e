//! Shortcuts for what programs write. They accept only what the grammar reads the same way.

use core::hint::select_unpredictable;

use crate::Size;

/// A board of up to 16 cells: its size, and its tiles followed by zeros.
#[inline(always)]
pub fn read_plain(text: &str, expected: Option<Size>) -> Option<(Size, [u8; 16])> {
    if let Some(tiles) = read_eight_puzzle(text.as_bytes()) {
        let size = expected.unwrap_or(Size::EIGHT_PUZZLE);
        return (size.cells() == 9).then_some((size, tiles));
    }
    if let Some((size, tiles)) = read_twelve_cells(text.as_bytes()) {
        return expected.is_none_or(|expected| expected == size).then_some((size, tiles));
    }
    let PlainNumbers { tiles, cells, rows, columns, seen } = PlainNumbers::read(text.as_bytes())?;
    let size = match rows {
        1 if cells == 9 && expected.is_none() => Size::EIGHT_PUZZLE,
        1 => Size::holding(cells, expected)?,
        _ => Size::new(rows, columns).ok()?,
    };
    let is_whole = seen == (1 << cells) - 1;
    let is_expected = expected.is_none_or(|expected| expected == size);
    (is_whole && is_expected).then_some((size, tiles))
}

/// `283104765`, `2 8 3/1 x 4/7 6 5`, `3x3:2,8,3,1,0,4,7,6,5` and their like have fixed places.
#[inline(always)]
fn read_eight_puzzle(text: &[u8]) -> Option<[u8; 16]> {
    // A game ID starts with its size.
    let text = text.strip_prefix(b"3x3:").unwrap_or(text);
    let digits: [u8; 9] = match <&[u8; 17]>::try_from(text) {
        Ok(spaced) if has_usual_separators(spaced) => core::array::from_fn(|cell| spaced[2 * cell]),
        _ => text.try_into().ok()?,
    };
    // The tiles are gathered in a register, since reading back single bytes would stall.
    let mut tiles = 0_u128;
    let mut seen = 0_u32;
    for (cell, digit) in digits.into_iter().enumerate() {
        let tile = if digit == b'x' { 0 } else { digit.wrapping_sub(b'0').min(9) };
        tiles |= u128::from(tile) << (8 * cell);
        seen |= 1 << tile;
    }
    (seen == 0b1_1111_1111).then_some(tiles.to_le_bytes())
}

#[inline(always)]
fn has_usual_separators(text: &[u8; 17]) -> bool {
    let cell_end = text[1];
    let row_end = text[5];
    let are_cells_apart = matches!(cell_end, b' ' | b',' | b'\n')
        && [text[3], text[7], text[9], text[13], text[15]] == [cell_end; 5];
    let is_row_end = row_end == cell_end || cell_end != b'\n' && matches!(row_end, b'/' | b'\n');
    are_cells_apart && is_row_end && text[11] == row_end
}

/// Twelve cells as slidebase writes them, as in `4 2 10 8/7 3 1 5/0 9 6 11`.
#[inline(always)]
fn read_twelve_cells(text: &[u8]) -> Option<(Size, [u8; 16])> {
    const LEN: usize = 25;
    /// What follows each cell, and the columns that this makes.
    const LAYOUTS: [(&[u8; 12], usize); 4] =
        [(b"   /   /   /", 4), (b"  /  /  /  /", 3), (b"     /     /", 6), (b" / / / / / /", 2)];

    // With room for two digits in every cell, the unrolled loop needs no bounds checks.
    let mut padded = [b'/'; 3 * 12];
    padded[..LEN].copy_from_slice(<&[u8; LEN]>::try_from(text).ok()?);
    let mut tiles = [0; 16];
    let mut separators = [0; 12];
    let mut seen = 0_u32;
    let mut offset = 0;
    for cell in 0..12 {
        let digits = [padded[offset], padded[offset + 1]];
        // Separators come before digits in ASCII. A branch on this would be mispredicted.
        let has_two_digits = digits[1] >= b'0';
        let as_one_digit = u16::from(digits[0]).wrapping_sub(b'0'.into());
        let as_two_digits =
            u16::from_be_bytes(digits).wrapping_sub(u16::from_be_bytes(*b"10") - 10);
        let tile = select_unpredictable(has_two_digits, as_two_digits, as_one_digit);
        tiles[cell] = tile as u8;
        seen |= 1 << tile.min(12);
        offset += 2 + usize::from(has_two_digits);
        separators[cell] = padded[offset - 1];
    }
    // The length leaves room for two tiles of two digits. Those are 10 and 11, so the rest are digits.
    if offset != LEN + 1 || seen != 0b1111_1111_1111 {
        return None;
    }
    let &(_, columns) = LAYOUTS.iter().find(|(layout, _)| **layout == separators)?;
    Some((Size::new(12 / columns, columns).ok()?, tiles))
}

/// Up to 16 numbers below 20, set apart by spaces or commas, in rows of one length.
#[derive(Default)]
pub struct PlainNumbers {
    pub tiles: [u8; 16],
    pub cells: usize,
    pub rows: usize,
    columns: usize,
    /// Bit t is set if t is among them.
    pub seen: u32,
}

impl PlainNumbers {
    #[inline(always)]
    pub fn read(text: &[u8]) -> Option<Self> {
        let digit_at = |offset: usize| {
            let digit = text.get(offset)?.wrapping_sub(b'0');
            (digit < 10).then_some(digit)
        };
        let mut numbers = Self::default();
        let mut offset = 0;
        let mut row_start = 0;
        while offset <= text.len() {
            if let Some(mut tile) = digit_at(offset) {
                offset += 1;
                if let Some(units) = digit_at(offset) {
                    offset += 1;
                    if tile != 1 || digit_at(offset).is_some() {
                        return None;
                    }
                    tile = 10 + units;
                }
                *numbers.tiles.get_mut(numbers.cells)? = tile;
                numbers.cells += 1;
                numbers.seen |= 1 << tile;
            }
            match text.get(offset) {
                Some(b' ' | b',' | b'\t') => {}
                Some(b'/' | b'\n' | b'[' | b']' | b'(' | b')') | None => {
                    numbers.end_row(numbers.cells - row_start)?;
                    row_start = numbers.cells;
                }
                Some(_) => return None,
            }
            offset += 1;
        }
        Some(numbers)
    }

    /// `None` if the row has another length than the ones before.
    #[inline(always)]
    fn end_row(&mut self, len: usize) -> Option<()> {
        if len == 0 {
            return Some(());
        }
        if self.rows > 0 && len != self.columns {
            return None;
        }
        self.columns = len;
        self.rows += 1;
        Some(())
    }
}
