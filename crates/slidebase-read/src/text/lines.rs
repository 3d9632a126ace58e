//! Sorting the lines of loose text into boards.

use std::mem::take;
use std::time::Duration;

use slidebase_board::{Position, Size, is_rule};

use super::grid::Grid;
use super::head::Head;
use super::line::{Line, is_empty, is_heading};
use super::split;
use crate::cases::{Cases, LONG_WAIT};
use crate::item::{Entry, Found, board, is_spreadsheet_error, refuse};
use crate::names::{Role, label};
use crate::{Cause, Moves, Note, Options};

/// Each paragraph above the first board may start with a heading, up to this many.
const MOST_HEADINGS: usize = 3;

#[derive(Debug, Default)]
pub struct Text {
    options: Options,
    /// What may be a size or a count, above the grid.
    head: Option<Head>,
    grid: Grid,
    /// The latest line if it was a board. It may yet be a wide grid's first row, or get its moves.
    latest: Option<Entry>,
    /// That line's number and text, if it could be a row.
    latest_row: (usize, String),
    /// Whether the board that waits for moves was a grid, with no empty line since.
    is_below_grid: bool,
    /// Lines that are headings if a board follows them.
    headings: Vec<(usize, String)>,
    after_heading: bool,
    has_boards: bool,
    /// Room for each line's numbers.
    numbers: Vec<u32>,
}

