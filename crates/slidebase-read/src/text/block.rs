//! Neighbouring lines that could be rows of grids, and the whole boards among them.

use std::ops::Range;

use slidebase_board::Size;

use super::extent::Extent;
use super::header::BoardHeader;
use super::part::Otherwise;
use crate::ReadSettings;
use crate::record::{Parsed, Spelled};

/// With no size, a board with a cell on each line has at most so many.
const LONGEST_COLUMN: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct GridRow {
    pub line: usize,
    pub extent: Extent,
    pub otherwise: Otherwise,
    pub is_after_gap: bool,
    /// Its tile if it is one cell, with 0 for any blank.
    pub lone_cell: Option<usize>,
    /// Where it starts in the block's text.
    start: usize,
}

#[derive(Debug, Default)]
pub struct Block {
    pub settings: ReadSettings,
    pub rows: Vec<GridRow>,
    /// Whether an empty line has come since the last row.
    pub ends_in_gap: bool,
    /// The rows, each with a line end.
    text: String,
}

impl Block {
    #[inline]
    pub fn push(&mut self, line: usize, text: &str, extent: Extent, otherwise: Otherwise) {
        let word = text.trim_matches([' ', '\t', ',', ';', '"', '\'', '[', ']']);
        let is_mark = word.chars().nth(1).is_none() || word == "-1" || extent.cells == 1;
        let lone_cell = word.parse().ok().or(is_mark.then_some(0));
        let is_after_gap = std::mem::take(&mut self.ends_in_gap);
        let start = self.text.len();
        self.rows.push(GridRow { line, extent, otherwise, is_after_gap, lone_cell, start });
        self.text.push_str(text);
        self.text.push('\n');
    }

    /// Forgets the rows before `index`.
    pub fn drop_before(&mut self, index: usize) {
        let start = self.start(index);
        self.text.drain(..start);
        self.rows.drain(..index);
        for row in &mut self.rows {
            row.start -= start;
        }
    }

    fn start(&self, index: usize) -> usize {
        self.rows.get(index).map_or(self.text.len(), |row| row.start)
    }

    pub fn text(&self, rows: Range<usize>) -> &str {
        &self.text[self.start(rows.start)..self.start(rows.end) - 1]
    }

    pub fn row_text(&self, index: usize) -> &str {
        self.text(index..index + 1)
    }

    pub fn extent(&self, rows: Range<usize>) -> Extent {
        self.rows[rows].iter().map(|row| row.extent).reduce(Extent::with).unwrap_or_default()
    }

    pub fn last_extent(&self) -> Option<Extent> {
        self.rows.last().map(|row| row.extent)
    }

    pub fn are_cells(&self, rows: Range<usize>) -> bool {
        self.rows.get(rows).is_some_and(|rows| rows.iter().all(|row| row.lone_cell.is_some()))
    }

    /// Whether no empty line parts a row from the one above, or there is one after every row.
    pub fn is_joined(&self, index: usize) -> bool {
        let is_first = |index| self.rows.get(index).is_none_or(|row: &GridRow| row.is_after_gap);
        let width = |index: usize| self.rows[index].extent.width;
        let follows_first =
            || index == 1 || is_first(index - 1) || width(index - 2) < width(index - 1);
        !is_first(index) || is_first(index + 1) && follows_first()
    }

    /// The end of the rows that go on with one, and their board if they are whole. A cell on each line
    /// comes before a grid.
    #[inline]
    pub fn run_from(&self, start: usize, header: Option<BoardHeader>) -> (usize, Option<Spelled>) {
        if start == self.rows.len() {
            return (start, None);
        }
        if let Some(goal) = &self.settings.repeats {
            return self.run_with_repeats(start, goal.size());
        }
        let end = self.column_end(start, self.settings.size.or_else(|| header?.sizes().next()));
        let column = if end >= start + 4 { self.parse(start..end, header).ok() } else { None };
        if column.is_some() || end > start + 6 {
            return (end, column);
        }
        let (end, extent) = self.grid_end(start);
        let could_be_whole = extent.is_complete() && extent.cells > 2 || self.is_runs(start);
        (end, if could_be_whole { self.parse(start..end, header).ok() } else { None })
    }

