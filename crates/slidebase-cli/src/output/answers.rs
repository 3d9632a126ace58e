//! One board's answer, or what stands in its place, in whichever format was asked for.

use std::fmt::Display;
use std::io::Write;

use slidebase_puzzle::{Error, Move, Puzzle, Unfinished};
use slidebase_read::{Entry, Refusal, Row, quote};

use super::sheet::{REMARK, SheetRow};
use super::{Field, Format, Output};
use crate::failure::{ExitStatus, Result};
use crate::messages;

/// The line of a board that came from no file. Those of a file count from 1.
pub const NO_LINE: usize = 0;

impl Output {
    pub fn is_text(&self) -> bool {
        matches!(self.format, Format::Text)
    }

    pub fn is_sheet(&self) -> bool {
        matches!(self.format, Format::Sheet(_))
    }

    /// `line` is the answer as text, and `fields` are its parts for JSON or a sheet.
    pub fn answer(
        &mut self,
        entry: &Entry,
        line: impl Display,
        fields: &[(&str, Field)],
    ) -> Result {
        match self.format {
            Format::Text => self.line(line),
            Format::Json => {
                let goal = entry.goal().map_or(Field::Absent, |goal| Field::Text(goal));
                let question = [("board", Field::Text(&entry.board)), ("goal", goal)];
                let answer = fields.iter().copied().filter(|(name, _)| *name != REMARK);
                self.json(question.into_iter().chain(answer))
            }
            Format::Sheet(columns) => {
                let cell = |column: &&str| match fields.iter().find(|(name, _)| name == column) {
                    Some((_, field)) => field.to_string(),
                    None => String::new(),
                };
                let cells: Vec<String> = columns.iter().chain([&REMARK]).map(cell).collect();
                self.sheet_row(columns, &SheetRow::of_entry(entry), &cells)
            }
        }
    }

    /// A number and any letters, as text. `write!` would slow a batch.
    #[inline]
    pub fn number_and_letters(&mut self, number: usize, steps: &[Move]) -> Result {
        self.write(|buffer| {
            push_number(buffer, number);
            if !steps.is_empty() {
                buffer.push(b' ');
                push_letters(buffer, steps);
            }
            buffer.push(b'\n');
        })
    }

    /// Answers `unsolvable`, which is also the value of each named field.
    pub fn unsolvable(&mut self, puzzle: &Puzzle, entry: &Entry, names: &[&str]) -> Result {
        self.explain_parity(puzzle, entry)?;
        let fields: Vec<_> = names.iter().map(|&name| (name, Field::Unsolvable)).collect();
        self.answer(entry, Field::Unsolvable, &fields)
    }

    /// Says why a board is unsolvable: for an argument, and for the first in a batch.
    pub fn explain_parity(&mut self, puzzle: &Puzzle, entry: &Entry) -> Result {
        if entry.goal().is_some() || self.has_explained_parity {
            return Ok(());
        }
        self.has_explained_parity = true;
        let Some(mismatch) = puzzle.mismatch(&entry.board) else { return Ok(()) };
        self.note_on(entry.line, messages::mismatch(&mismatch))
    }

    pub fn note_on(&mut self, line: usize, message: impl Display) -> Result {
        if line == NO_LINE {
            self.note(message)
        } else {
            self.note(format_args!("line {line}: {message}"))
        }
    }

    /// An unfinished search holds its board's place, and so does a board of a batch that is too
    /// large. Any other error ends the run.
    pub fn no_answer(&mut self, entry: &Entry, cause: Error) -> Result {
        match cause {
            Error::Unfinished(cause) => self.unfinished(entry, cause),
            Error::TooManyCells(cause) if entry.line != NO_LINE => {
                self.refuse_entry(entry, &cause.to_string())
            }
            _ => Err(cause.into()),
        }
    }

    pub fn unfinished(&mut self, entry: &Entry, cause: Unfinished) -> Result {
        self.undecided(entry, cause.at_least, &messages::error(&cause.into()))
    }

