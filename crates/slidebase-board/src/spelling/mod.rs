//! The one grammar of boards. `docs/input.md` lists what it accepts.

mod cell;
mod gap;
mod outline;
mod plain;
mod sheet;
mod tokens;

pub use outline::Outline;
pub use plain::read_plain;
pub use tokens::{is_rule, split_label};

use crate::{BoardError, PositionError, Size, tiles};
use sheet::Sheet;
use tokens::Tokens;

/// Writes the tiles at the start of `room` and returns their size. `cells` gets the number of
/// written cells, even if they are no board or do not fit.
pub fn read(
    text: &str,
    expected: Option<Size>,
    room: &mut [u32],
    cells: &mut usize,
) -> Result<Size, PositionError> {
    let (text, expected) = match split_size_line(text) {
        Some((side, grid)) => (grid, Some(agree(Size::new(side, side)?, expected)?)),
        None => (text, expected),
    };
    let mut attempt = |tokens: Tokens| {
        let sheet = Sheet::read(tokens, expected.map(Size::cells), room, cells)?;
        settle(&sheet, &mut room[..*cells], expected)
    };
    // A `#` starts a comment, unless it is just the blank that the board lacks.
    let as_blank = text.contains('#').then(|| attempt(Tokens::of(text).without_comments()).ok());
    as_blank.flatten().map_or_else(|| attempt(Tokens::of(text)), Ok)
}

/// A lone number on the first line is a square's side, unless most lines are lone cells.
fn split_size_line(text: &str) -> Option<(usize, &str)> {
    text.find(['\n', '\r'])?;
    let mut lines = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
        *end += line.len();
        Some((line, *end))
    });
    let (first, end) = lines.find(|(line, _)| Outline::of(line).cells > 0)?;
    let has_next_row = |side: &usize| Outline::of_row(&text[end..], |_| {}).cells == side * side;
    let long_side = || first.trim().parse().ok().filter(|side| (10..=1000).contains(side));
    let side = Outline::of(first).size.or_else(|| long_side().filter(has_next_row))?;
    let (lone, rows) = lines.fold((0, 0), |(lone, rows), (line, _)| {
        let cells = Outline::of(line).cells;
        (lone + usize::from(cells == 1), rows + usize::from(cells > 1))
    });
    (rows >= lone.max(1)).then(|| (side, &text[end..]))
}

fn settle(sheet: &Sheet, cells: &mut [u32], expected: Option<Size>) -> Result<Size, PositionError> {
    cell::resolve_odd(cells)?;
    let (front, back) = cells.split_at_mut(cells.len() / 2);
    let are_halves = front.len() == back.len() && front.len() >= 4;
    if are_halves && tiles::are_whole(front) && tiles::are_whole(back) {
        return Err(BoardError::TwoBoards.into());
    }
    match sheet.rows_and_columns()? {
        (1, _) | (_, 1) => tiles::settle_flat(cells, expected),
        (rows, columns) => {
            let size = agree(Size::new(rows, columns)?, expected)?;
            tiles::settle(cells).map(|()| size)
        }
    }
}

fn agree(found: Size, expected: Option<Size>) -> Result<Size, PositionError> {
    match expected {
        Some(expected) if expected != found => Err(PositionError::OtherSize { found, expected }),
        _ => Ok(found),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_agree_with_the_grammar() {
        let mut shortcuts = 0;
        for text in [
            "283104765",
            "2 8 3/1 x 4/7 6 5",
            "2,8,3,1,0,4,7,6,5",
            "[[2, 3], [1, 0]]",
            "1 2 3 4\n5 6 7 8\n9 10 0 11\n",
        ] {
            for (at, byte) in (0..text.len()).flat_map(|at| (0..128).map(move |byte| (at, byte))) {
                let mut text = text.as_bytes().to_vec();
                text[at] = byte;
                let (text, mut room) = (str::from_utf8(&text).unwrap(), [0; 32]);
                if let Some((size, tiles)) = read_plain(text, None) {
                    assert_eq!(read(text, None, &mut room, &mut 0), Ok(size), "{text:?}");
                    assert_eq!(room[..size.cells()], tiles.map(u32::from)[..size.cells()]);
                    shortcuts += 1;
                }
            }
        }
        assert!(shortcuts > 150, "{shortcuts}");
    }
}
