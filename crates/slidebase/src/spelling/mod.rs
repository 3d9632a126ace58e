//! The one grammar of boards. `docs/input.md` lists what it accepts.

mod outline;
mod sheet;
mod tokens;

pub use outline::Outline;

use crate::board::blank_number;
use crate::{Board, BoardError, Shape};
use sheet::Sheet;

#[inline]
pub fn parse(text: &str, expected: Option<Shape>) -> Result<Board, BoardError> {
    let allows_3x3 = expected.is_none_or(|shape| shape == Shape::EIGHT_PUZZLE);
    match parse_plain(text.as_bytes()) {
        Some(board) if allows_3x3 => Ok(board),
        _ => parse_any(text, expected),
    }
}

/// A shortcut for what programs write: `283104765`, `2 8 3/1 x 4/7 6 5` and `2,8,3,1,0,4,7,6,5`.
#[inline]
fn parse_plain(text: &[u8]) -> Option<Board> {
    let stride = match *text {
        [_, _, _, _, _, _, _, _, _] => 1,
        [_, a @ (b' ' | b','), _, b, _, row, _, c, _, d, _, next_row, _, e, _, f, _]
            if [b, c, d, e, f] == [a; 5] && row == next_row && (row == a || row == b'/') =>
        {
            2
        }
        _ => return None,
    };
    let tile = |byte: u8| if byte == b'x' { 0 } else { byte.wrapping_sub(b'0').min(9) };
    let board = Board::from_fn(Shape::EIGHT_PUZZLE, |cell| tile(text[stride * cell]));
    let seen = board.tiles().iter().fold(0, |seen, tile| seen | 1 << tile);
    (seen == 0b1_1111_1111).then_some(board)
}

fn parse_any(text: &str, expected: Option<Shape>) -> Result<Board, BoardError> {
    let Some((side, grid)) = split_size_line(text) else { return parse_cells(text, expected) };
    parse_cells(grid, Some(agree(Shape::new(side, side)?, expected)?))
}

/// A lone number on the first line is a square's side, unless most lines are lone cells.
fn split_size_line(text: &str) -> Option<(usize, &str)> {
    text.find(['\n', '\r'])?;
    let mut lines = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
        *end += line.len();
        Some((Outline::of(line), *end))
    });
    let (first, end) = lines.find(|(outline, _)| outline.cells > 0)?;
    let side = first.size?;
    let (lone, rows) = lines.fold((0, 0), |(lone, rows), (line, _)| {
        (lone + usize::from(line.cells == 1), rows + usize::from(line.cells > 1))
    });
    (rows >= lone.max(1)).then(|| (side, &text[end..]))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_agrees_with_the_grammar() {
        let mut shortcuts = 0;
        for text in ["283104765", "2 8 3/1 x 4/7 6 5", "2,8,3,1,0,4,7,6,5", "2,8,3/1,x,4/7,6,5"] {
            for (at, byte) in (0..text.len()).flat_map(|at| (0..128).map(move |byte| (at, byte))) {
                let mut text = text.as_bytes().to_vec();
                text[at] = byte;
                if let Some(board) = parse_plain(&text) {
                    assert_eq!(parse_any(str::from_utf8(&text).unwrap(), None), Ok(board));
                    shortcuts += 1;
                }
            }
        }
        assert_eq!(shortcuts, 9 + 3 * 17 + 4);
    }
}
