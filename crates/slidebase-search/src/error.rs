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
#[error("the search {limit}; the board needs at least {at_least} moves{}", and_at_most(*at_most))]
#[non_exhaustive]
pub struct Unfinished {
    /// No solution is shorter than this.
    pub at_least: u32,
    /// The length of the best solution that was found. Only a search with a file of tables has one.
    pub at_most: Option<u32>,
    pub limit: Limit,
    /// The board's size, if a file of pattern tables could be built for it, and would be much faster.
    pub lacks_tables_for: Option<Size>,
}

impl Unfinished {
    pub(crate) fn new(at_least: u32, limit: Limit) -> Self {
        Self { at_least, at_most: None, limit, lacks_tables_for: None }
    }
}

fn and_at_most(at_most: Option<u32>) -> String {
    at_most.map(|most| format!(", and at most {most}")).unwrap_or_default()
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
