#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::path::PathBuf;

use slidebase::ShownPath;
use slidebase_board::{BoardError, Metric, PositionError, Size};
use slidebase_build::{Recipe, StorageError};
use slidebase_explore::{Notation, NotationError, PictureTooLarge, TooFew};
use slidebase_quick::TooManyCells;
use slidebase_search::{SearchError, Unfinished};

/// Why a [`Puzzle`](crate::Puzzle) has no answer. An unsolvable board is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Board(#[from] PositionError),
    #[error("{}", goal_cause(.0))]
    Goal(PositionError),
    #[error("board {index}: {cause}")]
    Row { index: usize, cause: PositionError },
    /// `passes_in` is a notation in which the moves would reach the goal.
    #[error("{cause}")]
    Moves { cause: NotationError, passes_in: Option<Notation> },
    #[error(
        "move {position} cannot be made: the tile is not beside the blank, or the blank would leave the board"
    )]
    Illegal { position: usize },
    #[error("{what} needs a table of every board, and those end at 12 cells; a {size} has {}", size.cells())]
    NoFullTable { what: &'static str, size: Size },
    #[error(
        "a {size} has no tables to build, as they end at 25 cells; a quick solution needs none"
    )]
    NothingToBuild { size: Size },
    #[error("{}: the table is for the metric {found}, not {expected}", ShownPath(path))]
    OtherMetric { path: PathBuf, found: Metric, expected: Metric },
    #[error("indices go from 0 to {last}")]
    NoSuchRank { last: usize },
    #[error("{cause}; {}", too_few_advice(*largest))]
    TooFew { cause: TooFew, largest: Option<u32> },
    #[error(
        "a {size} at an exact distance is practical up to {most} moves; ask for less, or for no distance"
    )]
    TooFar { size: Size, most: u32 },
    #[error("a {size} has no table of every distance; give the range of distances to draw from")]
    NeedsDistances { size: Size },
    #[error("not enough memory to draw {count} different boards; ask for fewer at a time")]
    Memory { count: usize },
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
    #[error(transparent)]
    Table(Box<StorageError>),
    #[error(transparent)]
    Patterns(Box<SearchError>),
    #[error("the output has room for {found} items, and needs {needed}")]
    ShortOutput { found: usize, needed: usize },
    #[error(transparent)]
    Picture(#[from] PictureTooLarge),
    #[error(transparent)]
    TooManyCells(#[from] TooManyCells),
    #[error("these moves do not end on the goal, so a guide cannot follow them")]
    NoSolution,
}

/// Whose an [`Error`] is to fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The question is wrong.
    Input,
    /// A table is missing or damaged, or could not be built or saved.
    Table,
    /// There is not enough memory.
    Memory,
    /// The budget ran out, or the work was cancelled.
    Budget,
}

impl Error {
    /// Whose it is to fix.
    pub fn fault(&self) -> Fault {
        match self {
            Self::Table(cause) if matches!(**cause, StorageError::Cancelled) => Fault::Budget,
            Self::Table(_) | Self::Patterns(_) | Self::OtherMetric { .. } => Fault::Table,
            Self::Memory { .. } => Fault::Memory,
            Self::Unfinished(_) => Fault::Budget,
            _ => Fault::Input,
        }
    }

    /// How to build the table that is missing or damaged.
    pub fn recipe(&self) -> Option<Recipe> {
        match self {
            Self::Table(cause) => cause.recipe(),
            Self::Patterns(cause) => match &**cause {
                SearchError::BadTable { recipe, .. } => Some((**recipe).clone()),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn no_multi_tile_table(size: Size) -> Self {
        Self::NoFullTable { what: "the multi-tile metric", size }
    }
}

impl From<TooFew> for Error {
    fn from(cause: TooFew) -> Self {
        Self::TooFew { cause, largest: None }
    }
}

impl From<StorageError> for Error {
    fn from(cause: StorageError) -> Self {
        Self::Table(cause.into())
    }
}

impl From<SearchError> for Error {
    fn from(cause: SearchError) -> Self {
        match cause {
            SearchError::Unfinished(cause) => cause.into(),
            SearchError::Build(cause) => cause.into(),
            SearchError::OtherSize { board, goal } => {
                PositionError::OtherSize { found: board, expected: goal }.into()
            }
            _ => Self::Patterns(cause.into()),
        }
    }
}

fn too_few_advice(largest_distance: Option<u32>) -> String {
    match largest_distance {
        Some(largest) => format!("ask for fewer, or widen the distances within 0..{largest}"),
        None => "ask for fewer".into(),
    }
}

fn goal_cause(cause: &PositionError) -> String {
    match cause {
        PositionError::Other(BoardError::Unexpected { .. }) => {
            "a goal is ordered, snail, blank-first or a board".into()
        }
        _ => cause.to_string(),
    }
}
