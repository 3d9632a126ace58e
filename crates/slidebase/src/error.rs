#![expect(missing_docs, reason = "each variant's message is its documentation")]

use slidebase_board::Shape;
use thiserror::Error;

use crate::table_id::TableId;

/// Why bytes are no [`Table`](crate::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FormatError {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a slidebase table")]
    NotATable,
    #[error(
        "the table has format version {found}, which is newer than this release can read; upgrade slidebase"
    )]
    Newer { found: u32 },
    #[error("the table's header is damaged")]
    Header,
    #[error("the table is cut short: it has {found} of {expected} bytes")]
    CutShort { found: usize, expected: usize },
    #[error("the table is too long: it has {found} bytes and should have {expected}")]
    TooLong { found: usize, expected: usize },
    #[error("the table is damaged: its checksum does not match")]
    Checksum,
    #[error("the file holds the table {found}, not the {expected} that its name says")]
    Misnamed { found: TableId, expected: TableId },
    #[error("the table counts moves in metric {found}, unknown to this release; upgrade slidebase")]
    UnknownMetric { found: u8 },
}

/// Why a lookup has no answer. An unsolvable board is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LookupError {
    #[error("the board is {board} but the goal is {goal}")]
    OtherShape { board: Shape, goal: Shape },
    #[error("this goal needs the table {needed}, not {found}")]
    OtherTable { found: TableId, needed: TableId },
    #[error("the table is damaged: its entries contradict each other or its checksum")]
    Damaged,
}
