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
    match decimal(word) {
        Some((whole, false)) => Ok(whole),
        Some((_, true)) => Err(BoardError::Unexpected { found }),
        // A longer word must not pass for a hexadecimal digit.
        _ if word.len() > 1 && found.is_ascii_hexdigit() => {
            Ok(ODD | word.chars().find(|c| !c.is_ascii_hexdigit()).unwrap_or('…') as u32)
        }
        _ => Ok(ODD | found as u32),
    }
}

/// A decimal's whole part, and whether it has a fraction. A float would round a small one away.
fn decimal(word: &str) -> Option<(u32, bool)> {
    let unsigned = word.strip_prefix('+').unwrap_or(word);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (before, after) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut digits = before.bytes().chain(after.bytes());
    if digits.clone().count() == 0 || !digits.clone().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let point = before.len().saturating_add_signed(exponent.parse::<i8>().ok()?.into());
    let whole = (0..point).map(|_| digits.next().map_or(0, |digit| u32::from(digit - b'0')));
    let whole = whole.fold(0, |number, digit| (number * 10 + digit).min(HUGE));
    Some((whole, digits.any(|digit| digit != b'0')))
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
