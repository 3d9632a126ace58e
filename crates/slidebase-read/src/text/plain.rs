//! A shortcut for what programs write: bare boards, each on a line or as a grid above an empty line.
//!
//! The latest board's lines are held, since a goal or more rows may follow it. At any other line, that
//! board is taken back, and its lines go to the other stages after all.

use slidebase_board::Position;

use crate::{Entry, ReadSettings};

/// A 4x4's grid with its size line is no longer than this.
const LONGEST_GRID: usize = 64;
/// The length of a 3x3 with a cell on each line, whose first cell is no size.
const COLUMN_LEN: usize = 18;

#[derive(Debug, Default)]
pub struct PlainRun {
    /// The latest board's lines, and then those of a grid that has not ended.
    text: String,
    first_line: usize,
    grid_start: usize,
    grid_line: usize,
    /// Whether the line above is empty or a plain board, so that a board can start below it.
    is_at_start: bool,
}

/// What a line is to a run.
pub enum PlainLine {
    /// It ends a board, whose lines are not held yet.
    Board(Entry),
    Held,
    Other,
}

impl PlainRun {
    #[inline]
    pub fn line(&mut self, number: usize, text: &str, settings: &ReadSettings) -> PlainLine {
        let is_in_grid = self.text.len() > self.grid_start;
        let entry = match text {
            "" if is_in_grid => grid(self.grid_line, &self.text[self.grid_start..], settings),
            _ if is_in_grid => None,
            _ => whole_line(text, settings).map(|board| Entry::new(number, board)),
        };
        let may_be_board = self.is_at_start || is_in_grid;
        self.is_at_start = entry.is_some() || text.is_empty();
        match entry {
            Some(entry) if may_be_board => PlainLine::Board(entry),
            None if may_be_board && self.could_be_row(text) => {
                if self.text.is_empty() {
                    self.first_line = number;
                }
                if !is_in_grid {
                    self.grid_line = number;
                }
                self.text.push_str(text);
                self.text.push('\n');
                PlainLine::Held
            }
            _ => PlainLine::Other,
        }
    }

    #[inline]
    fn could_be_row(&self, text: &str) -> bool {
        let is_cell = |c: char| c.is_ascii_digit() || c == 'x';
        let is_numbers = text.starts_with(|c| is_cell(c) || c == ' ') && text.ends_with(is_cell);
        is_numbers && self.text.len() - self.grid_start + text.len() < LONGEST_GRID
    }

    /// Whether it has a whole board's lines, which come before those of an open grid.
    pub fn holds_board(&self) -> bool {
        self.grid_start > 0
    }

    /// Holds the lines of the board that this line has ended, in place of the last one's.
    #[inline]
    pub fn hold(&mut self, number: usize, text: &str) {
        if text.is_empty() {
            self.text.drain(..self.grid_start);
            self.first_line = self.grid_line;
        } else {
            self.first_line = number;
            self.text.clear();
            self.text.push_str(text);
        }
        self.text.push('\n');
        self.grid_start = self.text.len();
    }

    /// Ends the run, and calls `take` with each line that it holds.
    #[inline]
    pub fn give_back(&mut self, mut take: impl FnMut(usize, &str)) {
        if self.text.is_empty() {
            return;
        }
        for (text, number) in self.text.lines().zip(self.first_line..) {
            take(number, text);
        }
        self.text.clear();
        self.grid_start = 0;
    }
}

/// Four cells could be a row, even below an empty line.
// Without inlining, the board is returned through memory, and reading it back stalls.
#[inline(always)]
pub fn whole_line(text: &str, settings: &ReadSettings) -> Option<Position> {
    if text.len() < 9 {
        return None;
    }
    settings.parse_plain(text).filter(|board| board.size().cells() > 4)
}

/// Rows that make a board, perhaps below its side.
#[inline]
fn grid(first_line: usize, text: &str, settings: &ReadSettings) -> Option<Entry> {
    let (side, rows) = match text.as_bytes() {
        [side @ b'3'..=b'4', b'\n', ..] if text.len() > COLUMN_LEN => {
            (Some(usize::from(side - b'0')), &text[2..])
        }
        _ => (None, text),
    };
    let rows = rows.trim_ascii_end();
    let board = settings.parse_plain(rows).filter(|_| rows.contains('\n'))?;
    let size = board.size();
    let has_side = side.is_none_or(|side| size.rows() == side && size.columns() == side);
    let line = first_line + usize::from(side.is_some());
    // A first row of two could be a size.
    (has_side && size.columns() > 2).then(|| Entry::new(line, board))
}