    /// Where tiles repeat, they cannot show where a board ends. It is one line, a grid or a column.
    fn run_with_repeats(&self, start: usize, size: Size) -> (usize, Option<Spelled>) {
        for rows in [1, size.rows(), size.cells()] {
            let are_there = self.rows_below(start).take(rows - 1).count() == rows - 1;
            if are_there && let Ok(board) = self.parse(start..start + rows, None) {
                return (start + rows, Some(board));
            }
        }
        (start + 1, None)
    }

    /// A header gives the shape to cells that have no rows.
    pub fn parse(&self, rows: Range<usize>, header: Option<BoardHeader>) -> Parsed {
        let text = self.text(rows.clone());
        let is_column = rows.len() >= 4 && self.are_cells(rows.clone());
        let cells = if is_column { rows.len() } else { self.rows[rows.start].extent.cells };
        let is_flat = |size: &Size| (is_column || rows.len() == 1) && size.cells() == cells;
        let size = header.and_then(|header| header.sizes().find(is_flat));
        if is_column && rows.len() != 9 {
            // `12` is one cell here. So few lines may also be rows that are run together.
            let flat = self.settings.read(&text.replace('\n', " "), size);
            if flat.is_ok() || rows.len() > 6 {
                return flat;
            }
        }
        self.settings.read(text, size)
    }

    /// The rows below `start` that have an empty line above them if the first of them does.
    fn rows_below(&self, start: usize) -> impl Iterator<Item = (usize, &GridRow)> {
        let is_spaced = self.rows.get(start + 1).is_some_and(|row| row.is_after_gap);
        let below = (start + 1..).zip(&self.rows[start + 1..]);
        below.take_while(move |(_, row)| row.is_after_gap == is_spaced)
    }

    fn column_end(&self, start: usize, size: Option<Size>) -> usize {
        let most = size.map_or(LONGEST_COLUMN, Size::cells);
        let mut seen = 0_u128;
        let mut is_new = |&(index, row): &(usize, &GridRow)| {
            let Some(tile) = row.lone_cell.filter(|&tile| tile <= most) else { return false };
            // A 0 and a mark may both be there, if the tiles count from 0.
            let is_mark = tile == 0 && !self.row_text(index).contains('0');
            let bit = if is_mark { 1 } else { 2_u128.unbounded_shl(tile as u32) };
            let was_seen = seen & bit != 0;
            seen |= bit;
            !was_seen
        };
        let rows = [(start, &self.rows[start])].into_iter().chain(self.rows_below(start));
        start + rows.take(most).take_while(|row| is_new(row)).count()
    }

    #[inline]
    fn grid_end(&self, start: usize) -> (usize, Extent) {
        let mut extent = self.rows[start].extent;
        let most = match self.settings.size {
            // A digit alone is a size or a count, and not a row whose gap was trimmed.
            _ if self.row_text(start).trim_end().len() < 2 || self.is_runs(start) => 1,
            Some(size) if extent.cells + 1 >= size.cells() => 1,
            Some(size) => size.rows(),
            None => Size::MAX_SIDE + 1,
        };
        let mut end = start + 1;
        for (index, row) in self.rows_below(start).take(most - 1) {
            let is_whole_before = extent.is_complete() && self.is_runs(index);
            if !extent.goes_on_with(row.extent) || is_whole_before {
                break;
            }
            extent = extent.with(row.extent);
            end += 1;
        }
        (end, extent)
    }

    /// Whether a line is a board like `413 726 580`. It could be a row too, but only of a very tall grid.
    pub fn is_runs(&self, index: usize) -> bool {
        let Extent { highest, cells, .. } = self.rows[index].extent;
        let lowest_run = if cells > 2 { 20 } else { 100 };
        cells <= 5 && highest >= lowest_run && self.settings.parse(self.row_text(index)).is_ok()
    }
}
