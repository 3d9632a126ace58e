//! What each line is, judged alone, and the queue where lines wait for the ones that explain them.

use std::ops::Range;

use slidebase_board::{Answer, Position, is_rule};

use super::extent::Extent;
use super::plain::whole_line;
use super::split::{split_before_moves, split_case, split_goal, split_line_label, without_comment};
use crate::line::{has_direction_sign, is_spreadsheet_error};
use crate::names::{Name, Role};
use crate::{ReadSettings, Row};

/// A line, or a piece of one.
#[derive(Debug)]
pub struct Part {
    pub line: usize,
    pub kind: PartKind,
    /// The line as a row to write back.
    pub row: Option<Box<Row>>,
    span: Range<usize>,
}

#[derive(Debug)]
pub enum PartKind {
    /// One empty line or more.
    Gap,
    Label(Name),
    /// A board that cannot be a row of a larger one.
    Board(Position),
    /// What follows a board or a label for moves, on its line.
    Moves,
    /// Anything else. Only the lines around it can tell what it is.
    Cells(Extent),
}

impl Part {
    pub fn is_gap(&self) -> bool {
        matches!(self.kind, PartKind::Gap)
    }
}

#[derive(Debug, Default)]
pub struct Queue {
    pub parts: Vec<Part>,
    text: String,
}

impl Queue {
    #[inline]
    pub fn text(&self, index: usize) -> &str {
        &self.text[self.parts[index].span.clone()]
    }

    /// Forgets the parts before `index`.
    pub fn drop_before(&mut self, index: usize) {
        let start = self.parts.get(index).map_or(self.text.len(), |part| part.span.start);
        self.text.drain(..start);
        self.parts.drain(..index);
        for part in &mut self.parts {
            part.span = part.span.start - start..part.span.end - start;
        }
    }

    #[inline]
    pub fn push_line(
        &mut self,
        line: usize,
        text: &str,
        row: Option<Row>,
        settings: &ReadSettings,
    ) {
        let first = self.parts.len();
        if text.is_empty() {
            self.push_gap(line);
        } else if text.starts_with(|c: char| c.is_ascii_digit()) {
            self.push_content(line, text, settings);
        } else if settings.has_moves() && Answer::starts_as_unfinished(text) {
            // `solve` printed this, and its bounds are no tiles.
            self.push_labelled(line, "moves", text, settings);
        } else if let Some((label, rest)) = split_line_label(text, settings) {
            self.push_labelled(line, label, rest, settings);
        } else if !is_rule(text) {
            self.push_content(line, text, settings);
        }
        let is_value = |part: &&mut Part| !matches!(part.kind, PartKind::Label(_));
        if row.is_some()
            && let Some(part) = self.parts[first..].iter_mut().find(is_value)
        {
            part.row = row.map(Box::new);
        }
    }

    fn push_labelled(&mut self, line: usize, label: &str, rest: &str, settings: &ReadSettings) {
        let name = Name::of(label);
        self.push(line, label, PartKind::Label(name));
        let is_decoration =
            |c: char| c.is_whitespace() || matches!(c, '*' | '=' | '-' | ':' | '[' | '(' | '{');
        let value = without_comment(rest).trim_matches(is_decoration);
        // As in `Puzzle 2`, but not `47#831526`.
        let figure = if rest.contains('#') && !rest.contains(" #") { rest } else { value };
        let is_figure = name.means_board() && figure.len() <= 2 && figure.parse::<u8>().is_ok();
        if name.means(Role::Moves) && settings.has_moves() && !value.is_empty() {
            self.push_moves(line, rest);
        } else if !is_figure && (!value.is_empty() || rest.starts_with('#')) {
            self.push_content(line, rest, settings);
        }
    }

    #[inline]
    fn push_content(&mut self, line: usize, text: &str, settings: &ReadSettings) {
        if let Some((board, start, mut rest)) = split_case(text, settings) {
            self.push(line, start, PartKind::Board(board));
            if let Some((goal, text, moves)) = split_goal(rest, settings) {
                self.push(line, text, PartKind::Board(goal));
                rest = moves;
            }
            if !rest.is_empty() {
                self.push_moves(line, rest);
            }
            return;
        }
        // A flat board with its cells apart could be the first row of a wide grid.
        let is_no_row = text.len() == 9 || text.contains('/');
        if is_no_row && let Some(board) = whole_line(text, settings) {
            return self.push(line, text, PartKind::Board(board));
        }
        // Moves after a bad board must not pass for its blank, or for more of its cells.
        if settings.has_moves()
            && let Some((start, moves)) = split_before_moves(text)
            && is_flat_board(start, text, settings)
        {
            self.push(line, start, PartKind::Cells(Extent::of_line(start)));
            return self.push_moves(line, moves);
        }
        let mut extent = Extent::of_line(text);
        extent.cells += usize::from(is_spreadsheet_error(text));
        // With no cells, a caption may be a part of the moves, and a comment with no words may be a row.
        if extent.cells > 0 || extent.has_hash != has_direction_sign(text) {
            self.push(line, text, PartKind::Cells(extent));
        } else if !extent.has_hash && !text.contains(['[', ']', '{', '}']) {
            self.push_gap(line);
        }
    }

    #[inline]
    fn push_moves(&mut self, line: usize, text: &str) {
        let moves = without_comment(text).trim_start_matches([',', ';', ':', '\t', ' ']);
        self.push(line, moves, PartKind::Moves);
    }

    fn push_gap(&mut self, line: usize) {
        if !self.parts.last().is_some_and(Part::is_gap) {
            self.push(line, "", PartKind::Gap);
        }
    }

    #[inline]
    fn push(&mut self, line: usize, text: &str, kind: PartKind) {
        let start = self.text.len();
        self.text.push_str(text);
        self.parts.push(Part { line, kind, row: None, span: start..self.text.len() });
    }
}

/// Whether the start of a line was meant as all of a board. The `d` of a hexadecimal one is no move.
fn is_flat_board(start: &str, line: &str, settings: &ReadSettings) -> bool {
    let is_hexadecimal = || settings.parse(line).is_ok_and(|board| board.size().cells() == 16);
    let extent = Extent::of_line(start);
    let is_row = extent.is_numbers && extent.cells <= 5;
    start.matches(char::is_numeric).count() > 5 && !is_row && !is_hexadecimal()
}
