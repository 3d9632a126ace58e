//! Lists of moves. Where a board has several blanks, each step also says which of them goes.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Deref, Range};

use crate::{Metric, Move, Size};

/// One move of any metric: a blank goes some cells in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// The blank's cell before the move.
    pub blank: usize,
    /// The way that it goes.
    pub step: Move,
    /// How many tiles slide: 1, except in the multi-tile metric.
    pub tiles: usize,
}

/// The blank's steps, in order. It dereferences to a slice of [`Move`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps {
    pub(crate) ways: Vec<Move>,
    /// The cell of the blank that makes each step. It is empty for a board with one blank.
    pub(crate) blanks: Vec<u32>,
}

/// Borrowed [`Steps`]. For a board with one blank, any list of [`Move`]s converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepSlice<'a> {
    ways: &'a [Move],
    blanks: &'a [u32],
}

impl Push {
    /// The move that undoes this one, on a board of some size. `None` if no tile can slide that way.
    pub fn undoing(self, size: Size) -> Option<Self> {
        let blank = size.cells_beyond(self.blank, self.step).take(self.tiles).last()?;
        Some(Self { blank, step: self.step.opposite(), ..self })
    }
}

impl Steps {
    /// All of them, borrowed.
    #[inline]
    pub fn as_slice(&self) -> StepSlice<'_> {
        StepSlice { ways: &self.ways, blanks: &self.blanks }
    }

    /// Adds more steps for the same board.
    #[inline]
    pub fn append<'a>(&mut self, more: impl Into<StepSlice<'a>>) {
        let more = more.into();
        self.ways.extend_from_slice(more.ways);
        self.blanks.extend_from_slice(more.blanks);
    }

    /// Their letters, as in `uldr`. `None` for several blanks, whose moves cannot be written without
    /// their board.
    pub fn letters(&self) -> Option<String> {
        self.blanks.is_empty().then(|| Move::letters(&self.ways))
    }

    /// The steps that undo these, on a board of some size.
    #[must_use]
    pub fn reversed(&self, size: Size) -> Self {
        let end_of = |(&blank, &step): (&u32, &Move)| size.neighbour(blank as usize, step);
        let ends = self.blanks.iter().zip(&self.ways).filter_map(end_of);
        Self {
            ways: Move::undone(&self.ways),
            blanks: ends.rev().map(|cell| cell as u32).collect(),
        }
    }

    /// Keeps the first `len` steps.
    pub fn truncate(&mut self, len: usize) {
        self.ways.truncate(len);
        self.blanks.truncate(len);
    }
}

impl<'a> StepSlice<'a> {
    /// The cell of the blank that makes a step, if the board has several.
    #[inline]
    pub fn blank(self, index: usize) -> Option<usize> {
        self.blanks.get(index).map(|&cell| cell as usize)
    }

    /// Some of the steps.
    ///
    /// # Panics
    ///
    /// If there are not so many.
    #[inline]
    #[must_use]
    pub fn part(self, range: Range<usize>) -> Self {
        Self { ways: &self.ways[range.clone()], blanks: self.blanks.get(range).unwrap_or_default() }
    }

    /// Each step by itself.
    pub fn each(self) -> impl Iterator<Item = Self> {
        self.moves(Metric::SingleTile)
    }

    /// The steps of each move of a metric.
    pub fn moves(self, metric: Metric) -> impl Iterator<Item = Self> {
        let mut end = 0;
        metric.moves(self.ways).map(move |run| {
            end += run.len();
            self.part(end - run.len()..end)
        })
    }
}

impl Deref for Steps {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.ways
    }
}

impl Deref for StepSlice<'_> {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        self.ways
    }
}

impl From<Vec<Move>> for Steps {
    fn from(ways: Vec<Move>) -> Self {
        Self { ways, blanks: Vec::new() }
    }
}

impl From<StepSlice<'_>> for Steps {
    fn from(steps: StepSlice) -> Self {
        Self { ways: steps.ways.into(), blanks: steps.blanks.into() }
    }
}

impl<'a> From<&'a Steps> for StepSlice<'a> {
    #[inline]
    fn from(steps: &'a Steps) -> Self {
        steps.as_slice()
    }
}

impl<'a, T: AsRef<[Move]> + ?Sized> From<&'a T> for StepSlice<'a> {
    #[inline]
    fn from(ways: &'a T) -> Self {
        Self { ways: ways.as_ref(), blanks: &[] }
    }
}

impl IntoIterator for Steps {
    type Item = Move;
    type IntoIter = alloc::vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.ways.into_iter()
    }
}

impl<'a> IntoIterator for &'a Steps {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.ways.iter()
    }
}
