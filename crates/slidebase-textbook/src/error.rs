#![expect(missing_docs, reason = "each variant's message is its documentation")]

use slidebase_board::{BoardError, Size};

/// Why a textbook search cannot start. To run out of budget is no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextbookError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(
        "a {size} has {} cells, and this goes up to 100, as on a 10x10", size.cells()
    )]
    TooLarge { size: Size },
    #[error("an algorithm is bfs, ucs, iddfs, greedy, astar or idastar")]
    NotAnAlgorithm,
    #[error("a weight is a number from 0 to 1000, like 1.5")]
    NotAWeight,
}
