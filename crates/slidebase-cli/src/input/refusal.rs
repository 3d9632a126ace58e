//! Words for bad input: what was read, what is wrong with it, and which flag would help.

use std::fmt;
use std::path::Path;

use serde::Serialize;
use slidebase::{Board, BoardError, Goal};

use crate::failure::Failure;

const LONGEST_ECHO: usize = 60;

/// A bad board in a batch.
#[derive(Serialize)]
pub struct Refusal {
    pub line: usize,
    pub error: String,
}

impl Refusal {
    pub fn new(line: usize, text: &str, cause: impl fmt::Display) -> Self {
        Self { line, error: format!("{}: {cause}", echo(text)) }
    }

    /// A spreadsheet's error stands where a board should, though it starts like a comment.
    pub fn spreadsheet_error(line: usize, text: &str) -> Option<Self> {
        let errors = ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
        let is_error = errors.iter().any(|error| text.starts_with(error));
        is_error.then(|| Self::new(line, text, "this is a spreadsheet's error, not a board"))
    }

    pub fn board(line: usize, text: &str, cause: BoardError) -> Self {
        Self::new(line, text, explain(cause))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Input(refusal.to_string())
    }
}

/// Quotes a user's text, shortened and with control characters escaped.
pub fn echo(text: &str) -> String {
    let text = text.trim_matches([' ', '\n']);
    let shown: String = text.chars().take(LONGEST_ECHO).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

fn explain(cause: BoardError) -> String {
    let flag = match cause {
        BoardError::NeedsShape { .. } => " or give --size RxC",
        BoardError::NoBlank { tiles: 8 } => " (or give --size RxC if 8 is the blank)",
        BoardError::OtherShape { .. } | BoardError::CellCount { .. } => {
            "; the board, its goal and any --size must agree"
        }
        BoardError::TwoBoards => "; give a goal with --goal, and a batch one board a line",
        BoardError::LongNumber => ", and remove any other column",
        BoardError::Unexpected { found: 'E' } => " (in a spreadsheet, format boards as text)",
        _ => "",
    };
    format!("{cause}{flag}")
}

pub fn goal(text: &str, cause: BoardError) -> String {
    let cause = match cause {
        BoardError::Unexpected { .. } => "a goal is ordered, snail, blank-first or a board".into(),
        _ => explain(cause),
    };
    format!("--goal {}: {cause}", echo(text))
}

pub fn arguments(words: &[String], cause: BoardError) -> Failure {
    let is_file_name = |word: &str| {
        let extension = Path::new(word).extension().and_then(|extension| extension.to_str());
        Path::new(word).is_file() || extension.is_some_and(|e| e.starts_with(char::is_alphabetic))
    };
    let ends_with_goal = |(last, board): (&String, &[String])| {
        last.parse::<Goal>().is_ok() && board.join(" ").parse::<Board>().is_ok()
    };
    let cause = match words {
        [word] if is_file_name(word) => {
            "this looks like a file name; read files with --file".into()
        }
        _ if words.split_last().is_some_and(ends_with_goal) => explain(BoardError::TwoBoards),
        _ => explain(cause),
    };
    Failure::Input(format!("{}: {cause}", echo(&words.join(" "))))
}
