use core::{fmt, str::FromStr};

#[cfg(feature = "alloc")]
use crate::Position;
use crate::{Board, BoardError, Shape, Size};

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
        match Self::named(text) {
            Some(goal) => Ok(goal),
            None => Board::parse(text, shape).map(Self::Board),
        }
    }

    /// The goal that has this name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let name = text.trim();
        let (_, goal) = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(*goal)
    }

    /// The shape, if this goal has only one.
    pub fn shape(self) -> Option<Shape> {
        if let Self::Board(board) = self { Some(board.shape()) } else { None }
    }

    /// The board that a name stands for on `shape`. A [`Goal::Board`] stays as it is.
    pub fn on(self, shape: Shape) -> Board {
        let shape = self.shape().unwrap_or(shape);
        Board::from_fn(shape, |cell| self.tile(shape.size(), cell) as u8)
    }

    /// Like [`on`](Self::on), at any size.
    #[cfg(feature = "alloc")]
    pub fn at(self, size: Size) -> Position {
        let size = self.shape().map_or(size, Shape::size);
        Position::from_fn(size, |cell| self.tile(size, cell) as u32)
    }

    #[inline]
    fn tile(self, size: Size, cell: usize) -> usize {
        match self {
            Self::Ordered => (cell + 1) % size.cells(),
            Self::Snail => (along_spiral(size, cell) + 1) % size.cells(),
            Self::BlankFirst => cell,
            Self::Board(board) => board.tiles()[cell].into(),
        }
    }
}

/// How many cells come before this one on a clockwise spiral from the first.
fn along_spiral(size: Size, cell: usize) -> usize {
    let (row, column) = size.place(cell);
    let ring = row.min(column).min(size.rows() - 1 - row).min(size.columns() - 1 - column);
    let height = size.rows() - 2 * ring;
    let width = size.columns() - 2 * ring;
    let in_outer_rings = size.cells() - height * width;
    // The ring goes from its top left corner to the bottom right one, and then back.
    let from_corner = (row - ring) + (column - ring);
    let is_top_or_right = row == ring || column == ring + width - 1;
    let ring_len = 2 * (height + width - 2);
    in_outer_rings + if is_top_or_right { from_corner } else { ring_len - from_corner }
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Board(board) = self {
            return board.fmt(f);
        }
        let (name, _) = Self::NAMED.iter().find(|(_, goal)| goal == self).ok_or(fmt::Error)?;
        name.fmt(f)
    }
}
