//! What to draw, and a random board together with what drawing it has shown.

use std::ops::RangeInclusive;

use slidebase_board::{Goal, Position, Steps};
use slidebase_search::Bounds;

use crate::{Engine, Error};

/// Which random boards [`Puzzle::draw`](crate::Puzzle::draw) gives. All are solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant says what its fields mean")]
pub enum Draw {
    /// Different boards, at any distance or at given ones, as from [`Puzzle::random`](crate::Puzzle::random).
    Distinct { count: usize, distances: Option<RangeInclusive<u32>> },
    /// `count` different boards at each of the `distances`, the nearest first, or all that there are at
    /// one that has fewer. Where there is a table of every board, `None` means every distance.
    PerDistance { count: usize, distances: Option<RangeInclusive<u32>> },
    /// Boards that are each so many random `moves` from the goal, none of which undoes the one before.
    /// They take no search, and a board may come more than once.
    Scrambled { count: usize, moves: RangeInclusive<u32> },
}

/// A random board.
#[derive(Clone, Debug)]
pub struct DrawnBoard {
    /// The board.
    pub board: Position,
    origin: Origin,
}

/// The boxes keep a list of boards small, where none has any steps.
#[derive(Clone, Debug)]
enum Origin {
    Shuffle,
    /// A search has proved that this solution is a shortest one.
    Proof(Box<Steps>),
    /// These moves led to it from the goal.
    Scramble(Box<Steps>),
}

/// The boards of a [`Draw`].
pub struct Drawing<'p> {
    boards: Box<dyn Iterator<Item = DrawnBoard> + Send + 'p>,
    left: usize,
}

impl Draw {
    /// How many boards it gives at most, or `None` if only drawing them can tell.
    pub fn most_boards(&self) -> Option<usize> {
        match self {
            Self::Distinct { count, .. } | Self::Scrambled { count, .. } => Some(*count),
            Self::PerDistance { count, distances } => {
                let distance_count = distances.as_ref()?.size_hint().0;
                Some(count.saturating_mul(distance_count))
            }
        }
    }
}

impl DrawnBoard {
    pub(crate) fn proved(board: Position, solution: Steps) -> Self {
        Self { board, origin: Origin::Proof(solution.into()) }
    }

    pub(crate) fn scrambled(board: Position, scramble: Steps) -> Self {
        Self { board, origin: Origin::Scramble(scramble.into()) }
    }
}

impl AsRef<Position> for DrawnBoard {
    fn as_ref(&self) -> &Position {
        &self.board
    }
}

impl From<Position> for DrawnBoard {
    fn from(board: Position) -> Self {
        Self { board, origin: Origin::Shuffle }
    }
}

impl<'p> Drawing<'p> {
    /// The first `count` of `boards`, which has at least that many.
    pub(crate) fn new<B: Into<DrawnBoard> + 'p>(
        count: usize,
        boards: impl Iterator<Item = B> + Send + 'p,
    ) -> Self {
        Self { boards: Box::new(boards.map(B::into)), left: count }
    }
}

impl From<Vec<DrawnBoard>> for Drawing<'_> {
    fn from(boards: Vec<DrawnBoard>) -> Self {
        Self::new(boards.len(), boards.into_iter())
    }
}

impl Iterator for Drawing<'_> {
    type Item = DrawnBoard;

    fn next(&mut self) -> Option<DrawnBoard> {
        self.left = self.left.checked_sub(1)?;
        self.boards.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Drawing<'_> {}

/// Asking about a board that was drawn for this engine's goal and metric.
impl Engine<'_> {
    /// Its [`distance_bounds`](Self::distance_bounds). A distance that was proved in drawing takes no
    /// search, and no solution is longer than a scramble.
    pub fn label(&self, drawn: &DrawnBoard) -> Result<Bounds, Error> {
        let DrawnBoard { board, origin } = drawn;
        self.check_board(board)?;
        if let Origin::Proof(solution) = origin {
            let distance = self.scoring.length(board, &**solution) as u32;
            return Ok(Bounds::scored(
                board,
                &self.scoring,
                distance,
                Some(*solution.clone()),
                None,
            ));
        }
        let found = self.distance_bounds(board)?.ok_or(Error::NotDrawn)?;
        let Origin::Scramble(scramble) = origin else { return Ok(found) };
        let way_back = Some(scramble.reversed(board.size()));
        Ok(found.joined_with(Bounds::scored(board, &self.scoring, 0, way_back, None)))
    }

    /// Moves that lead to it from the goal, which must be one board. They are those that scrambled it,
    /// or else a solution backwards: the one that proved its distance, or a [quick](Self::solve_quick) one.
    pub fn scramble_of(&self, drawn: &DrawnBoard) -> Result<Steps, Error> {
        let DrawnBoard { board, origin } = drawn;
        if !matches!(self.goal(), Goal::Board(_)) {
            return Err(Error::ManyGoalBoards);
        }
        Ok(match origin {
            Origin::Scramble(scramble) => *scramble.clone(),
            Origin::Proof(solution) => solution.reversed(board.size()),
            Origin::Shuffle => {
                let solution = self.solve_quick(board, None)?.ok_or(Error::NotDrawn)?;
                solution.steps.reversed(board.size())
            }
        })
    }
}
