//! Looking ahead in the queue for the lines that make one board.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashSet;

use slidebase_board::{BoardError, Outline, PositionError, Size};

use super::count::SizeOrCount;
use super::extent::Extent;
use super::parts::{Part, PartKind, Queue};
use super::split::{split_before_moves, without_comment};
use crate::record::Parsed;
use crate::{Cause, ReadSettings};

/// So many comments with no words, or empty lines among them, may stand between two rows.
const MOST_COMMENTS: usize = 4;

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
    pub const UNPARSED: Parsed = Err(Cause::Board(PositionError::Other(BoardError::Empty)));

    #[inline]
    pub fn new(end: usize, text: &str, extent: Extent) -> Self {
        let board = Self::UNPARSED;
        let mut candidate =
            Self { end, text: String::with_capacity(64), extent, board, moves: None };
        candidate.text.push_str(text);
        candidate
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

    /// The line of cells at `index`, or after a gap there.
    #[inline]
    pub fn line(self, index: usize) -> Option<CellLine<'a>> {
        let is_after_gap = self.part(index)?.is_gap();
        let index = index + usize::from(is_after_gap);
        let PartKind::Cells(extent) = self.part(index)?.kind else { return None };
        Some(CellLine { index, text: self.queue.text(index), extent, is_after_gap })
    }

    /// The board that starts with a line: the first reading that is whole, or else the likeliest.
    #[inline]
    pub fn board(self, first: CellLine, mistakes: Mistakes) -> Candidate {
        if first.extent.has_hash
            && let Some(text) = with_hash_as_blank(first.text)
        {
            let extent = Extent::of_line(&text);
            let grid = self.grid(CellLine { text: &text, extent, ..first }, Mistakes::EndGrid);
            // `#1` and `# 123` are rather comments.
            let is_narrow = grid.extent.width == 2 || grid.extent.cells == 4;
            if grid.board.is_ok()
                && (first.extent.cells > 0
                    || !is_narrow
                    || text.starts_with("x ") && grid.extent.rows > 1)
            {
                return grid;
            }
        }
        let grid = self.grid(first, mistakes);
        if grid.board.is_ok() {
            // `20` above `13` is a 2x2, unless more such lines make a larger board.
            let column = if first.text.len() == 2 {
                self.column(first.index, Mistakes::EndGrid)
            } else {
                None
            };
            return column.filter(|column| column.board.is_ok()).unwrap_or(grid);
        }
        self.column(first.index, mistakes)
            .or_else(|| self.side_by_side(first, mistakes))
            .unwrap_or(grid)
    }

    #[inline]
    fn grid(self, first: CellLine, mistakes: Mistakes) -> Candidate {
        let mut grid = Candidate::new(first.index + 1, first.text, first.extent);
        // A digit alone is a size or a count, and not a row whose gap was trimmed.
        let is_digit = first.text.len() < 3
            && first
                .text
                .trim()
                .parse::<u8>()
                .is_ok_and(|tile| tile < 10 && first.extent.cells == 1);
        let is_row = first.extent.is_numbers || first.extent.is_letters;
        let is_evenly_spaced = !is_row
            || is_digit
            || self.is_runs_of_cells(first)
            || self.add_rows(&mut grid, mistakes);
        if !is_evenly_spaced {
            if self.settings.parse(first.text).is_err() {
                return Candidate { board: Err(Cause::CutGrid), ..grid };
            }
            // It is a board on one line, and another below the empty line.
            grid = Candidate::new(first.index + 1, first.text, first.extent);
        }
        let is_flat = |size: &Size| {
            grid.extent.rows == 1 && grid.extent.is_size(*size) && !Outline::of(first.text).has_rows
        };
        let flat_size = self.promised_sizes().find(is_flat);
        self.parsed(grid, flat_size)
    }

    pub fn promised_sizes(self) -> impl Iterator<Item = Size> + Clone {
        self.header.into_iter().flat_map(SizeOrCount::sizes)
    }

    /// Such a line as `413 726 580` could be a row too, but only of a very tall grid.
    fn is_runs_of_cells(self, line: CellLine) -> bool {
        let Extent { highest, cells, .. } = line.extent;
        let could_be = cells <= 5 && highest >= if cells > 2 { 20 } else { 100 };
        could_be && self.settings.parse(line.text).is_ok()
    }

    /// Adds the rows that go on with a grid. An empty line ends it, unless there is one after its
    /// first row, as when line ends were doubled. Returns whether there is then one after every row.
    #[inline]
    pub fn add_rows(self, grid: &mut Candidate, mistakes: Mistakes) -> bool {
        let mut index = grid.end;
        let mut gaps = 0;
        while grid.moves.is_none() && !self.is_full(grid.extent) {
            let may_have_gap = grid.extent.rows == 1 || gaps > 0;
            if !may_have_gap && self.part(index).is_some_and(Part::is_gap) {
                break;
            }
            let Some(line) = self.line(index) else { break };
            let is_after_gap = self.queue.parts[grid.end..line.index].iter().any(Part::is_gap);
            index = line.index + 1;
            let (text, moves) = self.as_row(line, grid.extent);
            let is_changed = moves.is_some() || matches!(text, Cow::Owned(_));
            let extent = if is_changed { Extent::of_line(&text) } else { line.extent };
            if extent.cells == 0 && extent.has_hash && index - grid.end <= MOST_COMMENTS {
                continue;
            }
            let mistakes = if is_after_gap { Mistakes::EndGrid } else { mistakes };
            if !self.belongs(grid.extent, CellLine { text: &text, extent, ..line }, mistakes) {
                break;
            }
            gaps += usize::from(is_after_gap);
            grid.extent = grid.extent.with(extent);
            grid.text.extend(["\n", &text]);
            grid.moves = moves.map(String::from);
            grid.end = index;
        }
        gaps == 0 || gaps + 1 == grid.extent.rows
    }

    fn is_full(self, extent: Extent) -> bool {
        extent.rows > Size::MAX_SIDE || self.settings.size.is_some_and(|size| extent.fills(size))
    }

    /// A line as a grid's row, where a `#` may be the blank, and moves may follow.
    #[inline]
    fn as_row(self, line: CellLine<'a>, grid: Extent) -> (Cow<'a, str>, Option<&'a str>) {
        let has_width = |text: &str| Extent::of_line(text).width == grid.width;
        if line.extent.width < grid.width
            && !grid.has_blank()
            && let Some(row) = with_hash_as_blank(line.text).filter(|row| has_width(row))
        {
            return (row.into(), None);
        }
        if self.settings.has_moves()
            && let Some((row, moves)) =
                split_before_moves(line.text).filter(|(row, _)| has_width(row))
        {
            return (row.into(), Some(moves));
        }
        (line.text.into(), None)
    }

    #[inline]
    fn belongs(self, grid: Extent, row: CellLine, mistakes: Mistakes) -> bool {
        if (grid.rows == 1 || grid.is_complete()) && self.is_runs_of_cells(row) {
            return false;
        }
        if grid.goes_on_with(row.extent) {
            return true;
        }
        let could_belong = match self.settings.size {
            Some(size) => {
                row.extent.is_numbers && (2..=size.columns() + 1).contains(&row.extent.width)
            }
            None => grid.goes_on_despite_mistake(row.extent),
        };
        let is_as_promised =
            || grid.is_whole() && self.promised_sizes().any(|size| grid.is_size(size));
        mistakes == Mistakes::Belong && could_belong && !is_as_promised()
    }

    /// A board with a cell on each line, if the lines from `index` on are four such cells or more.
    fn column(self, index: usize, mistakes: Mistakes) -> Option<Candidate> {
        let size = self.settings.size.or(self.promised_sizes().next());
        let mut column = Candidate::new(index, "", Extent::default());
        let mut tiles = HashSet::new();
        let mut highest = 0;
        let mut cells = 0;
        let mut is_spaced = false;
        while cells < size.map_or(100, Size::cells)
            && let Some(line) = self.line(column.end)
            && let Some(tile) = lone_cell(line, size)
        {
            is_spaced |= line.is_after_gap && cells == 1;
            let is_repeat = !tiles.insert(line.text.trim());
            let may_repeat = mistakes == Mistakes::Belong && (size.is_some() || cells <= highest);
            if is_repeat && !may_repeat || line.is_after_gap && !is_spaced {
                break;
            }
            highest = highest.max(tile);
            cells += 1;
            column.text.extend([without_comment(line.text), " "]);
            column.end = line.index + 1;
        }
        (cells >= 4).then(|| self.parsed(column, size))
    }

    /// Rows that have each of their tiles equally often, and more than once.
    fn side_by_side(self, first: CellLine, mistakes: Mistakes) -> Option<Candidate> {
        let Extent { width, highest, .. } = first.extent;
        if mistakes == Mistakes::EndGrid
            || !(4..=12).contains(&width)
            || highest > 25
            || first.extent.is_whole()
        {
            return None;
        }
        let mut rows = Candidate::new(first.index, "", Extent::default());
        let mut counts = [0; 26];
        while rows.end < first.index + width / 2 + 1
            && let Some(line) = self.line(rows.end)
            && !line.is_after_gap
            && line.extent.width.abs_diff(width) <= 2
        {
            Outline::of_row(line.text, |tile| counts[(tile as usize).min(25)] += 1);
            rows.text.extend([line.text, "\n"]);
            rows.end += 1;
        }
        let tiles = counts[1..].iter().take_while(|&&count| count == counts[1]).count();
        let has_no_others = counts[1 + tiles..].iter().all(|&count| count == 0);
        let is_side_by_side =
            counts[1] > 1 && tiles >= 3 && has_no_others && rows.end > first.index + 1;
        is_side_by_side.then_some(Candidate { board: Err(Cause::SideBySide), ..rows })
    }

    /// A board is not worth parsing before its end has come, or if it is too short to be one.
    #[inline]
    fn parsed(self, mut candidate: Candidate, promised: Option<Size>) -> Candidate {
        if !self.needs_more() && candidate.text.len() > 3 {
            let size = self.settings.size.or(promised);
            candidate.board = self.settings.parse_as(&candidate.text, size).map_err(Cause::from);
        }
        candidate
    }
}

/// The line with an `x` for its `#`, if that could be the blank and not a comment.
#[inline]
fn with_hash_as_blank(text: &str) -> Option<String> {
    let (before, after) = text.split_once('#')?;
    let is_bare = !after.contains('#') && !text.contains(char::is_alphabetic);
    is_bare.then(|| [before, after].join("x"))
}

/// The tile of a line that is one cell, with 0 for any blank. With no size, it has up to two digits.
fn lone_cell(line: CellLine, size: Option<Size>) -> Option<usize> {
    let word = without_comment(line.text)
        .trim_matches(|c: char| c.is_whitespace() || ",;\"'[]".contains(c));
    match word.parse() {
        Ok(tile) => (tile <= size.map_or(99, Size::cells)).then_some(tile),
        Err(_) => (word.len() == 1 || line.extent.cells == 1 && line.extent.has_usual_blank())
            .then_some(0),
    }
}
