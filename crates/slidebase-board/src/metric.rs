use core::{fmt, str::FromStr};

use crate::{BoardError, Move, Size};

/// What counts as one move. The discriminants are the codes in a table's header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// `stm`: one tile slides one cell.
    #[default]
    SingleTile = 0,
    /// `mtm`: any number of tiles in a row or column slide together.
    MultiTile = 1,
}

impl Metric {
    /// Both metrics, in the order of their codes.
    pub const ALL: [Self; 2] = [Self::SingleTile, Self::MultiTile];

    /// Groups the blank's steps into this metric's moves.
    pub fn moves(self, steps: &[Move]) -> impl Iterator<Item = &[Move]> + Clone {
        steps.chunk_by(move |step, next| self == Self::MultiTile && step == next)
    }

    /// How many moves the blank's steps make.
    #[inline]
    pub fn length(self, steps: &[Move]) -> usize {
        if self == Self::SingleTile { steps.len() } else { self.moves(steps).count() }
    }

    /// The most tiles that one move can slide.
    #[inline]
    pub const fn reach(self) -> usize {
        match self {
            Self::SingleTile => 1,
            Self::MultiTile => usize::MAX,
        }
    }

    /// The most tiles that one move can slide on a board of some size.
    pub fn longest_push(self, size: Size) -> usize {
        self.reach().min(size.narrow().rows() - 1)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::SingleTile => "stm",
            Self::MultiTile => "mtm",
        }
    }
}

impl FromStr for Metric {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let mut all = Self::ALL.into_iter();
        all.find(|metric| metric.name().eq_ignore_ascii_case(name)).ok_or(BoardError::NotAMetric)
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
