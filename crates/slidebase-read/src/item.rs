//! What a reader finds.

use slidebase_board::{Goal, Notation, Position, Scoring};

use crate::{Cause, Note};

/// One finding. Entries and refusals come in the order of the file's boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A board.
    Entry(Entry),
    /// What stands in a board's place, and is none.
    Refusal(Box<Refusal>),
    /// A table's heading, if rows are kept.
    Heading(Box<Row>),
    /// Something that the user should know.
    Note(Note),
    /// Nothing more can be read.
    Stop(Box<Cause>),
}

/// A board, with whatever came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its first line, from 1.
    pub line: usize,
    /// The board.
    pub board: Position,
    /// Most boards come alone, so the rest is kept apart.
    pub(crate) extra: Option<Box<Extra>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extra {
    pub goal: Option<Goal>,
    pub moves: Option<String>,
    pub notation: Option<Notation>,
    pub metric: Option<Scoring>,
    pub row: Option<Box<Row>>,
    pub members: Vec<JsonMember>,
}

impl Entry {
    /// A board that came alone.
    #[inline]
    pub fn new(line: usize, board: Position) -> Self {
        Self { line, board, extra: None }
    }

    /// The board's own goal, which has its size and its tiles. A name that stands for a board is
    /// written out.
    #[inline]
    pub fn goal(&self) -> Option<&Goal> {
        self.extra.as_ref()?.goal.as_ref()
    }

    /// The text of the moves that came with the board.
    pub fn moves(&self) -> Option<&str> {
        self.extra.as_ref()?.moves.as_deref()
    }

    /// The notation that its record gives for those moves.
    pub fn notation(&self) -> Option<Notation> {
        self.extra.as_ref()?.notation
    }

    /// The metric that its record gives.
    #[inline]
    pub fn metric(&self) -> Option<&Scoring> {
        self.extra.as_ref()?.metric.as_ref()
    }

    /// Whether two boards have one size, goal and metric, and so can be answered together.
    #[inline]
    pub fn is_like(&self, other: &Self) -> bool {
        let have_one_size = self.board.size() == other.board.size();
        have_one_size && self.metric() == other.metric() && self.goal() == other.goal()
    }

    /// The table's row, if rows are kept.
    pub fn row(&self) -> Option<&Row> {
        self.extra.as_ref()?.row.as_deref()
    }

    /// The members of its JSON object that were not used, if they are kept.
    pub fn members(&self) -> &[JsonMember] {
        self.extra.as_ref().map_or(&[], |extra| &extra.members)
    }
}

impl Item {
    /// The entry that it is, if any.
    #[inline]
    pub fn entry(&self) -> Option<&Entry> {
        if let Self::Entry(entry) = self { Some(entry) } else { None }
    }
}

impl AsRef<Position> for Entry {
    #[inline]
    fn as_ref(&self) -> &Position {
        &self.board
    }
}

/// A table's row, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// At least as many as the table has columns.
    pub fields: Vec<String>,
    /// The table's number of columns.
    pub width: usize,
    /// The byte between fields.
    pub separator: u8,
    /// The row's own bytes, with its line end. Empty if only spaces set its fields apart.
    pub bytes: Vec<u8>,
    /// In a table's first row, any byte-order mark and `sep=` line before it.
    pub preamble: Vec<u8>,
}

/// A key of a JSON object, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JsonMember {
    /// The key, without quotes or escapes.
    pub key: String,
    /// The value as JSON, on one line.
    pub json: String,
    /// The value as text: a string's own characters, and nothing for `null`.
    pub text: String,
}

/// Text that is no board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// Its first line, from 1.
    pub line: usize,
    /// The start of the text.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
    /// The table's row, if rows are kept.
    pub row: Option<Row>,
    /// The members of its JSON object, if they are kept.
    pub members: Vec<JsonMember>,
}

impl Refusal {
    pub(crate) fn new(line: usize, text: &str, cause: Cause) -> Box<Self> {
        /// Enough of a bad text to know it by.
        const LONGEST_TEXT: usize = 200;

        let text = text.chars().take(LONGEST_TEXT).collect();
        Box::new(Self { line, text, cause, row: None, members: Vec::new() })
    }
}
