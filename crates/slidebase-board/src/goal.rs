use core::{fmt, str::FromStr};

use crate::{BoardError, Position, Size};

/// A goal: a named pattern that fits any size, or one board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
    Board(Position),
}

impl Goal {
    /// The named goals, with their names.
    pub const NAMED: &[(&str, Self)] =
        &[("ordered", Self::Ordered), ("snail", Self::Snail), ("blank-first", Self::BlankFirst)];

    /// The goal that has this name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let name = text.trim();
        let (_, goal) = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(goal.clone())
    }

    /// The size, if this goal has only one.
    pub fn size(&self) -> Option<Size> {
        if let Self::Board(board) = self { Some(board.size()) } else { None }
    }

    /// The board that a name stands for at `size`. A [`Goal::Board`] stays as it is.
    pub fn at(&self, size: Size) -> Position {
        let after = |place: usize| ((place + 1) % size.cells()) as u32;
        match self {
            Self::Ordered => Position::from_fn(size, after),
            Self::Snail => Position::from_fn(size, |cell| after(along_spiral(size, cell))),
            Self::BlankFirst => Position::from_fn(size, |cell| cell as u32),
            Self::Board(board) => board.clone(),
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

impl From<Position> for Goal {
    fn from(board: Position) -> Self {
        Self::Board(board)
    }
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match Self::named(text) {
            Some(goal) => Ok(goal),
            None => text.parse().map(Self::Board),
        }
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
