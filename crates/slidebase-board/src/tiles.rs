//! What makes a list of numbers a board, in linear time and no more memory than the list.

use core::fmt;

use crate::{BoardError, Size};

/// No tile is this large, so a cell can carry the mark "the tile of this number is there".
const SEEN: u32 = 1 << 30;

/// Checks that every tile appears once, and rewrites a blank that is the number of cells as 0.
pub fn validate(cells: &mut [u32]) -> Result<(), BoardError> {
    let blank = find_blank(cells)?;
    for cell in cells {
        if *cell == blank {
            *cell = 0;
        }
    }
    Ok(())
}

/// Whether the cells are some board's. It leaves them as they are.
pub fn are_whole(cells: &mut [u32]) -> bool {
    find_blank(cells).is_ok()
}

/// The number that stands for the blank, if every tile appears once. The cells are marked
/// meanwhile, and end as they began.
pub fn find_blank(cells: &mut [u32]) -> Result<u32, BoardError> {
    let count = cells.len() as u32;
    let highest = cells.iter().copied().max().unwrap_or(0);
    if highest > count.max(255) {
        return Err(BoardError::LongNumber);
    }
    let blank = if cells.contains(&0) { 0 } else { count };
    let mut repeated = None;
    for cell in 0..cells.len() {
        let tile = cells[cell] & !SEEN;
        let marked_cell = if tile == blank { 0 } else { tile as usize };
        let Some(mark) = cells.get_mut(marked_cell) else { continue };
        if *mark & SEEN != 0 {
            repeated.get_or_insert(tile);
        }
        *mark |= SEEN;
    }
    // A missing tile makes a clearer message than a missing blank, so the blank comes last.
    let mut tiles_then_blank = (1..=count).map(|tile| tile % count);
    let missing = tiles_then_blank.find(|&tile| cells[tile as usize] & SEEN == 0);
    for cell in cells {
        *cell &= !SEEN;
    }
    match (missing, repeated) {
        (Some(missing), Some(0)) => Err(BoardError::SeveralBlanks { missing }),
        (Some(missing), Some(tile)) => Err(BoardError::Repeated { tile, missing }),
        (Some(missing), None) => Err(BoardError::Missing { missing, highest }),
        (None, _) => Ok(blank),
    }
}

/// [Validates](validate) cells that have no rows, and finds their size.
pub fn validate_flat(cells: &mut [u32], expected: Option<Size>) -> Result<Size, BoardError> {
    let Some(size) = Size::holding(cells.len(), expected) else {
        return Err(why_no_size_fits(cells, expected));
    };
    validate(cells)?;
    Ok(size)
}

/// The likeliest mistake in cells whose number fits no size.
fn why_no_size_fits(cells: &mut [u32], expected: Option<Size>) -> BoardError {
    let count = cells.len();
    if count > Size::MAX_SIDE.pow(2) {
        return BoardError::TooLong;
    }
    let bad_tiles = find_blank(cells).err();
    let is_one_short = Size::holding(count + 1, expected).is_some();
    if is_one_short {
        if let Some(cause) = bad_tiles {
            return cause;
        }
        if !cells.contains(&0) {
            return BoardError::NoBlank { tiles: count };
        }
    }
    if let Some(size) = expected {
        return BoardError::CellCount { found: count, size };
    }
    let fills_rows = |rows: usize| count.is_multiple_of(rows) && count >= 2 * rows;
    if !(2..=Size::MAX_SIDE).any(fills_rows) {
        return BoardError::NoSuchShape { cells: count };
    }
    bad_tiles.unwrap_or(BoardError::NeedsShape { cells: count })
}

/// A 3x3 as `123456780`, and other sizes with their rows, as `1 2 3/4 5 0`.
pub fn write(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    tiles: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    for (cell, tile) in tiles.enumerate() {
        if cell > 0 && size != Size::EIGHT_PUZZLE {
            f.write_str(if cell % size.columns() == 0 { "/" } else { " " })?;
        }
        write!(f, "{tile}")?;
    }
    Ok(())
}
