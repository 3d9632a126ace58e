//! One board's answer, or what stands in its place, in whichever format was asked for.

use std::fmt::Display;

use slidebase_puzzle::{Error, Move, Puzzle, Unfinished};
use slidebase_read::{Entry, Refusal, Row};

use super::{Field, Format, Output, sheet};
use crate::failure::{Result, Status};
use crate::words;

/// The last column of every sheet: a verdict in words, or why there is none.
const REMARK: &str = "remark";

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
                let fields = fields.iter().copied().filter(|(name, _)| *name != REMARK);
                self.json(
                    [("board", Field::Text(&entry.board)), ("goal", goal)]
                        .into_iter()
                        .chain(fields),
                )
            }
            Format::Sheet(columns) => {
                let cell =
                    |name: &&str| fields.iter().find(|it| it.0 == *name).map(|it| it.1.to_string());
                let cells =
                    columns.iter().chain([&REMARK]).map(|name| cell(name).unwrap_or_default());
                self.row(entry.row(), || loose(entry), &Vec::from_iter(cells))
            }
        }
    }

    /// A number and any letters, as text. `write!` would slow a batch.
    #[inline]
    pub fn number_and_letters(&mut self, number: usize, steps: &[Move]) -> Result {
        self.write(|buffer| {
            match number {
                0..10 => buffer.push(b'0' + number as u8),
                10..100 => {
                    buffer.extend([number / 10, number % 10].map(|digit| b'0' + digit as u8))
                }
                _ => buffer.extend(number.to_string().bytes()),
            }
            buffer.extend(steps.first().map(|_| b' '));
            buffer.extend(steps.iter().map(|step| step.letter() as u8));
            buffer.push(b'\n');
        })
    }

    /// Says why a board is unsolvable: for an argument, and for the first in a batch.
    pub fn explain_parity(&mut self, puzzle: &Puzzle, entry: &Entry) -> Result {
        if entry.goal().is_some() || std::mem::replace(&mut self.has_explained, true) {
            return Ok(());
        }
        puzzle
            .mismatch(&entry.board)
            .map_or(Ok(()), |it| self.note_on(entry.line, words::mismatch(&it)))
    }

    /// Line 0 is the command's arguments.
    pub fn note_on(&mut self, line: usize, message: impl Display) -> Result {
        if line == 0 {
            self.note(message)
        } else {
            self.note(format_args!("line {line}: {message}"))
        }
    }

    /// Gives out an answer, unless the search for it was unfinished.
    pub fn finished<T>(&mut self, entry: &Entry, answer: Result<T, Error>) -> Result<Option<T>> {
        match answer {
            Err(Error::Unfinished(cause)) => self.unfinished(entry, cause).map(|()| None),
            answer => Ok(Some(answer?)),
        }
    }

    pub fn unfinished(&mut self, entry: &Entry, cause: Unfinished) -> Result {
        self.raise(Status::Unfinished);
        let message = words::error(&cause.into());
        match self.format {
            Format::Sheet(columns) => {
                self.row(entry.row(), || loose(entry), &failed(columns, "unfinished", &message))
            }
            _ => {
                let bound = Field::Number(cause.at_least.into());
                self.answer(
                    entry,
                    "unfinished",
                    &[("unfinished", Field::Bool(true)), ("lower_bound", bound)],
                )
            }
        }?;
        self.note_on(entry.line, message)
    }

    /// Holds a bad board's place among the answers.
    pub fn refuse(&mut self, refusal: &Refusal) -> Result {
        let error = format!("{}: {}", words::echo(&refusal.text), words::cause(&refusal.cause));
        self.invalid(
            refusal.line,
            refusal.row.as_ref(),
            || vec![("board", refusal.text.clone())],
            &error,
        )
    }

    /// Holds the place of a good board whose moves are bad.
    pub fn refuse_moves(&mut self, entry: &Entry, error: &str) -> Result {
        self.invalid(entry.line, entry.row(), || loose(entry), error)
    }

    fn invalid(
        &mut self,
        line: usize,
        row: Option<&Row>,
        loose: impl Fn() -> Loose,
        error: &str,
    ) -> Result {
        self.raise(Status::BadInput);
        self.sheet.invalid += 1;
        match self.format {
            Format::Text => self.line("invalid"),
            Format::Json => {
                self.json([("line", Field::count(line)), ("error", Field::Text(&error))])
            }
            Format::Sheet(columns) => self.row(row, loose, &failed(columns, "invalid", error)),
        }?;
        self.note_on(line, error)
    }

    /// How many places are held by `invalid`.
    pub fn invalid_count(&self) -> usize {
        self.sheet.invalid
    }

    pub fn heading(&mut self, row: &Row) -> Result {
        self.row(Some(row), Vec::new, &self.added_names())
    }

    fn added_names(&self) -> Vec<String> {
        let Format::Sheet(columns) = self.format else { return Vec::new() };
        columns.iter().chain([&REMARK]).map(ToString::to_string).collect()
    }

    /// Input that was no table gets columns of its own: those of its first board.
    fn row(&mut self, row: Option<&Row>, loose: impl Fn() -> Loose, added: &[String]) -> Result {
        let Some(row) = row else {
            let loose = loose();
            if self.sheet.loose_columns.is_empty() {
                let has_moves = matches!(self.format, Format::Sheet(["verdict", ..]));
                let has_goal = loose.iter().any(|it| it.0 == "goal");
                let names = [("board", true), ("goal", has_goal), ("moves", has_moves)];
                self.sheet.loose_columns =
                    names.iter().filter(|it| it.1).map(|it| it.0.into()).collect();
                let heading =
                    sheet::fields(b',', self.sheet.loose_columns.iter().chain(&self.added_names()));
                self.write(|buffer| buffer.extend(heading))?;
            }
            let cell = |name: &String| loose.iter().find(|it| it.0 == name).map(|it| it.1.clone());
            let own = Vec::from_iter(
                self.sheet.loose_columns.iter().map(|name| cell(name).unwrap_or_default()),
            );
            return self
                .write(|buffer| buffer.extend(sheet::fields(b',', own.iter().chain(added))));
        };
        if row.fields.iter().any(|it| it.contains('\u{FFFD}'))
            && !std::mem::replace(&mut self.sheet.has_lost_letters, true)
        {
            self.note(
                "some letters are not UTF-8, and come out as \u{FFFD}; save the sheet as CSV UTF-8",
            )?;
        }
        self.write(|buffer| buffer.extend(sheet::record(row, added)))
    }
}

/// The named parts of a case that came from no table.
type Loose = Vec<(&'static str, String)>;

fn loose(entry: &Entry) -> Loose {
    let goal = entry.goal().map(|goal| ("goal", goal.to_string()));
    let moves = entry.moves().map(|moves| ("moves", moves.trim().into()));
    [Some(("board", entry.board.to_string())), goal, moves].into_iter().flatten().collect()
}

/// A word in the first added column, and its cause in the last.
fn failed(columns: &[&str], word: &str, cause: &str) -> Vec<String> {
    let mut cells = vec![String::new(); columns.len() + 1];
    (cells[0], cells[columns.len()]) = (word.into(), cause.into());
    cells
}
