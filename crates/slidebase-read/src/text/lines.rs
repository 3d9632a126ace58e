//! Sorting the lines of loose text into boards.

use std::mem::take;
use std::time::Duration;

use slidebase_board::{Position, Size, is_rule};

use super::above::Above;
use super::grid::GridInProgress;
use super::head::Head;
use super::latest::Latest;
use super::line::Line;
use super::{hash, split};
use crate::cases::Cases;
use crate::item::{Entry, Found, board, is_spreadsheet_error};
use crate::names::{Role, label};
use crate::{Moves, Note, Options};

#[derive(Debug, Default)]
pub struct Text {
    options: Options,
    above: Above,
    grid: GridInProgress,
    latest: Latest,
    /// Room for each line's numbers.
    numbers: Vec<u32>,
}

/// Taking lines in.
impl Text {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), ..Self::default() }
    }

    #[inline]
    pub fn line(&mut self, number: usize, text: &str, cases: &mut Cases) {
        if self.grid.rows == 0 && self.above.is_settled() {
            let plain = Position::parse_plain(text, self.options.size);
            if let Some(board) = plain.filter(|board| board.size().cells() > 4) {
                return self.whole(Entry::new(number, board), text, cases);
            }
        }
        let mut numbers = take(&mut self.numbers);
        self.sort(number, text, &mut numbers, cases);
        self.numbers = numbers;
    }

    /// Deals with what a line means alone: a gap, a label, or a board with its goal or moves.
    fn sort(&mut self, number: usize, text: &str, numbers: &mut Vec<u32>, cases: &mut Cases) {
        if text.is_empty() {
            return self.gap(cases);
        }
        let unhash =
            || hash::as_blank(text, &self.grid, self.above.head.as_ref(), self.options.size);
        let unhashed = text.contains('#').then(unhash).flatten();
        let mut text = unhashed.as_deref().unwrap_or(text);
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            if is_rule(text) {
                return;
            } else if is_spreadsheet_error(text) {
                return self.single(board(number, text, None), cases);
            }
            let Some(rest) = self.after_label(text, cases) else { return };
            text = rest;
        }
        if self.grid.rows == 0
            && let Some(case) = split::case(number, text, &self.options)
        {
            let is_2x2 = case.as_ref().is_ok_and(|it| it.board.size().cells() == 4);
            if !is_2x2 || !Line::of(text, numbers).could_start_wide_grid() {
                return self.single(case, cases);
            }
        }
        let mut line = Line::of(text, numbers);
        if line.outline.cells > 0 || self.latest.is_answered_by(&line, &self.options, cases) {
            let whole = line.as_board(self.flat_size(&line));
            line.is_whole = whole.is_some();
            self.place(number, line, whole, cases);
        } else if !text.contains(['#', '[', ']', '{', '}']) {
            self.gap(cases);
        }
    }

    /// Puts a line with what is under way, if it belongs there.
    fn place(&mut self, number: usize, line: Line, whole: Option<Position>, cases: &mut Cases) {
        let (size, has_moves) = (self.options.size, self.has_moves());
        if self.grid.rows == 0 {
            self.reopen(&line);
        } else if has_moves && let Some((row, moves)) = split::after_row(line.text, self.grid.width)
        {
            let mut numbers = Vec::new();
            let row = Line::of(row, &mut numbers);
            if self.grid.takes(&row, size) {
                self.grid.push(number, &row);
                self.end_grid(cases);
                return self.latest.give_moves(moves, cases);
            }
        }
        if self.grid.takes(&line, size) && !(has_moves && line.numbers.is_empty()) {
            self.add_row(number, &line, cases);
        } else if self.grid.rows > 0 {
            // Its last rows may start another grid, so the line is looked at afresh.
            if self.answer_grid(cases) {
                self.grid.clear();
            }
            self.sort(number, line.text, &mut Vec::new(), cases);
        } else if let Some(board) = whole {
            self.whole(Entry::new(number, board), line.text, cases);
        } else if self.latest.is_answered_by(&line, &self.options, cases) {
            self.latest.give_moves(line.text, cases);
        } else if !self.above.takes_heading(number, &line) {
            self.start(number, &line, cases);
        }
    }

    /// Starts a head or a grid with a line that is no board. Failing both, it is a bad one.
    fn start(&mut self, number: usize, line: &Line, cases: &mut Cases) {
        let may_be_head = (line.outline.cells <= 2 || !line.text.trim().contains([' ', ',', '\t']))
            && self.above.size_with_width(line.outline.cells).is_none();
        let is_row =
            GridInProgress::could_be_row(line, self.options.size) && line.outline.size.is_none();
        if let Some(head) = may_be_head.then(|| Head::of(number, line.text)).flatten() {
            self.settle(cases);
            self.above.head = Some(head);
        } else if is_row && !line.is_flat() {
            self.latest.release(cases);
            self.add_row(number, line, cases);
        } else {
            self.single(board(number, line.text, self.flat_size(line)), cases);
        }
    }

    /// Takes in a line's label. Returns the rest, unless there is nothing more to read.
    fn after_label<'t>(&mut self, text: &'t str, cases: &mut Cases) -> Option<&'t str> {
        let Some((role, rest)) = label(text) else { return Some(text) };
        let content = rest.trim_matches(|c: char| c.is_whitespace() || "*=-:#[({".contains(c));
        // As in `Puzzle 2`.
        let is_figure = content.len() <= 2 && content.parse::<u8>().is_ok();
        match role {
            Some(Role::Moves) if self.has_moves() => {
                self.end_grid(cases);
                self.latest.expects_moves = true;
                return Some(rest).filter(|_| !content.is_empty());
            }
            Some(Role::Start | Role::Goal) => {
                self.end_grid(cases);
                self.latest.release(cases);
                cases.label = role;
            }
            _ if content.is_empty() => self.end_grid(cases),
            _ if !rest.contains(char::is_numeric) => return Some(text),
            _ => {}
        }
        Some(rest).filter(|_| !content.is_empty() && !is_figure)
    }

    fn gap(&mut self, cases: &mut Cases) {
        let ends_lone_row = self.grid.rows == 1 && self.grid.is_board(self.options.size);
        let is_row_above = |head: &Head| !head.is_lone() && head.line + 1 == self.grid.first_line;
        let ends_second_row =
            self.grid.width <= 2 && self.above.head.as_ref().is_some_and(is_row_above);
        if self.grid.rows > 0 && self.grid.is_double_spaced() && !ends_lone_row && !ends_second_row
        {
            self.grid.after_gap = true;
        } else {
            self.end_grid(cases);
        }
        self.above.end_paragraph();
        self.latest.end_paragraph();
    }

    /// Takes a board that is on one line.
    #[inline]
    fn whole(&mut self, entry: Entry, text: &str, cases: &mut Cases) {
        self.latest.release(cases);
        let (line, size) = (entry.line, entry.board.size());
        let could_be_row = self.options.size.is_none() && text.len() + 1 >= 2 * size.cells();
        if !self.above.is_settled() {
            if could_be_row && self.above.size_with_width(size.cells()).is_some() {
                return self.add_row(line, &Line::of(text, &mut Vec::new()), cases);
            }
            self.above.meet_board(Some(size), cases);
            let mut names = text.split([',', ';', '\t']).zip(0..);
            if line == 1 && names.all(|(name, column)| name.parse() == Ok(column)) {
                cases.note(Note::MaybeHeading { line });
            }
        }
        self.latest.hold_line(entry, if could_be_row { text } else { "" });
    }

    /// Takes what nothing can add to.
    fn single(&mut self, found: Found, cases: &mut Cases) {
        self.end_grid(cases);
        self.latest.release(cases);
        self.latest.row.clear();
        self.above.meet_board(found.as_ref().ok().map(|entry| entry.board.size()), cases);
        match &found {
            Ok(entry) if entry.goal().is_some() => cases.push_whole(found),
            _ => cases.push(found),
        }
    }

    fn has_moves(&self) -> bool {
        self.options.moves != Moves::Absent
    }

    /// The size of a flat board on this line, if the options or a head give it.
    fn flat_size(&self, line: &Line) -> Option<Size> {
        let is_flat = self.grid.rows == 0 && !line.outline.has_rows;
        self.options
            .size
            .or_else(|| self.above.size_with_cells(line.outline.cells).filter(|_| is_flat))
    }
}

