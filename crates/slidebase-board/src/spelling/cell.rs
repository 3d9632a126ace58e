//! What one word or character stands for: a tile, the blank, or an odd mark that may be the blank.
//!
//! A cell is a `u32`, so that a board is read in the memory that will hold its tiles.

use super::tokens::to_ascii;
use crate::BoardError;

/// Marks a cell that is no number. The low bits hold its first odd character.
const ODD: u32 = 1 << 31;
/// Marks an odd cell of several characters, which must not pass for a letter.
const WORD: u32 = 1 << 29;
/// A usual mark for the blank. Unlike 0, it cannot be a tile.
pub const MARK: u32 = 1 << 28;
/// The mark `x`, which is also a letter.
const X_MARK: u32 = MARK + 1;
/// The mark `?`, which in a goal takes any tile.
pub const ANY: u32 = MARK + 2;
/// Stands for every number that is too large for any tile.
const HUGE: u32 = 1 << 24;

pub fn is_mark(cell: u32) -> bool {
    matches!(cell, MARK | X_MARK | ANY)
}

pub fn is_blank(cell: u32) -> bool {
    cell == 0 || is_mark(cell)
}

pub fn is_number(cell: u32) -> bool {
    cell <= HUGE
}

/// The character that kept a cell from being a number.
pub fn odd_character(cell: u32) -> Option<char> {
    if cell & ODD == 0 { None } else { char::from_u32(cell & !(ODD | WORD)) }
}

/// The place of a letter in the alphabet, from 1.
pub fn letter(cell: u32) -> Option<u32> {
    let character = if cell == X_MARK { 'x' } else { char::from_u32(cell ^ ODD)? };
    Some(character.to_digit(36)? - 9)
}

/// The tile that a letter is on a hexadecimal 4x4.
pub fn hexadecimal(cell: u32) -> Option<u32> {
    letter(cell).map(|place| place + 9).filter(|&tile| tile < 16)
}

/// The cell that one character stands for.
pub fn from_character(found: char) -> u32 {
    match to_ascii(found) {
        digit @ '0'..='9' => digit as u32 - '0' as u32,
        'x' | 'X' => X_MARK,
        '_' | '.' | '*' | '-' => MARK,
        '?' => ANY,
        _ => ODD | found as u32,
    }
}

/// The cell that a whole word stands for.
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
    if word.len() == found.len_utf8() {
        return Ok(from_character(found));
    }
    // NumPy prints a float as `2.` or `2.000e+00`, and a spreadsheet as `2.0`.
    if let Some(Decimal { whole, has_fraction }) = Decimal::parse(word) {
        return if has_fraction { Err(BoardError::Unexpected { found }) } else { Ok(whole) };
    }
    if word.chars().all(|mark| from_character(mark) == ANY) {
        return Ok(ANY);
    }
    let is_marks = word.chars().map(from_character).all(is_blank);
    let is_name = ["none", "null", "nan", "-1"].iter().any(|name| name.eq_ignore_ascii_case(word));
    Ok(if is_marks || is_name { MARK } else { ODD | WORD | found as u32 })
}

/// The characters of cells that are run together, though a program has made a number of them.
pub fn run_together(word: &str) -> impl Iterator<Item = char> {
    // A spreadsheet writes `1.23405786E+08`. If it has rounded, a tile repeats.
    let digits = word.strip_suffix("E+08").filter(|digits| digits.find('.') == Some(1));
    let padding = if digits.is_some_and(|digits| digits.len() == 9) { "0" } else { "" };
    let (first, rest) = match digits.filter(|digits| digits.len() >= 9) {
        Some(digits) => (&digits[..1], &digits[2..]),
        // pandas makes floats of a column with a hole in it.
        None => (word.strip_suffix(".0").unwrap_or(word), ""),
    };
    [first, rest, padding].into_iter().flat_map(str::chars)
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