    /// Answers `unfinished`, and says why.
    pub fn undecided(&mut self, entry: &Entry, lower_bound: u32, message: &str) -> Result {
        self.raise(ExitStatus::Unfinished);
        if let Format::Sheet(columns) = self.format {
            let cells = failure_cells(columns, "unfinished", message);
            self.sheet_row(columns, &SheetRow::of_entry(entry), &cells)?;
        } else {
            let lower_bound = Field::Number(lower_bound.into());
            let fields = [("unfinished", Field::Bool(true)), ("lower_bound", lower_bound)];
            self.answer(entry, "unfinished", &fields)?;
        }
        self.note_on(entry.line, message)
    }

    /// Holds a bad board's place among the answers.
    pub fn refuse(&mut self, refusal: &Refusal) -> Result {
        let error = format!("{}: {}", quote(&refusal.text), messages::cause(&refusal.cause));
        self.invalid(refusal.line, &SheetRow::of_refusal(refusal), &error)
    }

    /// Holds the place of a board that could be read, but not answered.
    pub fn refuse_entry(&mut self, entry: &Entry, error: &str) -> Result {
        self.invalid(entry.line, &SheetRow::of_entry(entry), error)
    }

    fn invalid(&mut self, line: usize, row: &SheetRow, error: &str) -> Result {
        self.raise(ExitStatus::BadInput);
        self.invalid_count += 1;
        match self.format {
            Format::Text => self.line("invalid")?,
            Format::Json => {
                self.json([("line", Field::count(line)), ("error", Field::Text(&error))])?;
            }
            Format::Sheet(columns) => {
                self.sheet_row(columns, row, &failure_cells(columns, "invalid", error))?;
            }
        }
        self.note_on(line, error)
    }

    /// How many places are held by `invalid`.
    pub fn invalid_count(&self) -> usize {
        self.invalid_count
    }

    /// A table's heading, with the names of the added columns.
    pub fn heading(&mut self, row: &Row) -> Result {
        let Format::Sheet(columns) = self.format else { return Ok(()) };
        let names: Vec<String> = columns.iter().chain([&REMARK]).map(ToString::to_string).collect();
        self.sheet_row(columns, &SheetRow::Table(row), &names)
    }

    fn sheet_row(&mut self, columns: &[&str], row: &SheetRow, added: &[String]) -> Result {
        if self.sheet.is_first_to_lose_letters(row) {
            self.note(
                "some letters are not UTF-8, and come out as \u{FFFD}; save the sheet as CSV UTF-8",
            )?;
        }
        let bytes = self.sheet.record(columns, row, added);
        self.write(|buffer| buffer.extend(bytes))
    }
}

/// A word in the first added column, and its cause as the remark.
fn failure_cells(columns: &[&str], word: &str, cause: &str) -> Vec<String> {
    let mut cells = vec![String::new(); columns.len()];
    cells[0] = word.into();
    cells.push(cause.into());
    cells
}

#[inline]
fn push_number(buffer: &mut Vec<u8>, number: usize) {
    let digit = |value: usize| b'0' + value as u8;
    match number {
        0..10 => buffer.push(digit(number)),
        10..100 => buffer.extend([digit(number / 10), digit(number % 10)]),
        _ => drop(write!(buffer, "{number}")),
    }
}

/// Most solutions have 16 to 32 steps. Those are written as their first 16 and their last 16, which
/// overlap, so that no branch depends on the length.
#[inline]
fn push_letters(buffer: &mut Vec<u8>, steps: &[Move]) {
    let letter = |step: Move| step.letter() as u8;
    match (steps.first_chunk::<16>(), steps.last_chunk::<16>()) {
        (Some(first), Some(last)) if steps.len() <= 32 => {
            let start = buffer.len();
            buffer.extend_from_slice(&first.map(letter));
            buffer.truncate(start + steps.len() - 16);
            buffer.extend_from_slice(&last.map(letter));
        }
        _ => buffer.extend(steps.iter().copied().map(letter)),
    }
}
