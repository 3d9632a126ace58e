//! Cuts a block into boards, the headers above them, and what is neither.

use std::ops::Range;

use slidebase_board::Size;

use super::answer::AnswerState;
use super::block::Block;
use super::header::BoardHeader;
use super::part::Otherwise;
use crate::record::Spelled;
use crate::{Cause, Moves};

/// A longer run that is no board is one fault. To look for a board within it would take too long.
const LONGEST_SEARCHED: usize = 32;

#[derive(Debug)]
pub struct Cut {
    pub rows: Range<usize>,
    pub kind: CutKind,
}

#[derive(Debug)]
pub enum CutKind {
    Header(BoardHeader),
    Board(Spelled),
    /// With its cause, unless the grammar will name that.
    Fault(Option<Cause>),
    Answer,
    Comment,
    Words,
}

impl Cut {
    pub fn size(&self) -> Option<Size> {
        if let CutKind::Board((board, _)) = &self.kind { Some(board.size()) } else { None }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.kind, CutKind::Fault(_))
    }
}

/// What the lines above a row say about it.
#[derive(Clone, Copy)]
pub struct Above {
    /// The header that no board has taken yet, and the latest that one has.
    pub header: Option<BoardHeader>,
    pub used_header: Option<BoardHeader>,
    pub answer: AnswerState,
}

impl Block {
    pub fn cut(&self, mut above: Above) -> Vec<Cut> {
        let mut cuts: Vec<Cut> = Vec::new();
        let mut start = 0;
        while let Some(row) = self.rows.get(start) {
            if row.is_after_gap {
                above.answer = above.answer.after_gap();
            }
            let fault = cuts.last_mut().filter(|cut| cut.is_fault() && self.is_joined(start));
            let (end, kind) = self.kind_at(start, above, fault.is_some());
            above.answer = match kind {
                CutKind::Board(_) if self.settings.has_moves() => AnswerState::Empty,
                CutKind::Answer => AnswerState::Begun,
                CutKind::Comment | CutKind::Words => above.answer,
                _ => AnswerState::Closed,
            };
            match kind {
                CutKind::Header(header) => above.header = Some(header),
                CutKind::Board(_) => above.used_header = above.header.take().or(above.used_header),
                _ => {}
            }
            match (fault, kind) {
                (Some(Cut { rows, .. }), CutKind::Fault(None)) if self.fault_goes_on(rows) => {
                    rows.end = end
                }
                (_, kind) => cuts.push(Cut { rows: start..end, kind }),
            }
            start = end;
        }
        self.doubt(&mut cuts);
        cuts
    }

    /// What starts at a row, and the row after it.
    #[inline]
    fn kind_at(&self, start: usize, above: Above, follows_fault: bool) -> (usize, CutKind) {
        let next = start + 1;
        let (end, board) = self.run_from(start, above.header);
        let size = board.as_ref().map(|(board, _)| board.size());
        let is_promised = above.header.zip(size).is_some_and(|(header, size)| header.is_size(size));
        let size_line = if is_promised { None } else { self.size_line(start, follows_fault) };
        let size_line = size_line.filter(|(_, header)| {
            // A few cells of a column, good or bad, may look like a size and its small board.
            let is_in_bad_column = follows_fault && self.are_cells(start - 1..start + 2);
            let least = size.map_or(0, Size::cells).max(if is_in_bad_column { 5 } else { 0 });
            header.sizes().all(|size| size.cells() >= least)
        });
        // Tiles to slide may happen to be a board with no blank.
        let is_case = |size: Size| {
            self.extent(start..end).has_blank() || size.rows() == end - start && size.rows() > 2
        };
        if self.is_answer(start, above, size_line.is_some()) && !size.is_some_and(is_case) {
            return (next, CutKind::Answer);
        }
        if let Some((end, header)) = size_line {
            return (end, CutKind::Header(header));
        }
        let row = self.rows[start];
        // `# 123` is no 2x2.
        let is_comment =
            row.otherwise == Otherwise::Comment && row.extent.cells <= 4 && end == next;
        // A bad grid's last row may make a small board with the first rows of the next grid.
        let is_before_larger = || follows_fault && end > next && self.size_from(next, None) > size;
        if let Some(board) = board.filter(|_| !is_comment && !is_before_larger()) {
            return (end, CutKind::Board(board));
        }
        let header = BoardHeader::of(self.row_text(start)).filter(|_| !follows_fault);
        let has_letters_below = self.rows.get(next).is_some_and(|row| row.extent.is_letters);
        match (header, row.otherwise) {
            (Some(header), _) if self.stands_apart(start) => (next, CutKind::Header(header)),
            (_, Otherwise::Comment) => (next, CutKind::Comment),
            (_, Otherwise::Words) if !follows_fault && !has_letters_below => (next, CutKind::Words),
            _ if end > start + LONGEST_SEARCHED => (end, CutKind::Fault(None)),
            _ => match self.side_by_side_end(start) {
                Some(end) => (end, CutKind::Fault(Some(Cause::SideBySide))),
                None => (next, CutKind::Fault(None)),
            },
        }
    }