impl Text {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), ..Self::default() }
    }

    #[inline]
    pub fn line(&mut self, number: usize, text: &str, cases: &mut Cases) {
        if self.grid.rows == 0 && self.head.is_none() && self.has_boards {
            let plain = Position::parse_plain(text, self.options.size);
            if let Some(board) = plain.filter(|board| board.size().cells() > 4) {
                return self.whole(Entry::new(number, board), text, cases);
            }
        }
        let mut numbers = take(&mut self.numbers);
        self.sort(number, text, &mut numbers, cases);
        self.numbers = numbers;
    }

    fn sort(&mut self, number: usize, text: &str, numbers: &mut Vec<u32>, cases: &mut Cases) {
        if text.is_empty() {
            return self.gap(cases);
        }
        let unhashed = text.contains('#').then(|| self.with_hash_as_blank(text)).flatten();
        let mut text = unhashed.as_deref().unwrap_or(text);
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            if is_spreadsheet_error(text) {
                return self.single(board(number, text, None), cases);
            }
            let Some(rest) = self.after_label(text, cases) else { return };
            text = rest;
        }
        if self.grid.rows == 0
            && let Some(case) = split::case(number, text, &self.options)
        {
            let is_small = case.as_ref().is_ok_and(|it| it.board.size().cells() == 4);
            if !is_small || !self.could_start_grid(text, numbers) {
                return self.single(case, cases);
            }
        }
        let mut line = Line::of(text, numbers);
        if line.outline.cells == 0 && !self.awaits_moves(&line, cases) {
            return if is_rule(text) || text.contains(['#', '[', ']', '{', '}']) {
            } else {
                self.gap(cases)
            };
        }
        let whole = self.as_whole(&line);
        line.is_whole = whole.is_some();
        self.place(number, line, whole, cases);
    }

    /// Puts a line with the grid under way, or else starts something with it.
    fn place(&mut self, number: usize, line: Line, whole: Option<Position>, cases: &mut Cases) {
        let (size, has_moves) = (self.options.size, self.options.moves != Moves::Absent);
        self.reopen_latest(&line);
        if self.grid.rows == 0 && self.head.as_ref().is_some_and(|head| head.is_row_above(&line)) {
            self.head_as_row();
        }
        if has_moves
            && self.grid.rows > 0
            && let Some((row, moves)) = split::after_row(line.text, self.grid.width)
            && self.grid.takes(&Line::of(row, &mut Vec::new()), size)
        {
            self.grid.push(number, &Line::of(row, &mut Vec::new()));
            self.end_grid(cases);
            return self.give_moves(moves, cases);
        }
        if self.grid.takes(&line, size) && !(has_moves && line.numbers.is_empty()) {
            return self.add_row(number, &line, cases);
        }
        if self.grid.rows > 0 {
            // Ending a grid can start another, so the line is looked at afresh.
            self.end_grid(cases);
            return self.sort(number, line.text, &mut Vec::new(), cases);
        }
        if let Some(board) = whole {
            return self.whole(Entry::new(number, board), line.text, cases);
        }
        if self.awaits_moves(&line, cases) {
            return self.give_moves(line.text, cases);
        }
        if !self.has_boards
            && !self.after_heading
            && self.headings.len() < MOST_HEADINGS
            && is_heading(line.text)
        {
            self.after_heading = true;
            return self.headings.push((number, line.text.into()));
        }
        let may_be_head = line.outline.cells <= 2 || !line.text.trim().contains([' ', ',', '\t']);
        let fits_head =
            self.head.iter().flat_map(Head::sizes).any(|it| it.columns() == line.outline.cells);
        match (may_be_head && !fits_head).then(|| Head::of(number, line.text)).flatten() {
            Some(head) => {
                self.settle(cases);
                self.head = Some(head);
            }
            None if Grid::could_be_row(&line, size)
                && line.outline.size.is_none()
                && !is_flat(&line) =>
            {
                self.release(cases);
                self.add_row(number, &line, cases);
            }
            None => {
                let text = if has_moves { split::before_moves(line.text) } else { line.text };
                let found = board(number, text, self.flat_size(&line));
                // Where moves follow, a board that reads only without them has some that are no moves.
                self.single(
                    if text.len() < line.text.len() && found.is_ok() {
                        board(number, line.text, size)
                    } else {
                        found
                    },
                    cases,
                );
            }
        }
    }

    /// The line as a board, unless it has only four cells: those may also start a wider grid.
    #[inline]
    fn as_whole(&self, line: &Line) -> Option<Position> {
        let size = self.flat_size(line);
        let least = size.map_or(9, Size::cells) - 1;
        let is_too_short = !line.outline.has_rows
            && line.outline.cells < least
            && line.highest() < 20
            && line.outline.unreadable == 0;
        let board = (!is_too_short).then(|| Position::parse(line.text, size).ok()).flatten();
        board.filter(|board| board.size().cells() > 4 || size.is_some() || line.outline.has_rows)
    }

    /// The size of a flat board on this line, if the options or a size line give it.
    fn flat_size(&self, line: &Line) -> Option<Size> {
        let head = self.head.as_ref().filter(|_| self.grid.rows == 0 && !line.outline.has_rows);
        self.options.size.or_else(|| head?.sizes().find(|size| size.cells() == line.outline.cells))
    }

    fn could_start_grid(&self, text: &str, numbers: &mut Vec<u32>) -> bool {
        let line = Line::of(text, numbers);
        let are_distinct = line
            .numbers
            .iter()
            .enumerate()
            .take(64)
            .all(|(at, it)| !line.numbers[..at].contains(it));
        line.outline.unreadable == 0
            && !line.outline.has_rows
            && are_distinct
            && line.outline.cells > 4
    }

    /// Takes in a line's label. Returns the rest, unless there is nothing more to read.
    fn after_label<'t>(&mut self, text: &'t str, cases: &mut Cases) -> Option<&'t str> {
        let Some((role, rest)) = text.contains(char::is_alphabetic).then(|| label(text)).flatten()
        else {
            return Some(text);
        };
        let is_board =
            text[..text.len() - rest.len()].chars().filter(|c| c.is_numeric()).count() > 5;
        let content = rest.trim_matches(|c: char| c.is_whitespace() || "*=-:#[({".contains(c));
        let is_figure = content.len() <= 2 && content.parse::<u8>().is_ok();
        match role {
            _ if is_board => return Some(text),
            Some(Role::Moves) if self.options.moves != Moves::Absent => {
                self.end_grid(cases);
                self.is_below_grid = true;
                return Some(rest).filter(|_| !content.is_empty());
            }
            Some(Role::Start | Role::Goal) => {
                self.end_grid(cases);
                self.release(cases);
                cases.label = role;
            }
            _ if content.is_empty() => self.end_grid(cases),
            _ if !rest.contains(char::is_numeric) => return Some(text),
            _ => {}
        }
        Some(rest).filter(|_| !content.is_empty() && !is_figure)
    }

    /// In a grid, a `#` that leaves its row short is the blank, and starts no comment.
    fn with_hash_as_blank(&self, text: &str) -> Option<String> {
        let cells = |text: &str| Line::of(text, &mut Vec::new()).outline.cells;
        let is_bare = text.matches('#').count() == 1 && !text.contains(char::is_alphabetic);
        let marked = is_bare.then(|| text.replace('#', "x"))?;
        let is_in_grid =
            self.grid.rows > 0 && !self.grid.after_gap && !self.grid.blank_is_written();
        let after_row =
            self.head.as_ref().is_some_and(|head| head.text.len() == text.len() && head.first > 99);
        let is_blank = match cells(text) {
            short if is_in_grid && short < self.grid.width => cells(&marked) == self.grid.width,
            0 if !after_row => {
                Position::parse(&marked, self.options.size).is_ok_and(|it| it.size().cells() > 4)
            }
            short => {
                short < 3 && cells(&marked) == 3 && !text.contains(" # ")
                    || short == 1 && cells(&marked) == 3 && text.starts_with('1')
            }
        };
        is_blank.then_some(marked)
    }

    fn gap(&mut self, cases: &mut Cases) {
        self.after_heading = false;
        let ends_lone_row = self.grid.rows == 1 && self.grid.is_board(self.options.size);
        if self.grid.rows > 0 && self.grid.is_double_spaced() && !ends_lone_row {
            self.grid.after_gap = true;
        } else {
            self.end_grid(cases);
        }
        self.is_below_grid = false;
        self.latest_row.1.clear();
    }

    fn add_row(&mut self, number: usize, line: &Line, cases: &mut Cases) {
        if self.grid.rows == 0 {
            let mut sizes = self.head.iter().flat_map(Head::sizes);
            self.grid.promised_rows =
                sizes.find(|it| it.columns() == line.outline.cells).map_or(0, Size::rows);
        }
        self.grid.push(number, line);
        if self.grid.is_full(self.options.size) {
            self.end_grid(cases);
        }
    }

    fn head_as_row(&mut self) {
        if let Some(head) = self.head.take() {
            self.grid.push(head.line, &Line::of(&head.text, &mut Vec::new()));
        }
    }

    /// Makes the latest board a grid's first row, if this line goes on with new tiles.
    fn reopen_latest(&mut self, line: &Line) {
        let (number, text) = &self.latest_row;
        if self.grid.rows > 0
            || text.is_empty()
            || line.outline.cells < 8
            || line.highest() <= line.outline.cells
        {
            return;
        }
        let mut numbers = Vec::new();
        let first = Line::of(text, &mut numbers);
        self.grid.push(*number, &first);
        if first.outline.has_rows || !self.grid.takes(line, self.options.size) {
            return self.grid.clear();
        }
        self.grid.answered_rows = self.latest.take().is_none().into();
        self.latest_row.1.clear();
    }

    /// Takes a board that is on one line.
    #[inline]
    fn whole(&mut self, entry: Entry, text: &str, cases: &mut Cases) {
        self.release(cases);
        let could_be_row =
            self.options.size.is_none() && text.len() + 1 >= 2 * entry.board.size().cells();
        if !self.has_boards || self.head.is_some() {
            let cells = entry.board.size().cells();
            if self.head.as_ref().is_some_and(|head| head.sizes().any(|it| it.columns() == cells))
                && could_be_row
            {
                return self.add_row(entry.line, &Line::of(text, &mut Vec::new()), cases);
            }
            self.begin(Some(entry.board.size()), cases);
            let numbers_columns =
                text.split([',', ';', '\t']).zip(0..).all(|(name, n)| name.parse() == Ok(n));
            if numbers_columns && entry.line == 1 {
                cases.note(Note::MaybeHeading { line: entry.line });
            }
        }
        self.latest_row.0 = entry.line;
        self.latest_row.1.clear();
        self.latest_row.1.push_str(if could_be_row { text } else { "" });
        (self.latest, self.is_below_grid) = (Some(entry), false);
    }

    /// Takes what nothing can add to.
    fn single(&mut self, found: Found, cases: &mut Cases) {
        self.end_grid(cases);
        self.release(cases);
        self.begin(found.as_ref().ok().map(|entry| entry.board.size()), cases);
        self.latest_row.1.clear();
        if found.as_ref().is_ok_and(|entry| entry.goal().is_some()) {
            cases.push_whole(found)
        } else {
            cases.push(found)
        }
    }

    /// Accounts for the lines above a board of this size, or above a bad one.
    fn begin(&mut self, size: Option<Size>, cases: &mut Cases) {
        self.has_boards = true;
        self.headings.drain(..).for_each(|(line, _)| cases.note(Note::Heading { line }));
        let is_size = |head: &mut Head| head.sizes().any(|it| size.is_none_or(|size| size == it));
        if self.head.take_if(is_size).is_none() {
            self.head_as_count(cases);
        }
    }

    fn head_as_count(&mut self, cases: &mut Cases) {
        if let Some(head) = self.head.take().filter(|head| !cases.count(head.line, head.first)) {
            let is_size = head.is_lone() && head.first < 10;
            cases.push(if is_size {
                refuse(head.line, &head.text, Cause::LoneSize)
            } else {
                board(head.line, &head.text, None)
            });
        }
    }

    #[inline]
    fn release(&mut self, cases: &mut Cases) {
        if let Some(entry) = self.latest.take() {
            cases.push(Ok(entry));
        }
    }

    fn awaits_moves(&self, line: &Line, cases: &Cases) -> bool {
        if self.options.moves == Moves::Absent
            || self.latest.is_none()
            || is_empty(line.text)
            || is_rule(line.text)
        {
            return false;
        }
        let has_signs =
            line.text.contains(|c: char| c.is_alphabetic() || "^<>".contains(c) || !c.is_ascii());
        let is_last = !self.options.pairs || cases.awaits_goal();
        let may_be_numbers =
            self.options.moves == Moves::MaybeNumbers && self.is_below_grid && is_last;
        may_be_numbers
            || has_signs
                && (line.numbers.len() < 2 && line.text.matches(char::is_numeric).count() < 4
                    || !line.is_readable() && self.is_below_grid)
    }

    fn give_moves(&mut self, moves: &str, cases: &mut Cases) {
        if let Some(entry) = &mut self.latest {
            entry.extra().moves = Some(moves.split('#').next().unwrap_or(moves).into());
        }
        self.release(cases);
    }

    fn end_grid(&mut self, cases: &mut Cases) {
        while self.grid.rows > 0 && !self.answer_grid(cases) {}
        self.grid.clear();
    }

    /// Gives out the grid as it stands. Returns `false` if its lines had to be sorted anew.
    fn answer_grid(&mut self, cases: &mut Cases) -> bool {
        let (grid, size) = (&mut self.grid, self.options.size);
        let (line, answered) =
            (grid.first_line, std::mem::replace(&mut grid.answered_rows, grid.rows));
        let is_cut_short =
            grid.rows > 1 && grid.rows < grid.width && !grid.blank_is_written() && size.is_none();
        let found = match () {
            () if answered == grid.rows => return true,
            () if answered > 0 => refuse(line, &grid.text, Cause::LateRows),
            () if grid.rows_after_gaps > 0 && !grid.is_double_spaced() => {
                refuse(line, &grid.text, Cause::CutGrid)
            }
            () if is_cut_short && grid.rows < grid.promised_rows => {
                refuse(line, &grid.text, Cause::LoneSize)
            }
            () => board(line, &grid.text, size),
        };
        let (found_size, was_promised) =
            (found.as_ref().ok().map(|it| it.board.size()), grid.rows == grid.promised_rows);
        let could_be_row = |head: &Head| !head.is_lone() && grid.width == 2;
        if self.head.as_ref().is_some_and(could_be_row) && !(was_promised && found.is_ok()) {
            let rows = take(&mut self.grid.text);
            self.grid.clear();
            self.head_as_row();
            rows.split('\n')
                .zip(line..)
                .for_each(|(row, number)| self.sort(number, row, &mut Vec::new(), cases));
            return false;
        }
        self.begin(found_size, cases);
        if let Some(size) = found_size.filter(|_| is_cut_short && !was_promised) {
            cases.note(Note::MaybeCutShort { line, size });
        }
        match found {
            Ok(entry) if self.options.moves != Moves::Absent => {
                (self.latest, self.is_below_grid) = (Some(entry), true)
            }
            found => cases.push(found),
        }
        true
    }

    /// Whether it holds anything that more lines could add to.
    pub fn is_under_way(&self) -> bool {
        self.latest.is_some() || self.grid.answered_rows < self.grid.rows
    }

    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        let has_moves = self.options.moves != Moves::Absent;
        match &self.latest {
            None if has_moves => None,
            None => self.grid.patience(self.options.size, is_typed),
            Some(_) if has_moves && self.is_below_grid => None,
            // The tiles 1 to n in order are how most wide grids near their goal begin.
            Some(_)
                if self
                    .latest_row
                    .1
                    .split_whitespace()
                    .zip(1..)
                    .take(9)
                    .filter(|(it, n)| it.parse() == Ok(*n))
                    .count()
                    == 9 =>
            {
                Some(LONG_WAIT)
            }
            Some(_) => Some(Duration::ZERO),
        }
    }

    pub fn pause(&mut self, cases: &mut Cases) {
        if self.grid.rows > 0 {
            self.answer_grid(cases);
        }
        self.release(cases);
    }

    /// Gives out all that it holds, since what comes next is no part of it.
    pub fn settle(&mut self, cases: &mut Cases) {
        self.end_grid(cases);
        self.release(cases);
        self.head_as_count(cases);
    }

    pub fn finish(&mut self, cases: &mut Cases) {
        self.end_grid(cases);
        self.release(cases);
        // A heading or a number over nothing was meant as a board.
        let last = self.head.take().map(|head| (head.line, head.text));
        for (line, text) in take(&mut self.headings).into_iter().chain(last) {
            let is_size = matches!(text.trim().as_bytes(), [b'2'..=b'9']);
            cases.push(if is_size {
                refuse(line, &text, Cause::LoneSize)
            } else {
                board(line, &text, self.options.size)
            });
        }
    }
}

/// So many cells run together were meant as a whole board, not as a row.
fn is_flat(line: &Line) -> bool {
    let is_run = line.outline.cells > line.text.split([' ', ',', ';', '\t', '|']).count();
    line.outline.cells > 6 && is_run
}
