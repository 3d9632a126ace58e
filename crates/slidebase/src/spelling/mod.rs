//! The one grammar of boards. `docs/input.md` lists what it accepts.

mod outline;
mod sheet;
mod tokens;

pub use outline::Outline;

use crate::board::blank_number;
use crate::{Board, BoardError, Shape};
use sheet::Sheet;

pub fn parse(text: &str, expected: Option<Shape>) -> Result<Board, BoardError> {
    match parse_plain(text.as_bytes(), expected) {
        Some(board) => Ok(board),
        None => parse_any(text, expected),
    }
}

/// A shortcut for what programs write: `283104765`, `2 8 3/1 x 4/7 6 5` and `2,8,3,1,0,4,7,6,5`.
fn parse_plain(text: &[u8], expected: Option<Shape>) -> Option<Board> {
    let shape = expected.unwrap_or(Shape::EIGHT_PUZZLE);
    let stride = if text.len() == shape.cells() { 1 } else { 2 };
    if stride == 2 {
        let within_row = *text.get(1).filter(|byte| b" ,".contains(byte))?;
        let between_rows = *text.get(2 * shape.columns() - 1)?;
        let is_regular = |row: &[u8]| {
            let separator = |at| if at + 1 == row.len() { between_rows } else { within_row };
            (1..row.len()).step_by(2).all(|at| row[at] == separator(at))
        };
        let fits =
            text.len() + 1 == 2 * shape.cells() && [within_row, b'/'].contains(&between_rows);
        (fits && text.chunks(2 * shape.columns()).all(is_regular)).then_some(())?;
    }
    let mut tiles = [0; Shape::MAX_CELLS];
    for (tile, &byte) in tiles.iter_mut().zip(text.iter().step_by(stride)) {
        *tile = if byte == b'x' { 0 } else { byte.is_ascii_digit().then(|| byte - b'0')? };
    }
    Board::new(shape, &tiles[..shape.cells()]).ok()
}

fn parse_any(text: &str, expected: Option<Shape>) -> Result<Board, BoardError> {
    let Some((side, grid)) = split_size_line(text) else { return parse_cells(text, expected) };
    parse_cells(grid, Some(agree(Shape::new(side, side)?, expected)?))
}

/// A lone number on the first line is a square's side, unless every line is a lone cell.
fn split_size_line(text: &str) -> Option<(usize, &str)> {
    let mut lines = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
        *end += line.len();
        Some((Outline::of(line), *end))
    });
    let (first, end) = lines.find(|(outline, _)| outline.cells > 0)?;
    let side = first.size?;
    lines.any(|(outline, _)| outline.cells > 1).then(|| (side, &text[end..]))
}

fn parse_cells(text: &str, expected: Option<Shape>) -> Result<Board, BoardError> {
    let sheet = Sheet::read(text, expected.map(Shape::cells))?;
    let (tiles, rows) = (sheet.cells(), sheet.rows());
    let (front, back) = tiles.split_at(tiles.len() / 2);
    let is_board = |half: &[u8]| matches!(half.len(), 4..=12) && blank_number(half).is_ok();
    if front.len() == back.len() && is_board(front) && is_board(back) {
        return Err(BoardError::TwoBoards);
    }
    let first = rows.first().ok_or(BoardError::Empty)?.len;
    if let Some(row) = rows.iter().position(|row| row.len != first) {
        return Err(BoardError::UnequalRows { first, row: row + 1, found: rows[row].len });
    }
    if rows.len() == 1 || first == 1 {
        return Board::from_flat(tiles, expected);
    }
    Board::new(agree(Shape::new(rows.len(), first)?, expected)?, tiles)
}

fn agree(found: Shape, expected: Option<Shape>) -> Result<Shape, BoardError> {
    match expected {
        Some(expected) if expected != found => Err(BoardError::OtherShape { found, expected }),
        _ => Ok(found),
    }
}
