#![expect(missing_docs, reason = "each variant's message is its documentation")]

use slidebase_puzzle::{BoardError, Error};
use slidebase_read::quote;

/// Why a judge's input has no expected output.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    #[error("the input is empty, and must start with the case count")]
    Empty,
    #[error(
        "line {line}: {}: the input must start with the case count, alone on its line",
        quote(text)
    )]
    NoCount { line: usize, text: String },
    #[error("the case count says {promised}, but the input has more")]
    TooManyCases { promised: usize },
    #[error("the case count says {promised}, but the input has only {found}")]
    TooFewCases { promised: usize, found: usize },
    #[error("case {case} has a size but no board")]
    NoBoard { case: usize },
    #[error("case {case} has a start but no goal")]
    NoGoal { case: usize },
    #[error("line {line}: {}: {cause}", quote(text))]
    Unreadable { line: usize, text: String, cause: BoardError },
    #[error(transparent)]
    Puzzle(#[from] Error),
}
