//! The latest board, which may yet get its moves, or turn out to be a wide grid's first row.

use std::time::Duration;

use slidebase_board::is_rule;

use super::line::{Line, is_empty};
use crate::cases::{Cases, LONG_WAIT};
use crate::item::Entry;
use crate::{Moves, Options};

#[derive(Debug, Default)]
pub struct Latest {
    pub entry: Option<Entry>,
    /// Its text if that could be a row, and otherwise empty. It outlasts the entry.
    pub row: String,
    pub row_line: usize,
    /// Whether it was a grid or is followed by a label for moves, with no empty line since.
    pub expects_moves: bool,
}

impl Latest {
    #[inline]
    pub fn hold_line(&mut self, entry: Entry, row: &str) {
        self.row.clear();
        self.row.push_str(row);
        (self.row_line, self.expects_moves) = (entry.line, false);
        self.entry = Some(entry);
    }

    pub fn hold_grid(&mut self, entry: Entry) {
        (self.entry, self.expects_moves) = (Some(entry), true);
    }

    pub fn end_paragraph(&mut self) {
        self.expects_moves = false;
        self.row.clear();
    }

    #[inline]
    pub fn release(&mut self, cases: &mut Cases) {
        if let Some(entry) = self.entry.take() {
            cases.push(Ok(entry));
        }
    }

    /// Whether the line is this board's moves.
    pub fn is_answered_by(&self, line: &Line, options: &Options, cases: &Cases) -> bool {
        let is_waiting = options.moves != Moves::Absent && self.entry.is_some();
        if !is_waiting || is_empty(line.text) || is_rule(line.text) {
            return false;
        }
        let is_last = !options.pairs || cases.awaits_goal();
        let may_be_numbers = options.moves == Moves::MaybeNumbers && self.expects_moves && is_last;
        let is_sign = |c: char| c.is_alphabetic() || "^<>".contains(c) || !c.is_ascii();
        let has_few_digits =
            line.numbers.len() < 2 && line.text.matches(char::is_numeric).count() < 4;
        let is_no_board = has_few_digits || self.expects_moves && !line.is_readable();
        may_be_numbers || line.text.contains(is_sign) && is_no_board
    }

    pub fn give_moves(&mut self, moves: &str, cases: &mut Cases) {
        if let Some(entry) = &mut self.entry {
            entry.set_commented_moves(moves);
        }
        self.release(cases);
    }

    pub fn patience(&self, has_moves: bool) -> Option<Duration> {
        // The tiles 1 to 9 in order are how most wide grids near their goal begin.
        let tiles = self.row.split_whitespace().map(|word| word.parse().ok());
        let starts_wide_grid = tiles.take(9).eq((1..=9).map(Some));
        let wait = if starts_wide_grid { LONG_WAIT } else { Duration::ZERO };
        (!has_moves || !self.expects_moves).then_some(wait)
    }
}
