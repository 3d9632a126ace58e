//! One board's answer, or what stands in its place, in whichever format was asked for.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use slidebase_puzzle::{Move, Position, Puzzle, Scoring};
use slidebase_read::{Entry, JsonMember, Refusal, Row, quote};

use super::context::Context;
use super::sheet::{AddedColumns, REMARK, SheetCase};
use super::stale::fresh_members;
use super::{Field, Format, Output, csv_line};
use crate::failure::{ExitStatus, Failure, Result};
use crate::messages;

/// The line of a board that came from no file. Those of a file count from 1.
pub const NO_LINE: usize = 0;
/// The fields that `--stats` adds.
pub const STATS: [&str; 2] = ["nodes", "seconds"];

impl Output {
    pub fn set_format(&mut self, format: Format, columns: &'static [&'static str]) {
        self.format = format;
        self.context.columns = columns;
    }

    pub fn set_answer_columns(&mut self, names: &[String]) {
        if names.len() > 1 {
            self.context.answer_columns = names.to_vec();
        }
    }

    pub fn is_text(&self) -> bool {
        self.format == Format::Text
    }

    pub fn is_sheet(&self) -> bool {
        self.format == Format::Sheet
    }

    /// Whether the input's own rows are being written back.
    pub fn writes_rows(&self) -> bool {
        self.sheet.has_table()
    }

    /// Has the next answer end in what its board took.
    pub fn add_to_next_answer(&mut self, nodes: u64, time: Duration) {
        self.context.stats = Some((nodes, time));
    }

    /// `line` is the answer as text, and `fields` are its parts for JSON or a sheet.
    pub fn answer(
        &mut self,
        entry: &Entry,
        line: impl Display,
        fields: &[(&str, Field)],
    ) -> Result {
        let Some((nodes, time)) = self.context.stats.take() else {
            return self.answer_with_board(entry, &entry.board, line, fields);
        };
        let seconds = Field::Seconds(time);
        let line = format!("{line} (nodes: {nodes}, seconds: {seconds})");
        let stats = STATS.into_iter().zip([Field::Number(nodes), seconds]);
        let fields: Vec<_> = fields.iter().copied().chain(stats).collect();
        self.answer_with_board(entry, &entry.board, line, &fields)
    }

    /// Like [`answer`](Self::answer), where the board in JSON is one that the entry's has led to.
    pub fn answer_with_board(
        &mut self,
        entry: &Entry,
        board: &Position,
        line: impl Display,
        fields: &[(&str, Field)],
    ) -> Result {
        match self.format {
            Format::Text => self.text_answer(line),
            Format::Json => {
                let goal = entry.goal().or(self.terms.goal.as_ref()).cloned();
                let metric = self.terms.scoring.clone();
                let mut all = vec![("board", Field::Text(board))];
                all.push(("goal", goal.as_ref().map_or(Field::Absent, |goal| Field::Text(goal))));
                all.extend(fields);
                let has_length = fields.iter().any(|field| {
                    matches!(field, ("distance" | "length" | "lower_bound", Field::Number(_)))
                });
                if has_length && metric != Scoring::default() {
                    all.push(("metric", Field::Text(&metric)));
                }
                self.json_answer(&all, entry.members())
            }
            Format::Sheet => {
                let cell = |column: &&str| match fields.iter().find(|(name, _)| name == column) {
                    Some((_, field)) => field.to_string(),
                    None => String::new(),
                };
                let cells = self.context.columns.iter().chain([&REMARK]).map(cell).collect();
                self.sheet_answer(&self.sheet_case(entry), cells)
            }
        }
    }

    /// The name of the column that the next answer is for, if a row has several.
    fn next_answer_column(&mut self) -> Option<String> {
        let Context { answer_columns, answers, .. } = &mut self.context;
        let name = answer_columns.get(answers.checked_rem(answer_columns.len())?)?;
        *answers += 1;
        Some(name.clone())
    }

    fn text_answer(&mut self, line: impl Display) -> Result {
        match self.next_answer_column() {
            Some(name) => self.line(format_args!("{name}: {line}")),
            None => self.line(line),
        }
    }

    /// The input's own members come last. One that could be taken for a part of the answer is left out.
    fn json_answer(&mut self, fields: &[(&str, Field)], members: &[JsonMember]) -> Result {
        let column = self.next_answer_column();
        let mut all: Vec<_> = fields.iter().copied().filter(|(name, _)| *name != REMARK).collect();
        all.extend(column.as_ref().map(|name| ("column", Field::Text(name))));
        let own = all.len();
        for JsonMember { key, json, .. } in fresh_members(members) {
            let is_ours = all[..own].iter().any(|(name, _)| name == key)
                || self.context.columns.contains(&key.as_str());
            if !is_ours {
                all.push((key, Field::Json(json)));
            }
        }
        self.json(all)
    }

    fn sheet_case<'a>(&self, entry: &'a Entry) -> SheetCase<'a> {
        self.with_terms(SheetCase::of_entry(entry), Some(entry))
    }

    fn with_terms<'a>(&self, mut case: SheetCase<'a>, entry: Option<&Entry>) -> SheetCase<'a> {
        let has_length = ["distance", "length", "lower_bound"]
            .iter()
            .any(|name| self.context.columns.contains(name));
        case.terms = self.terms.in_sheet(&case, entry, has_length);
        case
    }

    fn sheet_answer(&mut self, case: &SheetCase, cells: Vec<String>) -> Result {
        let Context { columns, answer_columns, .. } = &self.context;
        let added = AddedColumns { columns, answer_columns };
        let bytes = self.sheet.answer(added, case, cells).map_err(spool_failure)?;
        let lost_field = self.sheet.lost_field(added, case);
        self.write(|buffer| buffer.extend(bytes))?;
        match lost_field {
            Some(name) if !self.context.has_noted_lost_field => {
                self.context.has_noted_lost_field = true;
                self.note(messages::lost_field(name))
            }
            _ => Ok(()),
        }
    }

    /// A table's heading. It is written with the first row.
    pub fn heading(&mut self, row: &Row) {
        self.sheet.heading = Some(row.clone());
    }

    /// Writes the heading of a table that has had no rows, or the rows that have waited for the last.
    pub fn end_sheet(&mut self) -> Result {
        let Context { columns, answer_columns, .. } = &self.context;
        let bytes = self.sheet.heading_line(AddedColumns { columns, answer_columns }, &[]);
        self.write(|buffer| buffer.extend(bytes))?;
        let Some(spool) = self.sheet.take_spool() else { return Ok(()) };
        for row in spool.into_rows().map_err(spool_failure)? {
            let line = csv_line(row.map_err(spool_failure)?.iter().map(String::as_str));
            self.write(|buffer| buffer.extend(line))?;
        }
        Ok(())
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
        if entry.goal().is_some() || self.context.has_explained_parity {
            return Ok(());
        }
        self.context.has_explained_parity = true;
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

    /// Holds a bad board's place among the answers.
    pub fn refuse(&mut self, refusal: &Refusal) -> Result {
        let error = format!("{}: {}", quote(&refusal.text), messages::cause(&refusal.cause));
        let case = self.with_terms(SheetCase::of_refusal(refusal), None);
        self.invalid(refusal.line, &case, &error)
    }

    /// Holds the place of a board that could be read, but not answered.
    pub fn refuse_entry(&mut self, entry: &Entry, error: &str) -> Result {
        self.invalid(entry.line, &self.sheet_case(entry), error)
    }

    fn invalid(&mut self, line: usize, case: &SheetCase, error: &str) -> Result {
        self.raise(ExitStatus::BadInput);
        self.context.invalid_count += 1;
        match self.format {
            Format::Text => self.text_answer("invalid")?,
            Format::Json => {
                let fields = [("line", Field::count(line)), ("error", Field::Text(&error))];
                self.json_answer(&fields, case.members)?;
            }
            Format::Sheet => {
                self.sheet_answer(case, failure_cells(self.context.columns, "invalid", error))?;
            }
        }
        self.note_on(line, error)
    }

    /// How many places are held by `invalid`.
    pub fn invalid_count(&self) -> usize {
        self.context.invalid_count
    }
}

fn spool_failure(cause: io::Error) -> Failure {
    Failure::Write { name: "a temporary file".into(), cause }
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