    fn size_from(&self, start: usize, header: Option<BoardHeader>) -> Option<Size> {
        self.run_from(start, header).1.map(|(board, _)| board.size())
    }

    /// The header that a row starts and the row after it, if it gives the size of the board below.
    fn size_line(&self, start: usize, follows_fault: bool) -> Option<(usize, BoardHeader)> {
        let header = BoardHeader::of(self.row_text(start))?;
        let fits = |below, header| {
            self.size_from(below, Some(header)).is_some_and(|size| header.is_size(size))
        };
        if fits(start + 1, header) {
            return Some((start + 1, header));
        }
        let below = start + 2;
        if follows_fault || below > self.rows.len() {
            return None;
        }
        let tiles = header.with_blank(self.row_text(start + 1))?;
        (!self.are_cells(below..below + 1) || fits(below, tiles)).then_some((below, tiles))
    }

    /// Whether a row that could be a header is no part of a bad board.
    fn stands_apart(&self, start: usize) -> bool {
        let text = self.row_text(start);
        let extent = self.rows[start].extent;
        let above = start.saturating_sub(4)..start;
        let ends_column = above.len() == 4 && self.are_cells(above.start..start + 1);
        // The `7 8` below `4 5 0` is rather a row that lost a cell.
        let ends_grid =
            above.len() > 1 && extent.cells == 2 && extent.highest > self.extent(above).highest;
        if self.is_joined(start) && (ends_column || ends_grid) {
            return false;
        }
        let Some(next) = self.rows.get(start + 1) else { return true };
        let has_gap = text.starts_with([',', '\t']) || text.starts_with("  ");
        let width = extent.width + usize::from(has_gap);
        let is_like_next =
            self.are_cells(start..start + 3) || width == next.extent.width && width > 1;
        let is_above_board = || {
            self.size_from(start + 1, None).is_some() || self.size_line(start + 1, false).is_some()
        };
        text.contains('x') || !is_like_next || is_above_board()
    }

    /// Below a board, a lone number is a part of its answer. Tiles are too, where moves may be numbers.
    fn is_answer(&self, index: usize, above: Above, is_size_line: bool) -> bool {
        if above.answer == AnswerState::Closed {
            return false;
        }
        let text = self.row_text(index).trim();
        let may_be_tiles = self.settings.moves == Moves::MaybeNumbers;
        let is_tiles = may_be_tiles && !self.rows[index].extent.has_blank();
        let is_first = matches!(above.answer, AnswerState::Empty | AnswerState::Labelled);
        let is_like_header =
            above.used_header.is_some() && above.used_header == BoardHeader::of(text);
        let is_header =
            if is_first { is_size_line && !may_be_tiles } else { is_size_line || is_like_header };
        (is_tiles || text.parse::<f64>().is_ok()) && !is_header
    }

    /// Whether the row below a fault is a part of it. One that repeats a full grid starts another.
    pub fn fault_goes_on(&self, fault: &Range<usize>) -> bool {
        if let Some(goal) = &self.settings.repeats {
            return self.rows[fault.start].extent.cells + 1 < goal.size().cells();
        }
        let recent = fault.start.max(fault.end.saturating_sub(LONGEST_SEARCHED))..fault.end;
        let grid = self.extent(recent);
        let row = self.rows[fault.end].extent;
        let is_full = grid.width > 4 || fault.len() >= grid.width;
        let starts_another = is_full && 2 * grid.common_tiles(row) > row.width;
        !starts_another || self.are_cells(fault.end - 1..fault.end + 1)
    }

    /// The row after two square grids that stand side by side, if those start here.
    fn side_by_side_end(&self, start: usize) -> Option<usize> {
        let side = self.rows[start].extent.width.div_ceil(2);
        let end = Some(start + side).filter(|&end| side > 2 && end <= self.rows.len())?;
        let rows = self.extent(start..end);
        let cells = side * side;
        let is_each_twice = rows.repeats().abs_diff(cells) <= 2 && rows.cells + 2 >= 2 * cells;
        (rows.highest <= cells && is_each_twice).then_some(end)
    }
}
