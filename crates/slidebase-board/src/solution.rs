use core::iter::Take;
use core::{array, fmt, ops::Deref};

use crate::Move;

/// A shortest solution of up to 12 cells, held inline. It dereferences to the blank's steps and
/// displays as their letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution {
    steps: [Move; Self::CAPACITY],
    len: u8,
}

impl Solution {
    /// The largest distance on any shape: the hardest 2x6 boards take 80 single-tile moves.
    pub const MAX_LEN: usize = 80;
    /// Room for the steps of any multi-tile solution: 41 moves on a 2x6, every other one of 5 tiles.
    pub const CAPACITY: usize = 127;
    /// The solution of the goal itself.
    pub const EMPTY: Self = Self { steps: [Move::Up; _], len: 0 };

    /// Holds the steps that `write` puts at the start of a buffer. It returns their number, or
    /// `None` if it fails.
    #[inline(always)]
    pub fn write(write: impl FnOnce(&mut [Move; Self::CAPACITY]) -> Option<u8>) -> Option<Self> {
        let mut solution = Self::EMPTY;
        solution.len = write(&mut solution.steps)?.min(Self::CAPACITY as u8);
        Some(solution)
    }
}

impl Deref for Solution {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.steps[..usize::from(self.len)]
    }
}

impl AsRef<[Move]> for Solution {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Take<array::IntoIter<Move, { Self::CAPACITY }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.steps.into_iter().take(self.len.into())
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in self {
            write!(f, "{step}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
