//! Deciding which lines make up one board.
//!
//! A board can be the top of a taller one, so only what follows ends a grid. The sign of a next row
//! is that its tiles are new.

use std::mem::{replace, take};
use std::time::Duration;

use slidebase_board::{Position, Size};

use super::line::Line;
use crate::cases::LONG_WAIT;
use crate::item::{Found, board, refuse};
use crate::{Cause, Note};

const BRIEF_WAIT: Duration = Duration::from_millis(20);

/// The lines so far of a board that is written as a grid. With no rows there is none.
#[derive(Debug, Default)]
pub struct GridInProgress {
    pub first_line: usize,
    pub text: String,
    pub rows: usize,
    pub width: usize,
    pub first_width: usize,
    /// The rows that a size line promises.
    pub promised_rows: usize,
    /// How many rows there were when the grid was answered without waiting for more.
    pub answered_rows: usize,
    /// Whether the latest line was empty, and how many rows have come after one.
    pub after_gap: bool,
    pub rows_after_gaps: usize,
    cells: usize,
    highest: usize,
    has_odd_mark: bool,
    has_repeats: bool,
    /// A bit for each tile that is written.
    seen: Vec<u64>,
}

impl GridInProgress {
    pub fn clear(&mut self) {
        let (mut text, mut seen) = (take(&mut self.text), take(&mut self.seen));
        text.clear();
        seen.clear();
        *self = Self { text, seen, ..Self::default() };
    }

    /// Whether a line could be a row at all. `size` is the one that every board has, if any.
    #[inline]
    pub fn could_be_row(line: &Line, size: Option<Size>) -> bool {
        // A row may have a cell too many, but a line with one too few is a flat board.
        let widest = size.map_or(Size::MAX_SIDE + 1, |it| (it.columns() + 1).min(it.cells() - 2));
        !line.outline.has_rows && line.outline.cells <= widest && line.is_readable()
    }

    /// Whether the line is this grid's next row.
    #[inline]
    pub fn takes(&self, line: &Line, size: Option<Size>) -> bool {
        if self.rows == 0 || self.rows > Size::MAX_SIDE || !Self::could_be_row(line, size) {
            return false;
        }
        let cells = line.outline.cells;
        let repeats = line.numbers.iter().filter(|&&tile| self.has(tile)).count();
        let needs_more = self.highest.max(line.highest()) > self.cells;
        let is_new = repeats == 0 && needs_more && cells.abs_diff(self.width) <= 1;
        if self.rows == self.promised_rows && self.is_board(size) {
            return is_new && cells == self.width;
        }
        if line.outline.size.is_some() {
            // A lone digit is a size, or a row of two with a gap.
            return is_new && self.width == 2 && line.text.len() > 2;
        }
        if line.is_whole {
            return is_new && (self.rows > 1 || line.outline.cells > 4);
        }
        if self.after_gap {
            return is_new || self.rows < self.promised_rows;
        }
        // A small grid keeps even a row of mistakes, so that it gets one message.
        let has_room = self.width.max(cells) <= 6 && self.rows < self.width.max(12 / self.width);
        is_new
            || size.is_some()
            || self.rows < self.promised_rows
            || needs_more && (has_room || 2 * repeats <= cells && cells.abs_diff(self.width) <= 1)
            || has_room && self.rows < self.width && self.width <= 3 && !self.is_board(size)
    }

    #[inline]
    pub fn push(&mut self, number: usize, line: &Line) {
        if self.rows == 0 {
            (self.first_line, self.first_width) = (number, line.outline.cells);
        } else {
            self.text.push('\n');
        }
        self.text.push_str(line.text);
        self.rows += 1;
        self.rows_after_gaps += usize::from(take(&mut self.after_gap));
        self.width = self.width.max(line.outline.cells);
        self.cells += line.outline.cells;
        self.has_odd_mark |= line.outline.unreadable > 0;
        for &tile in line.numbers {
            self.highest = self.highest.max(tile as usize);
            self.has_repeats |= self.has(tile);
            // A number far past any tile is not worth the room.
            if tile as usize <= self.width * Size::MAX_SIDE {
                self.seen.resize(self.seen.len().max(tile as usize / 64 + 1), 0);
                self.seen[tile as usize / 64] |= 1 << (tile % 64);
            }
        }
    }

    #[inline]
    fn has(&self, tile: u32) -> bool {
        self.seen.get(tile as usize / 64).is_some_and(|word| word >> (tile % 64) & 1 == 1)
    }

    pub fn is_board(&self, size: Option<Size>) -> bool {
        self.highest <= self.cells + 1 && Position::parse(&self.text, size).is_ok()
    }

    /// Whether the size says that no more rows belong.
    pub fn is_full(&self, size: Option<Size>) -> bool {
        size.is_some_and(|size| self.rows == size.rows() || self.cells >= size.cells())
    }

    /// Whether an empty line has followed every row, as with doubled line ends. Only such a grid
    /// can go on after one.
    pub fn is_double_spaced(&self) -> bool {
        self.rows_after_gaps + 1 == self.rows
    }

    pub fn blank_is_written(&self) -> bool {
        self.has(0) || self.has_odd_mark || self.cells < self.rows * self.width
    }

    /// Reads the rows so far, unless they have been answered.
    pub fn answer(&mut self, size: Option<Size>) -> Option<(Found, Option<Note>)> {
        let (line, answered) = (self.first_line, replace(&mut self.answered_rows, self.rows));
        let seems_cut_short =
            (2..self.width).contains(&self.rows) && !self.blank_is_written() && size.is_none();
        let found = if answered == self.rows {
            return None;
        } else if answered > 0 {
            refuse(line, &self.text, Cause::LateRows)
        } else if self.rows_after_gaps > 0 && !self.is_double_spaced() {
            refuse(line, &self.text, Cause::CutGrid)
        } else if seems_cut_short && self.rows < self.promised_rows {
            refuse(line, &self.text, Cause::LoneSize)
        } else {
            board(line, &self.text, size)
        };
        let doubted =
            found.as_ref().ok().filter(|_| seems_cut_short && self.rows != self.promised_rows);
        let note = doubted.map(|entry| Note::MaybeCutShort { line, size: entry.board.size() });
        Some((found, note))
    }

    /// How long to wait before answering it as it stands. `None` if it needs more rows.
    pub fn patience(&self, size: Option<Size>, is_typed: bool) -> Option<Duration> {
        let is_square = self.rows == self.width;
        let is_flat = self.rows == 1 && self.width > 6;
        match () {
            () if self.answered_rows == self.rows => None,
            () if self.rows == self.promised_rows => Some(Duration::ZERO),
            () if self.rows < self.promised_rows && self.width > 2 && !is_flat => None,
            // No further row could fix these.
            () if is_flat && self.has_repeats => Some(Duration::ZERO),
            () if is_square && self.rows > 2 && self.has_repeats => Some(BRIEF_WAIT),
            () if is_flat && self.highest <= self.cells + 1 => Some(LONG_WAIT),
            () if !self.is_board(size) => None,
            () if is_square && self.rows > 2 => Some(BRIEF_WAIT),
            () => (is_square || self.blank_is_written() && !is_typed).then_some(LONG_WAIT),
        }
    }
}
