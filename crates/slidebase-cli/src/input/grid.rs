//! Deciding which lines make up one board.

use slidebase::{Board, Outline, Shape};

use super::refusal::Refusal;

const WIDEST_ROW: usize = Shape::MAX_CELLS / 2;

/// The lines so far of a board that is written as a grid.
#[derive(Default)]
pub struct Grid {
    /// The shape that the flags fix.
    shape: Option<Shape>,
    /// The number on the size line above the rows.
    side: Option<usize>,
    first_line: usize,
    text: String,
    rows: usize,
    width: usize,
    cells: usize,
    /// Bit t is set if tile t is written.
    tiles: u64,
    /// Whether the last line was empty, and whether the one after the first row was.
    after_gap: bool,
    double_spaced: bool,
    /// How many rows there were when the grid was answered without waiting for more.
    answered_rows: Option<usize>,
}

impl Grid {
    /// Starts a grid, if the line can be a size or a first row.
    pub fn begin(shape: Option<Shape>, line: usize, text: &str, outline: Outline) -> Option<Self> {
        let mut grid = Self { shape, first_line: line, ..Self::default() };
        if outline.size.is_some() {
            (grid.side, grid.text) = (outline.size, format!("{text}\n"));
        } else {
            grid.could_be_row(outline).then(|| grid.push(text, outline))?;
        }
        Some(grid)
    }

    fn could_be_row(&self, line: Outline) -> bool {
        let widest = match (self.side, self.shape) {
            (Some(side), _) => side * side,
            // A row may have a cell too many, but a line with one too few is a flat board.
            (_, Some(shape)) => (shape.columns() + 1).min(shape.cells() - 2),
            (None, None) => WIDEST_ROW,
        };
        !line.has_rows
            && line.size.is_none()
            && line.cells <= widest
            && 2 * line.unreadable < line.cells
    }

    /// Whether the line is this grid's next row.
    pub fn takes(&self, line: Outline) -> bool {
        let needs_more_cells = (self.tiles | line.tiles) >> self.cells.min(62) > 1;
        let belongs = if self.rows == 0 {
            true
        } else if self.after_gap && self.side.is_none() {
            needs_more_cells && self.tiles & line.tiles == 0
        } else if self.expected_rows().is_some() {
            true
        } else {
            let short_of_square = self.rows < self.width && self.width <= 3 && !self.is_board();
            let has_room = self.rows < self.width.max(Shape::MAX_CELLS / self.width);
            has_room && (needs_more_cells || short_of_square)
        };
        belongs && self.could_be_row(line)
    }

    pub fn push(&mut self, text: &str, line: Outline) {
        self.text.extend([text, "\n"]);
        self.rows += 1;
        self.width = self.width.max(line.cells);
        self.cells += line.cells;
        self.tiles |= line.tiles;
        self.after_gap = false;
    }

    /// Notes an empty line, and returns whether it ends the grid.
    pub fn ends_at_gap(&mut self) -> bool {
        self.after_gap = true;
        let ends = !self.double_spaced && self.is_board();
        self.double_spaced |= self.rows == 1;
        ends
    }

    /// Whether a known shape says that no more rows belong.
    pub fn is_full(&self) -> bool {
        let cells = self.side.map(|side| side * side).or(self.shape.map(Shape::cells));
        self.expected_rows() == Some(self.rows) || cells.is_some_and(|cells| self.cells >= cells)
    }

    /// Whether this is only a size line, and one that suits `board`.
    pub fn is_size_of(&self, board: Board) -> bool {
        self.rows == 0 && self.side.is_some_and(|side| Shape::new(side, side) == Ok(board.shape()))
    }

    /// Whether the writer is very likely done: there is a 3x3, or an empty line after some rows.
    pub fn looks_finished(&self) -> bool {
        (self.rows, self.width) == (3, 3) || self.rows > 0 && self.after_gap
    }

    pub fn is_board(&self) -> bool {
        Board::parse(&self.text, self.shape).is_ok()
    }

    fn expected_rows(&self) -> Option<usize> {
        self.side.or(self.shape.map(Shape::rows))
    }

    /// The board as it stands, or `None` if that was already given out.
    pub fn answer(&mut self) -> Option<Result<Board, Refusal>> {
        let (line, text) = (self.first_line, &self.text);
        let refuse = |cause: &str| Some(Err(Refusal::new(line, text, cause)));
        match self.answered_rows.replace(self.rows) {
            Some(rows) if rows == self.rows => None,
            Some(_) => refuse("this grid was answered before its last rows came; give --size RxC"),
            None if self.rows == 0 => refuse("a size line with no board of that size below it"),
            None => Some(Board::parse(text, self.shape).map_err(|e| Refusal::board(line, text, e))),
        }
    }
}
