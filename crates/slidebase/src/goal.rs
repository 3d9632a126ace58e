use core::{fmt, str::FromStr};

use crate::{Board, BoardError, Move, Shape};

/// A goal: a named pattern that fits any shape, or one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `ordered`: tiles in reading order, then the blank, as in `123456780`.
    #[default]
    Ordered,
    /// `snail`: tiles in a clockwise spiral that ends at the blank, as in `123804765`.
    Snail,
    /// `blank-first`: the blank, then tiles in reading order, as in `012345678`.
    BlankFirst,
    /// Exactly this board.
    Board(Board),
}

impl Goal {
    /// The named goals, with their names.
    pub const NAMED: &[(&str, Self)] =
        &[("ordered", Self::Ordered), ("snail", Self::Snail), ("blank-first", Self::BlankFirst)];

    /// Reads a name, or else a board as [`Board::parse`] does.
    pub fn parse(text: &str, shape: Option<Shape>) -> Result<Self, BoardError> {
        match Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some(&(_, goal)) => Ok(goal),
            None => Board::parse(text, shape).map(Self::Board),
        }
    }

    /// The shape, if this goal has only one.
    pub fn shape(self) -> Option<Shape> {
        if let Self::Board(board) = self { Some(board.shape()) } else { None }
    }

    /// The board that a name stands for on `shape`. A [`Goal::Board`] stays as it is.
    pub fn on(self, shape: Shape) -> Board {
        match self {
            Self::Ordered => in_order(shape, shape.cells() - 1),
            Self::Snail => snail(shape),
            Self::BlankFirst => in_order(shape, 0),
            Self::Board(board) => board,
        }
    }
}

/// Tiles in reading order, around a blank in the given cell.
pub(crate) fn in_order(shape: Shape, blank: usize) -> Board {
    Board::from_fn(
        shape,
        |cell| if cell == blank { 0 } else { cell as u8 + u8::from(cell < blank) },
    )
}

fn snail(shape: Shape) -> Board {
    let mut tiles = [0; Shape::MAX_CELLS];
    let (mut cell, mut tile) = (0, 1);
    for step in [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle() {
        while let Some(next) = shape.neighbour(cell, step).filter(|&next| tiles[next] == 0) {
            tiles[cell] = tile;
            (cell, tile) = (next, tile + 1);
        }
        if usize::from(tile) == shape.cells() {
            break;
        }
    }
    Board::from_fn(shape, |cell| tiles[cell])
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            _ => Self::NAMED.iter().filter(|named| named.1 == *self).try_for_each(|n| n.0.fmt(f)),
        }
    }
}