/// Starting and ending grids.
impl Text {
    fn add_row(&mut self, number: usize, line: &Line, cases: &mut Cases) {
        if self.grid.rows == 0 {
            let promised = self.above.size_with_width(line.outline.cells);
            self.grid.promised_rows = promised.map_or(0, Size::rows);
        }
        self.grid.push(number, line);
        if self.grid.is_full(self.options.size) {
            self.end_grid(cases);
        }
    }

    /// Makes the line above a grid's first row, if this line shows it to be one.
    fn reopen(&mut self, line: &Line) {
        let has_higher_tiles = line.outline.cells >= 8 && line.highest() > line.outline.cells;
        if has_higher_tiles && !self.latest.row.is_empty() {
            let mut numbers = Vec::new();
            let first = Line::of(&self.latest.row, &mut numbers);
            self.grid.push(self.latest.row_line, &first);
            if first.outline.has_rows || !self.grid.takes(line, self.options.size) {
                return self.grid.clear();
            }
            self.grid.answered_rows = self.latest.entry.take().is_none().into();
            self.latest.row.clear();
        } else if self.above.head.as_ref().is_some_and(|head| head.is_row_above(line)) {
            self.head_as_row();
        } else if let Some((number, text)) = self.above.heading_as_row(line) {
            self.grid.push(number, &Line::of(&text, &mut Vec::new()));
        }
    }

