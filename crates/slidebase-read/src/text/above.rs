//! What stands above boards: headings, and a number or two.

use std::mem::take;

use slidebase_board::Size;

use super::head::Head;
use super::line::{Line, is_heading};
use crate::cases::Cases;
use crate::item::{Found, board, refuse};
use crate::{Cause, Note};

/// Each paragraph above the first board may start with a heading, up to this many.
const MOST_HEADINGS: usize = 3;

#[derive(Debug, Default)]
pub struct Above {
    pub head: Option<Head>,
    /// Lines that are headings if a board follows them.
    headings: Vec<(usize, String)>,
    paragraph_has_heading: bool,
    pub has_boards: bool,
}

impl Above {
    /// Whether nothing waits for a board.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.has_boards && self.head.is_none()
    }

    /// The size that the head promises for rows of this width.
    pub fn size_with_width(&self, width: usize) -> Option<Size> {
        self.head.iter().flat_map(Head::sizes).find(|size| size.columns() == width)
    }

    /// The size that the head promises for a flat board.
    pub fn size_with_cells(&self, cells: usize) -> Option<Size> {
        self.head.iter().flat_map(Head::sizes).find(|size| size.cells() == cells)
    }

    pub fn end_paragraph(&mut self) {
        self.paragraph_has_heading = false;
    }

    /// Keeps the line if it may be a heading.
    pub fn takes_heading(&mut self, number: usize, line: &Line) -> bool {
        let has_room = !self.paragraph_has_heading && self.headings.len() < MOST_HEADINGS;
        let is_row = self.head.is_some() && line.outline.cells == 2 && line.numbers.len() == 1;
        let takes = !self.has_boards && has_room && !is_row && is_heading(line.text);
        if takes {
            self.paragraph_has_heading = true;
            self.headings.push((number, line.text.into()));
        }
        takes
    }

    /// Gives back a heading such as `b 1`, if a row of two comes below it.
    pub fn heading_as_row(&mut self, next: &Line) -> Option<(usize, String)> {
        let is_row = |(_, text): &mut (usize, String)| {
            let mut numbers = Vec::new();
            Line::of(text, &mut numbers).outline.cells == 2
                && next.outline.cells == 2
                && text.matches(char::is_alphabetic).count() <= 3
                && numbers.len() == 1
        };
        self.paragraph_has_heading.then(|| self.headings.pop_if(is_row)).flatten()
    }

    /// Accounts for the lines above a board of this size, or above a bad one.
    pub fn meet_board(&mut self, size: Option<Size>, cases: &mut Cases) {
        self.has_boards = true;
        self.headings.drain(..).for_each(|(line, _)| cases.note(Note::Heading { line }));
        let is_size = |head: &mut Head| head.sizes().any(|it| size.is_none_or(|size| size == it));
        if self.head.take_if(is_size).is_none() {
            self.head_as_count(cases);
        }
    }

    pub fn head_as_count(&mut self, cases: &mut Cases) {
        if let Some(head) = self.head.take().filter(|head| !cases.count(head.line, head.first)) {
            cases.push(as_board(head.line, &head.text, None));
        }
    }

    /// A heading or a number over nothing was meant as a board.
    pub fn finish(&mut self, size: Option<Size>, cases: &mut Cases) {
        let last = self.head.take().map(|head| (head.line, head.text));
        for (line, text) in take(&mut self.headings).into_iter().chain(last) {
            cases.push(as_board(line, &text, size));
        }
    }
}

fn as_board(line: usize, text: &str, size: Option<Size>) -> Found {
    match text.trim().as_bytes() {
        [b'2'..=b'9'] => refuse(line, text, Cause::LoneSize),
        _ => board(line, text, size),
    }
}
