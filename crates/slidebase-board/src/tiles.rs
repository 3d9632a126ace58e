//! What makes a list of numbers a board, in linear time and no more memory than the list.

use core::fmt;

use crate::{BoardError, PositionError, ShapeError, Size};

/// No tile is this large, so a cell can carry the mark "the tile of this number is there".
const SEEN: u32 = 1 << 30;

/// Checks that every tile appears once, and rewrites a blank that is the number of cells as 0.
pub fn settle(cells: &mut [u32]) -> Result<(), PositionError> {
    let count = cells.len() as u32;
    let highest = cells.iter().copied().max().unwrap_or(0);
    if highest > count.max(255) {
        return Err(BoardError::LongNumber.into());
    }
    let blank = if cells.contains(&0) { 0 } else { count };
    let mut repeated = None;
    for at in 0..cells.len() {
        let tile = cells[at] & !SEEN;
        if let Some(mark) = cells.get_mut(if tile == blank { 0 } else { tile as usize }) {
            repeated = repeated.or((*mark & SEEN != 0).then_some(tile));
            *mark |= SEEN;
        }
    }
    let missing = (1..count).chain(0..count.min(1)).find(|&tile| cells[tile as usize] & SEEN == 0);
    cells.iter_mut().for_each(|cell| *cell &= !SEEN);
    match (missing, repeated) {
        (Some(missing), Some(tile)) => return Err(PositionError::Repeated { tile, missing }),
        (Some(missing), None) => return Err(PositionError::Missing { missing, highest }),
        (None, _) => cells.iter_mut().filter(|cell| **cell == blank).for_each(|cell| *cell = 0),
    }
    Ok(())
}

/// Whether the cells are some board's. It leaves them as they are.
pub fn are_whole(cells: &mut [u32]) -> bool {
    let (count, had_zero) = (cells.len() as u32, cells.contains(&0));
    let whole = settle(cells).is_ok();
    if whole && !had_zero {
        cells.iter_mut().filter(|cell| **cell == 0).for_each(|cell| *cell = count);
    }
    whole
}

/// [Settles](settle) cells that have no rows, and finds their size.
pub fn settle_flat(cells: &mut [u32], expected: Option<Size>) -> Result<Size, PositionError> {
    let count = cells.len();
    if let Some(size) = Size::holding(count, expected) {
        return settle(cells).map(|()| size);
    }
    let (has_zero, one_short) = (cells.contains(&0), Size::holding(count + 1, expected).is_some());
    let is_rectangle =
        (2..=Size::MAX_SIDE).any(|rows| count.is_multiple_of(rows) && count >= 2 * rows);
    Err(match (settle(cells), expected) {
        _ if count > Size::MAX_SIDE.pow(2) => ShapeError::TooLong.into(),
        (Ok(()), _) if one_short && !has_zero => BoardError::NoBlank { tiles: count }.into(),
        (Err(cause), _) if one_short => cause,
        (_, Some(size)) => PositionError::CellCount { found: count, size },
        _ if !is_rectangle => BoardError::NoSuchShape { cells: count }.into(),
        (Ok(()), None) => BoardError::NeedsShape { cells: count }.into(),
        (Err(cause), None) => cause,
    })
}

/// A 3x3 as `123456780`, and other sizes with their rows, as `1 2 3/4 5 0`.
pub fn write(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    tiles: impl Iterator<Item = u32>,
) -> fmt::Result {
    for (cell, tile) in tiles.enumerate() {
        if cell > 0 && size != Size::EIGHT_PUZZLE {
            f.write_str(if cell % size.columns() == 0 { "/" } else { " " })?;
        }
        write!(f, "{tile}")?;
    }
    Ok(())
}
