//! The one grammar of boards. `docs/input.md` lists what it accepts.

mod assumption;
mod cell;
mod gap;
mod latex;
mod matrix;
mod numbering;
mod outline;
mod plain;
#[cfg(feature = "alloc")]
mod repeats;
mod tokens;

pub use assumption::Assumption;
pub use outline::Outline;
pub use plain::read_plain;
#[cfg(feature = "alloc")]
pub use repeats::read_with_repeats;
pub use tokens::{is_rule, split_label};

use crate::{BoardError, Size, checked, tiles};
use matrix::{Matrix, Spacing};
use tokens::Tokens;

/// Writes the tiles at the start of `room`, and returns their size and what it had to assume. `blank`
/// is how the blank is written, if that is known. `cells` gets the number of written cells, even if
/// they are no board or do not fit.
pub fn read(
    text: &str,
    expected: Option<Size>,
    blank: Option<&str>,
    room: &mut [u32],
    cells: &mut usize,
) -> Result<(Size, Option<Assumption>), BoardError> {
    let (text, expected) = split_size(text, expected)?;
    let blank = blank.map(cell::from_word).transpose()?;
    let mut attempt = |spacing: Spacing| {
        let matrix = Matrix::read(text, spacing, expected.map(Size::cells), room, cells)?;
        let renumbering = numbering::number_tiles(&mut room[..*cells], blank)?;
        let size = validate(&matrix, &mut room[..*cells], expected)?;
        Ok((size, matrix.assumption.or(renumbering)))
    };
    let tokens = Tokens::of(text);
    // Three digits and a space are more often a number than a 2x2.
    if let Some(tight) = gap::tight(tokens.clone())
        && (tight.len() > 4 || expected.is_some())
        && let Ok((size, renumbering)) = attempt(Spacing::Tight(tight))
    {
        return Ok((size, gap::doubt(tight, expected).or(renumbering)));
    }
    // A `#` starts a comment, unless it is just the blank that the board lacks.
    if text.contains('#')
        && let Ok(read) = attempt(Spacing::Tokens(tokens.clone().without_comments()))
    {
        return Ok(read);
    }
    attempt(Spacing::Tokens(tokens))
}

/// Takes any size off the front of a text. Returns the rest, and the size that it must have.
fn split_size(text: &str, expected: Option<Size>) -> Result<(&str, Option<Size>), BoardError> {
    if let Some((side, grid)) = split_size_line(text) {
        return Ok((grid, Some(agree(Size::new(side, side)?, expected)?)));
    }
    let Some((prefix, cells)) = text.split_once(':') else { return Ok((text, expected)) };
    let Ok((width, height)) = checked::parse_sides(prefix.trim_start_matches(['"', '\''])) else {
        return Ok((text, expected));
    };
    // A game ID, as in `3x2:4,1,2,5,0,3`, has its width first. A person may have meant the rows.
    let is_game_id = !cells.trim_end().contains([' ', '/', '[', '\n']);
    if is_game_id || width == height {
        Ok((cells, Some(agree(Size::new(height, width)?, expected)?)))
    } else {
        Ok((cells, expected))
    }
}

/// A lone number on the first line is a square's side, unless most lines are lone cells. Returns
/// the side and the text below it.
fn split_size_line(text: &str) -> Option<(usize, &str)> {
    const LINE_ENDS: [char; 2] = ['\n', '\r'];

    if !text.contains(LINE_ENDS) {
        return None;
    }
    let mut lines = text.split_inclusive(LINE_ENDS);
    let first = lines.find(|line| Outline::of(line).cells > 0)?;
    let below = &text[gap::offset(text, first) + first.len()..];
    let side = side_of_one_digit(first).or_else(|| side_of_two_or_more_digits(first, below))?;
    let mut lone_cells = 0;
    let mut rows = 0;
    for line in lines {
        match Outline::of(line).cells {
            0 => {}
            1 => lone_cells += 1,
            _ => rows += 1,
        }
    }
    (rows > 0 && rows >= lone_cells).then_some((side, below))
}

/// A row of two columns can be one digit too, with its empty cell after or before it.
fn side_of_one_digit(line: &str) -> Option<usize> {
    let cells = line.split_once('#').map_or(line, |(cells, _comment)| cells.trim_end());
    let has_empty_cell = cells.matches([',', ';', '\t']).count() == 1 || cells.contains(['|', '│']);
    let Outline { cells, highest, .. } = Outline::of(line);
    (cells == 1 && (2..=9).contains(&highest) && !has_empty_cell).then_some(highest)
}

/// Such a number could be cells run together, so the square of that side must follow it.
fn side_of_two_or_more_digits(line: &str, below: &str) -> Option<usize> {
    let side: usize = line.trim().parse().ok()?;
    if !(10..=Size::MAX_SIDE).contains(&side) {
        return None;
    }
    (Outline::of(below).cells == side * side).then_some(side)
}

fn validate(
    matrix: &Matrix,
    cells: &mut [u32],
    expected: Option<Size>,
) -> Result<Size, BoardError> {
    if are_two_boards(cells) {
        return Err(BoardError::TwoBoards);
    }
    let (rows, columns) = matrix.rows_and_columns()?;
    if rows == 1 || columns == 1 {
        return tiles::validate_flat(cells, expected);
    }
    let size = agree(Size::new(rows, columns)?, expected)?;
    tiles::validate(cells)?;
    Ok(size)
}

fn are_two_boards(cells: &mut [u32]) -> bool {
    let (front, back) = cells.split_at_mut(cells.len() / 2);
    let are_halves = front.len() == back.len() && front.len() >= 4;
    are_halves && tiles::are_whole(front) && tiles::are_whole(back)
}

fn agree(found: Size, expected: Option<Size>) -> Result<Size, BoardError> {
    match expected {
        Some(expected) if expected != found => Err(BoardError::OtherSize { found, expected }),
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
            "3x3:2,8,3,1,0,4,7,6,5",
            "3x3:283104765",
            "2\n8\n3\n1\n0\n4\n7\n6\n5",
            "[[2, 3], [1, 0]]",
            "1 2 3 4\n5 6 7 8\n9 10 0 11\n",
            "4 2 10 8/7 3 1 5/0 9 6 11",
            "10 11 4/2 8 7/3 1 5/0 9 6",
            "4 2 8 7 3 11/10 1 5 0 9 6",
            "4 2/8 7/3 1/5 0/9 6/11 10",
        ] {
            for (at, byte) in (0..text.len()).flat_map(|at| (0..128).map(move |byte| (at, byte))) {
                let mut text = text.as_bytes().to_vec();
                text[at] = byte;
                let text = str::from_utf8(&text).unwrap();
                let mut room = [0; 32];
                if let Some((size, tiles)) = read_plain(text, None) {
                    let by_grammar = read(text, None, None, &mut room, &mut 0);
                    assert_eq!(by_grammar, Ok((size, None)), "{text:?}");
                    assert_eq!(room[..size.cells()], tiles.map(u32::from)[..size.cells()]);
                    shortcuts += 1;
                }
            }
        }
        assert!(shortcuts > 150, "{shortcuts}");
    }
}
