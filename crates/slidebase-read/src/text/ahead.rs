//! Looking ahead in the queue.

use std::cell::Cell;

use slidebase_board::{BoardError, Size};

use super::count::SizeOrCount;
use super::extent::Extent;
use super::parts::{Part, PartKind, Queue};
use crate::names::Name;
use crate::record::Parsed;
use crate::{Cause, ReadSettings};

/// A look at the queue. What it finds holds only if it has not run out of lines, or none can come.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub queue: &'a Queue,
    pub settings: &'a ReadSettings,
    /// The size or count above the board.
    pub header: Option<&'a SizeOrCount>,
    pub is_final: bool,
    pub has_run_out: &'a Cell<bool>,
}

/// A line of cells in the queue.
#[derive(Clone, Copy)]
pub struct CellLine<'a> {
    pub index: usize,
    pub text: &'a str,
    pub extent: Extent,
    pub is_after_gap: bool,
}

/// Lines that are taken as one board, right or wrong.
pub struct Candidate {
    /// The place in the queue after its last line.
    pub end: usize,
    pub text: String,
    /// It has no rows if the board has a cell on each line.
    pub extent: Extent,
    pub board: Parsed,
    /// What follows its last row on that row's line.
    pub moves: Option<String>,
}

/// Whether a grid goes on past a row that has a mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistakes {
    EndGrid,
    Belong,
}

impl Candidate {
    /// What stands for the board until the text is parsed.
    pub const UNPARSED: Parsed = Err(Cause::Board(BoardError::Empty));

    pub fn new(end: usize, text: &str, extent: Extent) -> Self {
        Self { end, text: text.into(), extent, board: Self::UNPARSED, moves: None }
    }

    pub fn is_column(&self) -> bool {
        self.extent.rows == 0
    }
}

impl<'a> Ahead<'a> {
    /// Whether what it has found could change with lines that have not come.
    pub fn needs_more(self) -> bool {
        self.has_run_out.get() && !self.is_final
    }

    #[inline]
    pub fn part(self, index: usize) -> Option<&'a Part> {
        let part = self.queue.parts.get(index);
        self.has_run_out.set(self.has_run_out.get() || part.is_none());
        part
    }

    pub fn label(self, index: usize) -> Option<Name> {
        if let PartKind::Label(name) = self.part(index)?.kind { Some(name) } else { None }
    }

    /// The line of cells at `index`, or after a gap there.
    #[inline]
    pub fn line(self, index: usize) -> Option<CellLine<'a>> {
        let is_after_gap = self.part(index)?.is_gap();
        let index = index + usize::from(is_after_gap);
        let PartKind::Cells(extent) = self.part(index)?.kind else { return None };
        Some(CellLine { index, text: self.queue.text(index), extent, is_after_gap })
    }

    pub fn promised_sizes(self) -> impl Iterator<Item = Size> + Clone {
        self.header.into_iter().flat_map(SizeOrCount::sizes)
    }

    /// A board is not worth parsing before its end has come, or if it is too short to be one.
    #[inline]
    pub fn parsed(self, mut candidate: Candidate, promised: Option<Size>) -> Candidate {
        if !self.needs_more() && candidate.text.len() > 3 {
            let size = self.settings.size.or(promised);
            candidate.board = self.settings.parse_as(&candidate.text, size).map_err(Cause::from);
        }
        candidate
    }
}
