#![expect(missing_docs, reason = "each variant's message is its documentation")]

use core::fmt;

use crate::Size;

/// Why tiles or text are no board, size, move, order or metric. In the fields, tile 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("there are no tiles; write a board like 283104765")]
    Empty,
    #[error("{found:?} is not part of a tile; write tiles as numbers, and the blank as 0 or x")]
    Unexpected { found: char },
    #[error("a number is too large for a tile; set all the cells apart, or none")]
    LongNumber,
    #[error("{} is repeated and {} is missing{}", TileName(*tile), TileName(*missing), alike_advice(*missing))]
    Repeated { tile: u32, missing: u32 },
    #[error(
        "there are several blanks, and tile {missing} is missing; if that is meant, give a goal that has as many"
    )]
    SeveralBlanks { missing: u32 },
    #[error("{} is missing, though the tiles go up to {highest}", TileName(*missing))]
    Missing { missing: u32, highest: u32 },
    #[error("{tiles} tiles and no blank; if a spreadsheet dropped a leading 0, put it back")]
    NoBlank { tiles: usize },
    #[error("no cell is the one that was named as the blank")]
    NoNamedBlank,
    #[error("this is two boards")]
    TwoBoards,
    #[error("{} is there {}, and in the goal {}", TileName(*tile), Times(*found), Times(*expected))]
    OtherTiles { tile: u32, found: usize, expected: usize },
    #[error("tile {tile} is too high, as the tiles of {cells} cells go up to {}", cells - 1)]
    HighTile { tile: u32, cells: usize },
    #[error("{one} cannot be combined with {other}")]
    Unsupported { one: &'static str, other: &'static str },

    #[error("rows of unequal length: row 1 has {} and row {row} has {found}", CellTotal(*first))]
    UnequalRows { first: usize, row: usize, found: usize },
    #[error("a {size} board has {} cells, and this has {found}", size.cells())]
    CellCount { found: usize, size: Size },
    #[error("no board has {}; the smallest is 2x2, and the 8-puzzle has 9", CellTotal(*cells))]
    NoSuchShape { cells: usize },
    #[error("{cells} cells make no square, so the shape is unknown; set the rows apart with /")]
    NeedsShape { cells: usize },
    #[error("this is a {found} board where a {expected} is expected")]
    OtherSize { found: Size, expected: Size },
    #[error("a board needs at least 2 rows and 2 columns, and this is {rows}x{columns}")]
    TooThin { rows: usize, columns: usize },
    #[error("{cells} cells is past the limit of 12: a larger shape's table would take over 50 GB")]
    TooLarge { cells: usize },
    #[error("this is past the limit of 1000 rows and 1000 columns")]
    TooLong,

    #[error("write a size as rows x columns, like 3x4")]
    NotASize,
    #[error("a move is u, d, l or r")]
    NotAMove,
    #[error("an order has each of u, d, l and r once, like dlru")]
    NotAnOrder,
    #[error("a metric is stm (single-tile) or mtm (multi-tile)")]
    NotAMetric,
    #[error("a metric is stm (single-tile), mtm (multi-tile) or heavy (a tile costs its number)")]
    NotAScoring,
    #[error("costs are whole numbers from 1 to 10000, one for each tile in turn, like 3,1,2")]
    NotCosts,
    #[error("the tiles go from 1 to {highest}, so give {highest} costs, and not {found}")]
    CostCount { found: usize, highest: u32 },
    #[error("a notation is blank, tile or numbers, or for reading also any")]
    NotANotation,
    #[error("a heuristic is zero, misplaced, manhattan or linear-conflicts")]
    NotAHeuristic,
}

/// No goal lacks a blank.
fn alike_advice(missing: u32) -> &'static str {
    if missing == 0 { "" } else { "; if tiles are alike, give a goal that repeats them too" }
}

struct TileName(u32);

impl fmt::Display for TileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str("the blank") } else { write!(f, "tile {}", self.0) }
    }
}

struct Times(usize);

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("once"),
            2 => f.write_str("twice"),
            times => write!(f, "{times} times"),
        }
    }
}

struct CellTotal(usize);

impl fmt::Display for CellTotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 1 { f.write_str("1 cell") } else { write!(f, "{} cells", self.0) }
    }
}
