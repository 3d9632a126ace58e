use core::{fmt, str::FromStr};

use crate::{Goal, Position, PositionError, Size};

/// A goal of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A name that fits any size, or a board of up to 12 cells.
    Goal(Goal),
    /// Exactly this board.
    Position(Position),
}

impl Target {
    /// Reads a name, or else a board as [`Position::parse`] does.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, PositionError> {
        match Goal::named(text) {
            Some(goal) => Ok(goal.into()),
            None => Position::parse(text, size).map(Self::Position),
        }
    }

    /// The size, if this goal has only one.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Goal(goal) => goal.shape().map(Size::from),
            Self::Position(board) => Some(board.size()),
        }
    }

    /// The board that a name stands for at `size`. A board stays as it is.
    pub fn at(&self, size: Size) -> Position {
        match self {
            Self::Goal(goal) => goal.at(size),
            Self::Position(board) => board.clone(),
        }
    }
}

impl Default for Target {
    fn default() -> Self {
        Goal::default().into()
    }
}

impl From<Goal> for Target {
    fn from(goal: Goal) -> Self {
        Self::Goal(goal)
    }
}

impl From<Position> for Target {
    fn from(board: Position) -> Self {
        Self::Position(board)
    }
}

impl FromStr for Target {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goal(goal) => goal.fmt(f),
            Self::Position(board) => board.fmt(f),
        }
    }
}
