//! What kind of line it is, judged alone.

use slidebase_board::{Outline, Position, Size};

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

    /// Whether most of its cells are tiles. Of two, one may be an odd blank.
    #[inline]
    pub fn is_readable(&self) -> bool {
        let Outline { cells, unreadable, .. } = self.outline;
        2 * unreadable < cells || (cells, unreadable) == (2, 1)
    }

    /// The line as a board, unless it has only four cells: those may also start a wider grid.
    #[inline]
    pub fn as_board(&self, size: Option<Size>) -> Option<Position> {
        let Outline { cells, unreadable, has_rows, .. } = self.outline;
        // Most rows of a grid can be ruled out without parsing them.
        let is_short = cells + 1 < size.map_or(9, Size::cells) && self.highest() < 20;
        if is_short && !has_rows && unreadable == 0 {
            return None;
        }
        let board = Position::parse(self.text, size).ok();
        board.filter(|board| board.size().cells() > 4 || size.is_some() || has_rows)
    }

    /// So many cells run together were meant as a whole board, not as a row.
    pub fn is_flat(&self) -> bool {
        let words = self.text.split([' ', ',', ';', '\t', '|']).count();
        self.outline.cells > words.max(6)
    }

    /// Whether it is five or more different tiles and nothing else.
    pub fn could_start_wide_grid(&self) -> bool {
        let mut first = self.numbers.iter().enumerate().take(64);
        let are_distinct = first.all(|(at, tile)| !self.numbers[..at].contains(tile));
        let Outline { cells, unreadable, has_rows, .. } = self.outline;
        cells > 4 && unreadable == 0 && !has_rows && are_distinct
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