    fn head_as_row(&mut self) {
        if let Some(head) = self.above.head.take() {
            self.grid.push(head.line, &Line::of(&head.text, &mut Vec::new()));
        }
    }

    fn end_grid(&mut self, cases: &mut Cases) {
        while self.grid.rows > 0 && !self.answer_grid(cases) {}
        self.grid.clear();
    }

    /// Gives out the grid as it stands. Returns `false` if its lines had to be sorted anew.
    fn answer_grid(&mut self, cases: &mut Cases) -> bool {
        let Some((found, note)) = self.grid.answer(self.options.size) else { return true };
        let keeps_promise = self.grid.rows == self.grid.promised_rows && found.is_ok();
        let fits_grid = |head: &Head| self.grid.first_width <= head.width_as_row();
        if !keeps_promise && self.above.head.as_ref().is_some_and(fits_grid) {
            let rows = take(&mut self.grid.text);
            let numbered = rows.split('\n').zip(self.grid.first_line..);
            self.grid.clear();
            self.head_as_row();
            numbered.for_each(|(row, number)| self.sort(number, row, &mut Vec::new(), cases));
            return false;
        }
        self.above.meet_board(found.as_ref().ok().map(|entry| entry.board.size()), cases);
        note.into_iter().for_each(|note| cases.note(note));
        match found {
            Ok(entry) if self.has_moves() => self.latest.hold_grid(entry),
            found => cases.push(found),
        }
        true
    }
}

/// When the lines stop.
impl Text {
    /// Whether it holds anything that more lines could add to.
    pub fn is_under_way(&self) -> bool {
        self.latest.entry.is_some() || self.grid.answered_rows < self.grid.rows
    }

    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        match self.latest.entry {
            Some(_) => self.latest.patience(self.has_moves()),
            None if self.has_moves() => None,
            None => self.grid.patience(self.options.size, is_typed),
        }
    }

    pub fn pause(&mut self, cases: &mut Cases) {
        self.answer_grid(cases);
        self.latest.release(cases);
    }

    /// Gives out all that it holds, since what comes next is no part of it.
    pub fn settle(&mut self, cases: &mut Cases) {
        self.end_grid(cases);
        self.latest.release(cases);
        self.above.head_as_count(cases);
    }

    pub fn finish(&mut self, cases: &mut Cases) {
        self.end_grid(cases);
        self.latest.release(cases);
        self.above.finish(self.options.size, cases);
    }
}
