//! What one word or character stands for: a tile, the blank, or an odd mark that may be the blank.
//!
//! A cell is a `u32`, so that a board is read in the memory that will hold its tiles.

use super::tokens::to_ascii;
use crate::{BoardError, tiles};

/// Marks a cell that is no number. The other bits hold its first odd character.
const ODD: u32 = 1 << 31;
/// Stands for every number that is too large for any tile.
const HUGE: u32 = 1 << 24;

/// The character that kept a cell from being a number.
pub fn odd_character(cell: u32) -> Option<char> {
    if cell & ODD == 0 { None } else { char::from_u32(cell & !ODD) }
}

/// The cell that one character stands for, with 0 for the blank.
pub fn from_character(found: char) -> u32 {
    match to_ascii(found) {
        digit @ '0'..='9' => digit as u32 - '0' as u32,
        'x' | 'X' | '_' | '.' | '*' | '-' | '?' => 0,
        _ => ODD | found as u32,
    }
}

/// The cell that a whole word stands for, with 0 for the blank.
#[inline]
pub fn from_word(word: &str) -> Result<u32, BoardError> {
    let mut number = 0;
    for found in word.chars() {
        match to_ascii(found).to_digit(10) {
            Some(digit) => number = append_digit(number, digit),
            None => return from_unusual_word(word, found),
        }
    }
    Ok(number)
}

fn append_digit(number: u32, digit: u32) -> u32 {
    (number * 10 + digit).min(HUGE)
}

/// `found` is the word's first character that is no digit.
fn from_unusual_word(word: &str, found: char) -> Result<u32, BoardError> {
    let is_blank_marks = word.chars().all(|mark| from_character(mark) == 0);
    let is_blank_name = ["none", "null", "nan"].iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_blank_marks || is_blank_name {
        return Ok(0);
    }
    // NumPy prints a float as `2.` or `2.000e+00`, and a spreadsheet as `2.0`.
    if let Some(Decimal { whole, has_fraction }) = Decimal::parse(word) {
        return if has_fraction { Err(BoardError::Unexpected { found }) } else { Ok(whole) };
    }
    // A longer word must not pass for a hexadecimal digit.
    if word.len() > 1 && found.is_ascii_hexdigit() {
        let other = word.chars().find(|c| !c.is_ascii_hexdigit()).unwrap_or('…');
        return Ok(ODD | other as u32);
    }
    Ok(ODD | found as u32)
}

/// A number, read digit by digit. A float would round a small fraction away.
struct Decimal {
    whole: u32,
    has_fraction: bool,
}

impl Decimal {
    fn parse(word: &str) -> Option<Self> {
        let unsigned = word.strip_prefix('+').unwrap_or(word);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let exponent: i8 = exponent.parse().ok()?;
        let (before, after) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let mut digits = before.bytes().chain(after.bytes());
        let has_digits = !before.is_empty() || !after.is_empty();
        if !has_digits || !digits.clone().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let mut whole = 0;
        for _ in 0..before.len().saturating_add_signed(exponent.into()) {
            let digit = digits.next().unwrap_or(b'0') - b'0';
            whole = append_digit(whole, digit.into());
        }
        Some(Self { whole, has_fraction: digits.any(|digit| digit != b'0') })
    }
}

/// The tile that an odd cell is on a hexadecimal 4x4.
pub fn hexadecimal(cell: u32) -> Option<u32> {
    odd_character(cell)?.to_digit(16)
}

/// Reads the letters of a hexadecimal 4x4, and takes one odd mark among whole tiles as the blank.
pub fn resolve_odd(cells: &mut [u32]) -> Result<(), BoardError> {
    if cells.len() == 16 && cells.iter().filter_map(|&cell| hexadecimal(cell)).count() > 1 {
        for cell in cells.iter_mut() {
            *cell = hexadecimal(*cell).unwrap_or(*cell);
        }
    }
    for index in 0..cells.len() {
        let Some(found) = odd_character(cells[index]) else { continue };
        cells[index] = 0;
        if !tiles::are_whole(cells) {
            return Err(BoardError::Unexpected { found });
        }
    }
    Ok(())
}
