//! Cells that need not differ: a goal with alike tiles, several blanks or `?`, and its boards.
//!
//! Here nothing can be told from which tiles are missing, so each cell must say what it is.

use alloc::vec;
use alloc::vec::Vec;

use super::matrix::{Matrix, Spacing};
use super::tokens::Tokens;
use super::{agree, cell, split_size};
use crate::{BoardError, Size};

/// The size and the tiles, with 0 for each blank and `None` for each `?`. `blank` is how a blank is
/// written, if that is known.
pub fn read_with_repeats(
    text: &str,
    expected: Option<Size>,
    blank: Option<&str>,
) -> Result<(Size, Vec<Option<u32>>), BoardError> {
    let (text, expected) = split_size(text, expected)?;
    let blank = blank.map(cell::from_word).transpose()?;
    // Each cell takes at least a byte.
    let mut cells = vec![0; text.len().min(Size::MAX_SIDE.pow(2)) + 2];
    let mut len = 0;
    let spacing = Spacing::Tokens(Tokens::of(text));
    let matrix = Matrix::read(text, spacing, expected.map(Size::cells), &mut cells, &mut len)?;
    cells.truncate(len);
    let tiles = number_tiles(&cells, blank)?;
    let size = match (matrix.rows_and_columns()?, expected) {
        ((1, _) | (_, 1), Some(size)) => {
            Size::holding(len, expected).ok_or(BoardError::CellCount { found: len, size })?
        }
        ((1, _) | (_, 1), None) => {
            Size::holding(len, None).ok_or(BoardError::NeedsShape { cells: len })?
        }
        ((rows, columns), _) => agree(Size::new(rows, columns)?, expected)?,
    };
    Ok((size, tiles))
}

/// A number that is named as the blank leaves a hole, which the tiles close so as to count from 1.
fn number_tiles(cells: &[u32], blank: Option<u32>) -> Result<Vec<Option<u32>>, BoardError> {
    let hole = blank.filter(|&blank| cell::is_number(blank) && blank > 0);
    let counts_from_zero = hole.is_some() && cells.contains(&0);
    let has_blank = cells.iter().any(|&cell| cell != cell::ANY && cell::is_blank(cell));
    let number = |&cell: &u32| match cell::odd_character(cell) {
        _ if Some(cell) == blank => Ok(Some(0)),
        _ if cell == cell::ANY => Ok(None),
        _ if cell::is_mark(cell) || cell as usize == cells.len() && !has_blank => Ok(Some(0)),
        Some(found) => match cell::hexadecimal(cell).filter(|_| cells.len() == 16) {
            Some(tile) => Ok(Some(tile)),
            None => Err(BoardError::Unexpected { found }),
        },
        None => {
            let is_above_hole = hole.is_some_and(|hole| cell > hole);
            Ok(Some(cell + u32::from(counts_from_zero) - u32::from(is_above_hole)))
        }
    };
    cells.iter().map(number).collect()
}
