#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::path::PathBuf;

use slidebase::ShownPath;
use slidebase_board::{BoardError, Metric, Notation, NotationError, Size};
use slidebase_cpu::{Budget, Limit};
use slidebase_explore::ExploreError;
use slidebase_search::Bounds;
use slidebase_storage::{Recipe, StorageError};

/// Why a [`Puzzle`](crate::Puzzle) has no answer. An unsolvable board is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{}", goal_cause(.0))]
    Goal(BoardError),
    #[error(transparent)]
    Scoring(BoardError),
    #[error("board {index}: {cause}")]
    Row { index: usize, cause: BoardError },
    /// `passes_in` is a notation in which the moves would reach the goal.
    #[error("{cause}")]
    Moves { cause: NotationError, passes_in: Option<Notation> },
    #[error(
        "move {position} cannot be made: the tile is not beside the blank, or the blank would leave the board"
    )]
    Illegal { position: usize },
    #[error("{what} needs a table of every board, and those end at 12 cells; a {size} has {}", size.cells())]
    NoFullTable { what: &'static str, size: Size },
    #[error("{what} is only for a goal that is one board, of different tiles and one blank")]
    UsualGoalOnly { what: &'static str },
    #[error("a {size} has {} cells, and goals like this go up to 10,000, as on a 100x100", size.cells())]
    GoalTooLarge { size: Size },
    /// `states` is `None` past any table's limits.
    #[error("{what} needs this goal's table, and {}; give a goal that tells fewer tiles apart", too_many_states(*states))]
    TableTooLarge { what: &'static str, states: Option<u64> },
    #[error("{what} needs this goal's table of {states} states, which is not built yet: {recipe}")]
    NoGoalTable { what: &'static str, states: u64, recipe: Box<Recipe> },
    #[error(
        "a {size} has no tables to build, as they end at 25 cells; a quick solution needs none"
    )]
    NothingToBuild { size: Size },
    #[error("{}: the table is for the metric {found}, not {expected}", ShownPath(path))]
    OtherMetric { path: PathBuf, found: Metric, expected: Metric },
    #[error("indices go from 0 to {last}")]
    NoSuchRank { last: usize },
    /// `largest` is the largest distance that any board has.
    #[error("{}", too_few(*wanted, *available, *largest))]
    TooFew { wanted: usize, available: usize, largest: Option<u32> },
    #[error(
        "scrambles found only {found} of the {wanted} boards; ask for fewer, or for nearer ones"
    )]
    TooRare { wanted: usize, found: usize },
    #[error(
        "there are {count} shortest solutions, and at most 1,000,000 are listed; count them instead"
    )]
    TooManySolutions { count: u64 },
    #[error("there are too many shortest solutions to count or list; ask for the first")]
    Uncountable,
    #[error(
        "a length of {length} does not fit the array's {bits} bits; ask about one board at a time"
    )]
    NarrowOutput { length: u64, bits: usize },
    #[error(
        "a {size} at an exact distance is practical up to {most} moves; ask for less, or for no distance"
    )]
    TooFar { size: Size, most: u32 },
    #[error("a {size} has no table of every distance; give the range of distances to draw from")]
    NeedsDistances { size: Size },
    #[error("not enough memory to draw {count} different boards; ask for fewer at a time")]
    Memory { count: usize },
    /// There is no proof. This has what is known, with the best solution so far.
    #[error("{0}{advice}", advice = quick_advice(.0))]
    Unfinished(Bounds),
    #[error(transparent)]
    Table(Box<StorageError>),
    #[error("the output has room for {found} items, and needs {needed}")]
    ShortOutput { found: usize, needed: usize },
    #[error(transparent)]
    Picture(ExploreError),
    #[error("a {size} has {} cells, and quick solutions go up to 10,000, as on a 100x100", size.cells())]
    TooManyCells { size: Size },
    #[error("an effort is a whole number from 1 to 9")]
    Effort,
    #[error("these moves do not end on the goal, so a guide cannot follow them")]
    NoSolution,
    #[error(
        "pattern tables are for up to 25 cells, with single-tile moves and a goal that is one board of different tiles; the other heuristics take any puzzle"
    )]
    NoPatterns,
    #[error("there are {boards} boards and {moves} moves; give one move for each board")]
    MoveCount { moves: usize, boards: usize },
    #[error(
        "board {index}: there is no move {found}; moves go from 0 to {last}, for u, d, l and r in turn"
    )]
    NoSuchMove { index: usize, found: i64, last: usize },
    #[error("a scramble has up to {most} moves, which is as good as a shuffle")]
    LongScramble { most: u32 },
    #[error(
        "many boards meet this goal, so a scramble's moves would have no one start; give a goal that is one board"
    )]
    ManyGoalBoards,
    #[error("this board cannot reach the goal, so it was drawn for another")]
    NotDrawn,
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
    /// A proof is out of reach, the budget ran out, or the work was cancelled.
    Budget,
}

impl Error {
    /// Whose it is to fix.
    pub fn fault(&self) -> Fault {
        match self {
            Self::Table(_) | Self::OtherMetric { .. } | Self::NoGoalTable { .. } => Fault::Table,
            Self::Memory { .. } => Fault::Memory,
            Self::Unfinished(_) => Fault::Budget,
            _ => Fault::Input,
        }
    }

    /// How to build the table that is missing or damaged.
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Table(cause) => cause.recipe(),
            Self::NoGoalTable { recipe, .. } => Some(recipe),
            _ => None,
        }
    }
}

impl From<ExploreError> for Error {
    fn from(cause: ExploreError) -> Self {
        match cause {
            ExploreError::TooFew { wanted, available } => {
                Self::TooFew { wanted, available, largest: None }
            }
            _ => Self::Picture(cause),
        }
    }
}

impl From<StorageError> for Error {
    fn from(cause: StorageError) -> Self {
        match cause {
            StorageError::Stopped(limit) => Self::Unfinished(Bounds::unknown(limit)),
            _ => Self::Table(cause.into()),
        }
    }
}

/// Fails once the budget's flag is set.
#[inline]
pub fn check_cancelled(budget: &Budget) -> Result<(), Error> {
    if budget.is_cancelled() {
        return Err(Error::Unfinished(Bounds::unknown(Limit::Cancelled)));
    }
    Ok(())
}

fn quick_advice(bounds: &Bounds) -> &'static str {
    let would_help = bounds.solution().is_some() && bounds.limit() != Some(Limit::Cancelled);
    if would_help { "; `solve_quick` needs no proof" } else { "" }
}

fn too_few(wanted: usize, available: usize, largest_distance: Option<u32>) -> String {
    let cause = ExploreError::TooFew { wanted, available };
    match largest_distance {
        Some(largest) => {
            format!("{cause}; ask for fewer, or widen the distances within 0..{largest}")
        }
        None => format!("{cause}; ask for fewer"),
    }
}

fn too_many_states(states: Option<u64>) -> String {
    match states {
        Some(states) => format!("that has {states} states, where the limit is 300 million"),
        None => "that is past the limit of 300 million states and 100 cells".into(),
    }
}

fn goal_cause(cause: &BoardError) -> String {
    match cause {
        BoardError::Unexpected { .. } => "a goal is ordered, snail, blank-first, rows, fringe, or a board in which ? takes any tile".into(),
        _ => cause.to_string(),
    }
}
