#![expect(missing_docs, reason = "each variant's message is its documentation")]

use core::fmt;

use thiserror::Error;

use crate::{Header, Shape, TableId};

/// Why a size is no [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShapeError {
    #[error("write a size as rows x columns, like 3x4")]
    Spelling,
    #[error("a board needs at least 2 rows and 2 columns, and this is {rows}x{columns}")]
    TooThin { rows: usize, columns: usize },
    #[error("{cells} cells is past the limit of 12: a larger shape's table would take over 50 GB")]
    TooLarge { cells: usize },
}

/// Why text is no [`Move`](crate::Move) or [`Order`](crate::Order).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    #[error("a move is u, d, l or r")]
    Letter,
    #[error("an order has each of u, d, l and r once, like dlru")]
    Order,
}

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
    #[error("{} is repeated and {} is missing", Tile(*tile), Tile(*missing))]
    Repeated { tile: u8, missing: u8 },
    #[error("{} is missing, though the tiles go up to {highest}", Tile(*missing))]
    Missing { missing: u8, highest: u8 },
    #[error("{tiles} tiles and no blank; if a spreadsheet dropped a leading 0, put it back")]
    NoBlank { tiles: usize },
    #[error("rows of unequal length: row 1 has {first} cells and row {row} has {found}")]
    UnequalRows { first: usize, row: usize, found: usize },
    #[error("a {shape} board has {} cells, and this has {found}", shape.cells())]
    CellCount { found: usize, shape: Shape },
    #[error("no board has {cells} cells; the smallest is 2x2, and the 8-puzzle has 9")]
    NoSuchShape { cells: usize },
    #[error("{cells} cells make no square, so the shape is unknown; set the rows apart with /")]
    NeedsShape { cells: usize },
    #[error("this is a {found} board where a {expected} is expected")]
    OtherShape { found: Shape, expected: Shape },
    #[error("this is two boards")]
    TwoBoards,
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

struct Tile(u8);

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str("the blank") } else { write!(f, "tile {}", self.0) }
    }
}

/// Why bytes are no [`Table`](crate::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FormatError {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a slidebase table")]
    NotATable,
    #[error(
        "the table has format version {found}, newer than this release's {}; upgrade slidebase",
        Header::VERSION
    )]
    Newer { found: u32 },
    #[error("the table's header is damaged")]
    Header,
    #[error("the table is cut short: it has {found} of {expected} bytes")]
    CutShort { found: usize, expected: usize },
    #[error("the table is too long: it has {found} bytes and should have {expected}")]
    TooLong { found: usize, expected: usize },
    #[error("the table is damaged: its checksum does not match")]
    Checksum,
    #[error("the file holds the table {found}, not the {expected} that its name says")]
    Misnamed { found: TableId, expected: TableId },
}

/// Why a lookup has no answer. An unsolvable board is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LookupError {
    #[error("the board is {board} but the goal is {goal}")]
    OtherShape { board: Shape, goal: Shape },
    #[error("this goal needs the table {needed}, not {found}")]
    OtherTable { found: TableId, needed: TableId },
    #[error("the table is damaged: its entries contradict each other or its checksum")]
    Damaged,
}
