//! What earlier releases had. `Options` cannot gain a field, since programs list them all.

use slidebase_board::Size;

use crate::{Moves, ReadSettings, Reader};

/// Some of the [`ReadSettings`].
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "they are those of the settings")]
pub struct Options {
    pub size: Option<Size>,
    pub pairs: bool,
    pub heading: bool,
    pub column: Option<String>,
    pub moves: Moves,
    pub keep_rows: bool,
}

impl Reader {
    /// Like [`with_settings`](Self::with_settings), with the other settings left as they are.
    pub fn new(Options { size, pairs, heading, column, moves, keep_rows }: Options) -> Self {
        let rest = ReadSettings::default();
        Self::with_settings(ReadSettings { size, pairs, heading, column, moves, keep_rows, ..rest })
    }
}
