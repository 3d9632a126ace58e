#![expect(missing_docs, reason = "each variant's message is its documentation")]

use slidebase_puzzle::{Error, Position};
use slidebase_textbook::TextbookError;

/// Why an audit cannot go on. A heuristic that is wrong is a finding, and no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    #[error(transparent)]
    Puzzle(#[from] Error),
    #[error(transparent)]
    Textbook(#[from] TextbookError),
    #[error("the heuristic gave {found} values for {expected} boards; give one for each")]
    ValueCount { found: usize, expected: usize },
    #[error("the heuristic gave {value:e} for the board {board}; give a number within 10^12 of 0")]
    NotANumber { board: Position, value: f64 },
    #[error(
        "some boards have no value yet; record one for each of the next boards, until there are none"
    )]
    Unanswered,
}
