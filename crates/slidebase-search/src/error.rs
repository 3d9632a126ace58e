#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::path::PathBuf;

use slidebase::{FormatError, ShownPath};
use slidebase_board::Size;
use slidebase_storage::{Recipe, StorageError};

/// Why a search has no answer. An unsolvable board is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
    #[error("the board is {board} but the goal is {goal}")]
    OtherSize { board: Size, goal: Size },
    #[error("{}: {flaw}; rebuild it: {recipe}", ShownPath(path))]
    BadTable { path: PathBuf, flaw: PatternFlaw, recipe: Box<Recipe> },
    #[error(transparent)]
    Build(#[from] StorageError),
}

/// A search that its [`Budget`](crate::Budget) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search {limit}; the board needs at least {at_least} moves")]
#[non_exhaustive]
pub struct Unfinished {
    /// No solution is shorter than this.
    pub at_least: u32,
    pub limit: Limit,
}

/// What ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    #[error("ran out of time")]
    Time,
    #[error("used up its budget of nodes")]
    Nodes,
    #[error("was cancelled")]
    Cancelled,
}

/// What is wrong with a file of pattern tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternFlaw {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("the file holds the tables for another goal than its name says")]
    Misnamed,
    #[error("the tables are wrong, though their checksum matches")]
    Wrong,
}
