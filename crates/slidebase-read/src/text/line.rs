//! What kind of line it is, judged alone.

use slidebase_board::Outline;

use crate::item::is_spreadsheet_error;
use crate::names::is_wordy;

/// A line that may be a grid's row.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub outline: Outline,
    /// Its numbers, with 0 for a written blank.
    pub numbers: &'a [u32],
    /// Whether it would be a board on its own.
    pub is_whole: bool,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn of(text: &'a str, numbers: &'a mut Vec<u32>) -> Self {
        numbers.clear();
        let outline = Outline::of_row(text, |number| numbers.push(number));
        Self { text, outline, numbers, is_whole: false }
    }

    #[inline]
    pub fn highest(&self) -> usize {
        self.numbers.iter().copied().max().unwrap_or(0) as usize
    }

    /// One odd mark may be the blank.
    #[inline]
    pub fn is_readable(&self) -> bool {
        2 * self.outline.unreadable
            < self.outline.cells.max(3 * usize::from(self.outline.cells == 2))
    }
}

/// Nothing but spaces, or a comment.
pub fn is_empty(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with('#') && !is_spreadsheet_error(text)
}

/// Mostly words, and no row of a hexadecimal 4x4 or board with its moves.
pub fn is_heading(text: &str) -> bool {
    let outline = Outline::of(text);
    let marks: Vec<char> = text.chars().filter(|c| c.is_alphanumeric()).take(5).collect();
    let is_hexadecimal = marks.len() == 4 && marks.iter().all(char::is_ascii_hexdigit);
    let digits = (b'0'..=b'9').filter(|digit| text.as_bytes().contains(digit)).count();
    let has_board = digits >= 4 && text.split(|c: char| !c.is_numeric()).any(|run| run.len() >= 6);
    let is_alphabet = marks.is_sorted() && marks.iter().all(|c| c.is_alphabetic());
    outline.unreadable > 0
        && is_wordy(text)
        && (!is_hexadecimal || is_alphabet && text.contains([',', ';', '\t', ' ']))
        && !has_board
        && outline.tiles.count_ones() < 6
}
