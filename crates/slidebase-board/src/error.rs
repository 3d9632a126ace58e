#![expect(missing_docs, reason = "each variant's message is its documentation")]

use core::fmt;

use thiserror::Error;

use crate::{Shape, ShapeError, Size};

/// Why tiles or text are no [`Board`](crate::Board). In the fields, tile 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("there are no tiles; write a board like 283104765")]
    Empty,
    #[error("{found:?} is not part of a tile; write tiles as numbers, and the blank as 0 or x")]
    Unexpected { found: char },
    #[error("a number is too large for a tile; set all the cells apart, or none")]
    LongNumber,
    #[error("{}", PositionError::Repeated { tile: (*tile).into(), missing: (*missing).into() })]
    Repeated { tile: u8, missing: u8 },
    #[error("{}", PositionError::Missing { missing: (*missing).into(), highest: (*highest).into() })]
    Missing { missing: u8, highest: u8 },
    #[error("{tiles} tiles and no blank; if a spreadsheet dropped a leading 0, put it back")]
    NoBlank { tiles: usize },
    #[error("rows of unequal length: row 1 has {} and row {row} has {found}", CellTotal(*first))]
    UnequalRows { first: usize, row: usize, found: usize },
    #[error("{}", PositionError::CellCount { found: *found, size: shape.size() })]
    CellCount { found: usize, shape: Shape },
    #[error("no board has {}; the smallest is 2x2, and the 8-puzzle has 9", CellTotal(*cells))]
    NoSuchShape { cells: usize },
    #[error("{cells} cells make no square, so the shape is unknown; set the rows apart with /")]
    NeedsShape { cells: usize },
    #[error("{}", PositionError::OtherSize { found: found.size(), expected: expected.size() })]
    OtherShape { found: Shape, expected: Shape },
    #[error("no cell is the one that was named as the blank")]
    NoNamedBlank,
    #[error("this is two boards")]
    TwoBoards,
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

/// Why tiles or text are no board of any size. In the fields, tile 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("{} is repeated and {} is missing", TileName(*tile), TileName(*missing))]
    Repeated { tile: u32, missing: u32 },
    #[error("{} is missing, though the tiles go up to {highest}", TileName(*missing))]
    Missing { missing: u32, highest: u32 },
    #[error("a {size} board has {} cells, and this has {found}", size.cells())]
    CellCount { found: usize, size: Size },
    #[error("this is a {found} board where a {expected} is expected")]
    OtherSize { found: Size, expected: Size },
    /// A cause that names no tile and no size.
    #[error(transparent)]
    Other(#[from] BoardError),
}

impl From<ShapeError> for PositionError {
    fn from(cause: ShapeError) -> Self {
        Self::Other(cause.into())
    }
}

impl PositionError {
    /// The same cause, for text that should have had at most 12 cells.
    pub(crate) fn into_board_error(self) -> BoardError {
        match self.try_into_board_error() {
            Ok(same_cause) => same_cause,
            Err(too_large) => too_large,
        }
    }

    /// Fails if the cause names a tile or a size that no [`Board`](crate::Board) has.
    fn try_into_board_error(self) -> Result<BoardError, BoardError> {
        let byte = |tile: u32| u8::try_from(tile).map_err(|_| BoardError::LongNumber);
        Ok(match self {
            Self::Repeated { tile, missing } => {
                BoardError::Repeated { tile: byte(tile)?, missing: byte(missing)? }
            }
            Self::Missing { missing, highest } => {
                BoardError::Missing { missing: byte(missing)?, highest: byte(highest)? }
            }
            Self::CellCount { found, size } => {
                BoardError::CellCount { found, shape: size.try_into()? }
            }
            Self::OtherSize { found, expected } => {
                BoardError::OtherShape { found: found.try_into()?, expected: expected.try_into()? }
            }
            Self::Other(cause) => cause,
        })
    }
}

struct TileName(u32);

impl fmt::Display for TileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str("the blank") } else { write!(f, "tile {}", self.0) }
    }
}

struct CellTotal(usize);

impl fmt::Display for CellTotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 1 { f.write_str("1 cell") } else { write!(f, "{} cells", self.0) }
    }
}
