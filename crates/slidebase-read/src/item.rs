//! What a reader finds.

use slidebase_board::{Position, PositionError, Size, Target};

/// Enough of a bad text to know it by.
const LONGEST_QUOTE: usize = 200;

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
    pub goal: Option<Position>,
    pub moves: Option<String>,
    pub row: Option<Row>,
}

impl Entry {
    /// A board that came alone.
    #[inline]
    pub fn new(line: usize, board: Position) -> Self {
        Self { line, board, extra: None }
    }

    /// The board's own goal, which has its size.
    #[inline]
    pub fn goal(&self) -> Option<&Position> {
        self.extra.as_ref()?.goal.as_ref()
    }

    /// The text of the moves that came with the board.
    pub fn moves(&self) -> Option<&str> {
        self.extra.as_ref()?.moves.as_deref()
    }

    /// The table's row, if rows are kept.
    pub fn row(&self) -> Option<&Row> {
        self.extra.as_ref()?.row.as_ref()
    }

    /// Gives the board its moves, less any `#` comment after them.
    pub(crate) fn set_commented_moves(&mut self, text: &str) {
        let moves = text.split_once('#').map_or(text, |(moves, _comment)| moves);
        self.extra().moves = Some(moves.into());
    }

    pub(crate) fn extra(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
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
}

/// A board, or what stands in its place.
pub type Found = Result<Entry, Box<Refusal>>;

pub fn refuse(line: usize, text: &str, cause: impl Into<Cause>) -> Found {
    let text = text.chars().take(LONGEST_QUOTE).collect();
    Err(Box::new(Refusal { line, text, cause: cause.into(), row: None }))
}

/// Reads a text that should be one board.
#[inline]
pub fn board(line: usize, text: &str, size: Option<Size>) -> Found {
    match Position::parse(text, size) {
        Ok(board) => Ok(Entry::new(line, board)),
        Err(_) if is_spreadsheet_error(text) => refuse(line, text, Cause::SpreadsheetError),
        Err(cause) => refuse(line, text, cause),
    }
}

/// Such an error stands where a board should, though it starts like a comment.
pub fn is_spreadsheet_error(text: &str) -> bool {
    let errors = ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    text.starts_with('#') && errors.iter().any(|error| text.starts_with(error))
}

/// Gives a board its goal. If either is bad, so is the pair.
pub fn pair(start: Found, goal: Found) -> Found {
    let (mut start, mut goal) = (start?, goal?);
    let (found, expected) = (goal.board.size(), start.board.size());
    if found != expected {
        return refuse(
            goal.line,
            &goal.board.to_string(),
            PositionError::OtherSize { found, expected },
        );
    }
    let moves = goal.extra.take().and_then(|extra| extra.moves);
    start.extra().moves = moves.or(start.extra().moves.take());
    start.extra().goal = Some(goal.board);
    Ok(start)
}

/// Gives a board the goal in another field of its record: a name, a board, or nothing.
pub fn with_goal(entry: Entry, text: &str) -> Found {
    let (line, size) = (entry.line, entry.board.size());
    match Target::parse(text, Some(size)) {
        _ if ["", "null"].contains(&text.trim()) => Ok(entry),
        Ok(goal) => pair(Ok(entry), Ok(Entry::new(line, goal.at(size)))),
        Err(cause) => refuse(line, text, cause),
    }
}

/// Why text is no board, or why reading stops.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum Cause {
    #[error(transparent)]
    Board(#[from] PositionError),
    #[error("this is a spreadsheet's error, not a board")]
    SpreadsheetError,
    #[error("a size line with no board of that size below it")]
    LoneSize,
    #[error("an empty line cuts this grid; remove it")]
    CutGrid,
    #[error("this grid was answered before its last rows came")]
    LateRows,
    #[error("this goal came after its board was answered")]
    LateGoal,
    #[error("this board has no goal after it")]
    NoGoal,
    #[error("this is not JSON ({0}); put each object on a line of its own")]
    Json(String),
    #[error("this is one JSON array; put each object on a line of its own, as `jq -c '.[]'` does")]
    JsonArray,
    #[error("no column holds boards{}", listed("; the columns are ", .0))]
    NoColumn(Vec<String>),
    #[error("there is no such column{}", listed("; the columns are ", .0))]
    NoSuchColumn(Vec<String>),
    #[error("several columns hold boards{}", listed(": ", .0))]
    SeveralColumns(Vec<String>),
    #[error("a quote that opens here is never closed")]
    OpenQuote,
}

fn listed(opening: &str, names: &[String]) -> String {
    let short = |name: &String| format!("{:?}", name.chars().take(30).collect::<String>());
    let names: Vec<_> = names.iter().take(20).map(short).collect();
    if names.is_empty() { String::new() } else { format!("{opening}{}", names.join(", ")) }
}

/// A reading that the user might not have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum Note {
    #[error("line {line} is taken as a heading")]
    Heading { line: usize },
    #[error("line {line} is taken as a board, though it could number the columns")]
    MaybeHeading { line: usize },
    #[error(
        "the two boards are answered one by one, though the second could be the first one's goal"
    )]
    MaybePair,
    #[error("the goal at line {line} belongs to no start, so it is answered as a board")]
    LoneGoal { line: usize },
    #[error("the grid at line {line} has no written blank, and is taken as a {size} whose blank is {}", size.cells())]
    MaybeCutShort { line: usize, size: Size },
    /// Unlike the other notes, this one means that the input is wrong.
    #[error("line {line} counts {said} cases, but {found} follow it")]
    Miscount { line: usize, said: usize, found: usize },
    #[error("there is no board in the input")]
    NoBoard,
}
