//! Finding the lines that make one board.

use std::borrow::Cow;
use std::collections::HashSet;

use slidebase_board::{Outline, Size};

use super::ahead::{Ahead, Candidate, CellLine, Mistakes};
use super::extent::Extent;
use super::parts::Part;
use super::split::{split_before_moves, without_comment};
use crate::Cause;

/// So many comments with no words, or empty lines among them, may stand between two rows.
const MOST_COMMENTS: usize = 4;

impl<'a> Ahead<'a> {
    /// The board that starts with a line: the first reading that is whole, or else the likeliest.
    pub fn board(self, first: CellLine, mistakes: Mistakes) -> Candidate {
        if let Some(grid) = self.grid_with_hash(first) {
            return grid;
        }
        let grid = self.grid(first, mistakes);
        // `20` above `13` is a 2x2, unless more such lines make a larger board.
        if grid.board.is_ok() && first.text.len() > 2 {
            return grid;
        }
        match self.column(first.index, mistakes) {
            Some(column) if column.board.is_ok() || grid.board.is_err() => column,
            None if mistakes == Mistakes::Belong && grid.board.is_err() => {
                self.side_by_side(first).unwrap_or(grid)
            }
            _ => grid,
        }
    }

    /// The board whose blank is a `#` in its first line, if there is one.
    fn grid_with_hash(self, first: CellLine) -> Option<Candidate> {
        let text = with_hash_as_blank(first)?;
        let extent = Extent::of_line(&text);
        let grid = self.grid(CellLine { text: &text, extent, ..first }, Mistakes::EndGrid);
        // `#1` above a row of two, and `# 123`, are rather comments.
        let is_number = first.extent.is_comment()
            && (text.len() == 2 || grid.extent.rows == 1 && extent.cells <= 4);
        (grid.board.is_ok() && !is_number).then_some(grid)
    }

    fn grid(self, first: CellLine, mistakes: Mistakes) -> Candidate {
        let alone = || Candidate::new(first.index + 1, first.text, first.extent);
        let mut grid = alone();
        if self.could_start_grid(first) && !self.add_rows(&mut grid, mistakes) {
            if self.settings.parse(first.text).is_err() {
                return Candidate { board: Err(Cause::CutGrid), ..grid };
            }
            // It is a board on one line, and another below the empty line.
            grid = alone();
        }
        let flat_size = self.promised_sizes().find(|size| size.cells() == first.extent.cells);
        let is_flat = |_: &Size| grid.extent.rows == 1 && !Outline::of(first.text).has_rows;
        let flat_size = flat_size.filter(is_flat);
        self.parsed(grid, flat_size)
    }

    fn could_start_grid(self, line: CellLine) -> bool {
        // A digit alone is a size or a count, and not a row whose gap was trimmed.
        let is_digit = line.text.len() < 3 && matches!(line.text.trim().as_bytes(), [b'0'..=b'9']);
        let is_row = line.extent.is_numbers || line.extent.is_letters;
        is_row && !is_digit && !self.is_runs_of_cells(line)
    }

    /// Such a line as `413 726 580` could be a row too, but only of a very tall grid.
    fn is_runs_of_cells(self, line: CellLine) -> bool {
        let Extent { highest, cells, .. } = line.extent;
        let lowest_run = if cells > 2 { 20 } else { 100 };
        cells <= 5 && highest >= lowest_run && self.settings.parse(line.text).is_ok()
    }

    /// Adds the rows that go on with a grid. An empty line ends it, unless there is one after its
    /// first row, as when line ends were doubled. Returns whether there is then one after every row.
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
            if extent.is_comment() && index - grid.end <= MOST_COMMENTS {
                continue;
            }
            // With more rows right below it, the row rather starts a grid of its own.
            let starts_grid = is_after_gap && self.part(index).is_some_and(|next| !next.is_gap());
            let mistakes = if starts_grid { Mistakes::EndGrid } else { mistakes };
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
    fn as_row(self, line: CellLine<'a>, grid: Extent) -> (Cow<'a, str>, Option<&'a str>) {
        let has_width = |text: &str| Extent::of_line(text).width == grid.width;
        if line.extent.width < grid.width
            && !grid.has_blank()
            && let Some(row) = with_hash_as_blank(line).filter(|row| has_width(row))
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
        let mut seen = HashSet::new();
        let mut highest = 0;
        let mut cells = 0;
        let mut is_spaced = false;
        while cells < size.map_or(100, Size::cells)
            && let Some(line) = self.line(column.end)
            && let Some(tile) = lone_cell(line, size)
        {
            is_spaced |= line.is_after_gap && cells == 1;
            let is_repeat = !seen.insert(line.text.trim());
            let lacks_cells = size.is_some() || cells <= highest;
            // The first four cells of a 3x3 with a mistake may be a 2x2.
            let may_repeat = cells < 9 || mistakes == Mistakes::Belong && lacks_cells;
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

    /// Rows that have each of their tiles equally often, and more than once. They are refused.
    fn side_by_side(self, first: CellLine) -> Option<Candidate> {
        const HIGHEST: usize = 25;

        let Extent { width, highest, .. } = first.extent;
        if !(4..=12).contains(&width) || highest > HIGHEST || first.extent.is_whole() {
            return None;
        }
        let mut rows = Candidate::new(first.index, "", Extent::default());
        let mut counts = [0; HIGHEST + 1];
        while rows.end <= first.index + width / 2
            && let Some(line) = self.line(rows.end)
            && !line.is_after_gap
            && line.extent.width.abs_diff(width) <= 2
        {
            Outline::of_row(line.text, |tile| counts[HIGHEST.min(tile as usize)] += 1);
            rows.text.extend([line.text, "\n"]);
            rows.end += 1;
        }
        let boards = counts[1];
        let tiles = counts[1..].iter().take_while(|&&count| count == boards).count();
        let are_all_tiles = tiles >= 3 && counts[1 + tiles..].iter().all(|&count| count == 0);
        let is_side_by_side = boards > 1 && are_all_tiles && rows.end > first.index + 1;
        is_side_by_side.then_some(Candidate { board: Err(Cause::SideBySide), ..rows })
    }
}

/// The line with an `x` for its `#`, if that could be the blank and not a comment.
fn with_hash_as_blank(line: CellLine) -> Option<String> {
    let (before, after) = line.text.split_once('#')?;
    let is_bare = !after.contains('#') && !line.text.contains(char::is_alphabetic);
    is_bare.then(|| [before, after].join("x"))
}

/// The tile of a line that is one cell, with 0 for any blank. With no size, it has up to two digits.
fn lone_cell(line: CellLine, size: Option<Size>) -> Option<usize> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;\"'[]".contains(c);
    let word = without_comment(line.text).trim_matches(is_punctuation);
    let is_blank = word.len() == 1 || line.extent.cells == 1 && line.extent.has_usual_blank();
    match word.parse() {
        Ok(tile) => (tile <= size.map_or(99, Size::cells)).then_some(tile),
        Err(_) => is_blank.then_some(0),
    }
}
