//! What one word or character stands for: a tile, the blank, or an odd mark that may be the blank.

use super::tokens::plain;
use crate::{BoardError, tiles};

/// Marks a cell that is no number. The other bits hold its first odd character.
const ODD: u32 = 1 << 31;
/// Stands for every number that is too large for any tile.
const HUGE: u32 = 1 << 24;

/// The character that kept a cell from being a number.
pub fn oddity(cell: u32) -> Option<char> {
    (cell & ODD != 0).then(|| char::from_u32(cell & !ODD)).flatten()
}

/// The cell that one character stands for, with 0 for the blank.
pub fn short_cell(found: char) -> u32 {
    match plain(found) {
        digit @ '0'..='9' => digit as u32 - '0' as u32,
        'x' | 'X' | '_' | '.' | '*' | '-' | '?' => 0,
        _ => ODD | found as u32,
    }
}

/// The cell that a whole word stands for, with 0 for the blank.
#[inline]
pub fn cell(word: &str) -> Result<u32, BoardError> {
    let mut number = 0;
    for found in word.chars() {
        match plain(found).to_digit(10) {
            Some(digit) => number = (number * 10 + digit).min(HUGE),
            None => return unusual_cell(word, found),
        }
    }
    Ok(number)
}

fn unusual_cell(word: &str, found: char) -> Result<u32, BoardError> {
    let is_name = |name: &&str| name.eq_ignore_ascii_case(word);
    if word.chars().all(|c| short_cell(c) == 0) || ["none", "null", "nan"].iter().any(is_name) {
        return Ok(0);
    }
    // NumPy prints a float as `2.` or `2.000e+00`, and a spreadsheet as `2.0`.
    match word.parse::<f32>() {
        Ok(number) if number.is_finite() && number >= 0.0 => {
            let whole = number as u32;
            (whole as f32 == number)
                .then_some(whole.min(HUGE))
                .ok_or(BoardError::Unexpected { found })
        }
        // A longer word must not pass for a hexadecimal digit.
        _ if word.len() > 1 && found.is_ascii_hexdigit() => {
            Ok(ODD | word.chars().find(|c| !c.is_ascii_hexdigit()).unwrap_or('…') as u32)
        }
        _ => Ok(ODD | found as u32),
    }
}

/// The tile that an odd cell is on a hexadecimal 4x4.
pub fn hexadecimal(cell: u32) -> Option<u32> {
    oddity(cell)?.to_digit(16)
}

/// Reads the letters of a hexadecimal 4x4, and takes one odd mark among whole tiles as the blank.
pub fn resolve_odd(cells: &mut [u32]) -> Result<(), BoardError> {
    if cells.len() == 16 && cells.iter().filter_map(|&cell| hexadecimal(cell)).count() > 1 {
        cells.iter_mut().for_each(|cell| *cell = hexadecimal(*cell).unwrap_or(*cell));
    }
    let odd = cells.iter().enumerate().find_map(|(at, &cell)| Some((at, oddity(cell)?)));
    let Some((at, found)) = odd else { return Ok(()) };
    cells[at] = 0;
    if tiles::are_whole(cells) { Ok(()) } else { Err(BoardError::Unexpected { found }) }
}
