//! Making a size, a move or an order from what a user gave, or saying why that is none.

use core::str::FromStr;

use crate::{BoardError, Move, Order, Size};

impl Size {
    /// Checks the limits.
    #[inline]
    pub const fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        match Self::within_limits(rows, columns) {
            Some(size) => Ok(size),
            None if rows < 2 || columns < 2 => Err(BoardError::TooThin { rows, columns }),
            None => Err(BoardError::TooLong),
        }
    }
}

/// The two numbers of `3x4`.
pub(crate) fn parse_sides(text: &str) -> Result<(usize, usize), BoardError> {
    let side = |side: &str| side.trim().parse().map_err(|_| BoardError::NotASize);
    let (rows, columns) = text.split_once(['x', 'X', '×', '*']).ok_or(BoardError::NotASize)?;
    Ok((side(rows)?, side(columns)?))
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (rows, columns) = parse_sides(text)?;
        Self::new(rows, columns)
    }
}

impl TryFrom<char> for Move {
    type Error = BoardError;

    fn try_from(letter: char) -> Result<Self, BoardError> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|step| step.letter() == letter).ok_or(BoardError::NotAMove)
    }
}

impl FromStr for Move {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        text.parse::<char>().map_err(|_| BoardError::NotAMove)?.try_into()
    }
}

impl FromStr for Order {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut moves = Move::ALL;
        for (slot, letter) in moves.iter_mut().zip(text.chars()) {
            *slot = letter.try_into().map_err(|_| BoardError::NotAnOrder)?;
        }
        let has_each_once = text.len() == 4 && Move::ALL.iter().all(|step| moves.contains(step));
        if has_each_once { Ok(Self(moves)) } else { Err(BoardError::NotAnOrder) }
    }
}
