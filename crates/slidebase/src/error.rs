#![expect(missing_docs, reason = "each variant's message is its documentation")]

#[cfg(feature = "std")]
use std::{io, path::PathBuf};

use slidebase_board::Size;

#[cfg(feature = "std")]
use crate::ShownPath;
use crate::TableId;

/// Why a [`Table`](crate::Table) does not open, or a lookup has no answer. An unsolvable board is an
/// answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[cfg(feature = "std")]
    #[error("{}: {cause}", ShownPath(path))]
    Read { path: PathBuf, cause: io::Error },
    /// `cause` is one of those below.
    #[cfg(feature = "std")]
    #[error("{}: {cause}", ShownPath(path))]
    BadFile { path: PathBuf, cause: Box<Self> },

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

    #[error("the board is {board} but the goal is {goal}")]
    OtherSize { board: Size, goal: Size },
    #[error("this goal needs the table {needed}, not {found}")]
    OtherTable { found: TableId, needed: TableId },
    #[error("the table is damaged: its entries contradict each other or its checksum")]
    Damaged,
}
