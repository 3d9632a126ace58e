//! Shortcuts for what programs write. They accept only what the grammar reads the same way.

use crate::Size;

/// Small numbers, set apart by spaces or commas, in rows of one length.
pub struct Numbers {
    pub tiles: [u8; 16],
    pub cells: usize,
    pub rows: usize,
    /// Bit t is set if t is among them.
    pub seen: u32,
}

/// A board of up to 16 cells: its size, and its tiles followed by zeros.
#[inline]
pub fn read_plain(text: &str, expected: Option<Size>) -> Option<(Size, [u8; 16])> {
    if let Some(tiles) = eight_puzzle(text.as_bytes()) {
        return Size::holding(9, expected.or(Some(Size::EIGHT_PUZZLE))).map(|size| (size, tiles));
    }
    let Numbers { tiles, cells, rows, seen } = numbers(text.as_bytes())?;
    let size = match rows {
        1 if cells == 9 && expected.is_none() => Size::EIGHT_PUZZLE,
        1 => Size::holding(cells, expected)?,
        _ => Size::new(rows, usize::from((cells as u8).checked_div(rows as u8)?)).ok()?,
    };
    let is_whole = seen == (1 << cells) - 1;
    (is_whole && expected.is_none_or(|expected| expected == size)).then_some((size, tiles))
}

/// `283104765`, `2 8 3/1 x 4/7 6 5`, `2,8,3,1,0,4,7,6,5` and their like have fixed places.
#[inline]
fn eight_puzzle(text: &[u8]) -> Option<[u8; 16]> {
    let digits = match *text {
        [a, b, c, d, e, f, g, h, i] => [a, b, c, d, e, f, g, h, i],
        [a, s @ (b' ' | b','), b, t, c, row, d, u, e, v, f, next_row, g, w, h, x, i]
            if [t, u, v, w, x] == [s; 5]
                && row == next_row
                && (row == s || row == b'/' || row == b'\n') =>
        {
            [a, b, c, d, e, f, g, h, i]
        }
        _ => return None,
    };
    let (mut tiles, mut seen) = (0_u128, 0_u32);
    for (cell, digit) in digits.into_iter().enumerate() {
        let tile = if digit == b'x' { 0 } else { digit.wrapping_sub(b'0').min(9) };
        tiles |= u128::from(tile) << (8 * cell);
        seen |= 1 << tile;
    }
    (seen == 0b1_1111_1111).then_some(tiles.to_le_bytes())
}

#[inline]
pub fn numbers(text: &[u8]) -> Option<Numbers> {
    let (mut tiles, mut cells, mut rows, mut seen) = ([0; 16], 0, 0, 0);
    let (mut at, mut row_start, mut width) = (0, 0, 0);
    let digit =
        |at: usize| text.get(at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit < 10);
    while at <= text.len() {
        if let Some(mut tile) = digit(at) {
            at += 1;
            if let Some(units) = digit(at) {
                (tile, at) =
                    ((tile == 1 && digit(at + 1).is_none()).then_some(10 + units)?, at + 1);
            }
            *tiles.get_mut(cells)? = tile;
            (cells, seen) = (cells + 1, seen | 1 << tile);
        }
        match text.get(at) {
            Some(b' ' | b',' | b'\t') => {}
            Some(b'/' | b'\n' | b'[' | b']' | b'(' | b')') | None if cells == row_start => {}
            Some(b'/' | b'\n' | b'[' | b']' | b'(' | b')') | None => {
                width = Some(cells - row_start).filter(|&len| rows == 0 || len == width)?;
                (rows, row_start) = (rows + 1, cells);
            }
            Some(_) => return None,
        }
        at += 1;
    }
    Some(Numbers { tiles, cells, rows, seen })
}
