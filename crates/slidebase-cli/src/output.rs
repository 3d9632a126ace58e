//! Answers on standard output, explanations on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use serde::{Serialize, Serializer};
use slidebase::Board;

use crate::failure::{Failure, Result, Status};
use crate::input::refusal::Refusal;

pub struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    status: Status,
}

/// Goes into JSON as the string that the value displays as.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// What `--json` prints about a board: `null` if it is unsolvable, and a command's own fields.
#[derive(Serialize)]
pub struct Record<T> {
    board: Text<Board>,
    distance: Option<u8>,
    #[serde(flatten)]
    fields: T,
}

impl<T> Record<T> {
    pub fn new(board: Board, distance: Option<u8>, fields: T) -> Self {
        Self { board: Text(board), distance, fields }
    }
}

impl Output {
    pub fn new() -> Self {
        let stdout = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        Self { stdout, status: Status::Answered }
    }

    pub fn text(&mut self, text: &str) -> Result {
        self.stdout.write_all(text.as_bytes()).map_err(write_failure)
    }

    pub fn line(&mut self, line: impl Display) -> Result {
        writeln!(self.stdout, "{line}").map_err(write_failure)
    }

    pub fn json(&mut self, object: &impl Serialize) -> Result {
        serde_json::to_writer(&mut self.stdout, object).map_err(|e| write_failure(e.into()))?;
        self.text("\n")
    }

    pub fn flush(&mut self) -> Result {
        self.stdout.flush().map_err(write_failure)
    }

    /// Explains something on standard error, after the answers so far.
    pub fn note(&mut self, message: impl Display) -> Result {
        let flushed = self.flush();
        // There is nowhere left to report that standard error failed.
        let _ = io::stderr().write_all(format!("slidebase: {message}\n").as_bytes());
        flushed
    }

    /// Holds a bad board's place among the answers.
    pub fn refuse(&mut self, refusal: &Refusal, json: bool) -> Result {
        self.raise(Status::BadInput);
        if json { self.json(refusal) } else { self.line("invalid") }?;
        self.note(refusal)
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn report(&mut self, failure: &Failure) -> Result {
        self.raise(failure.status());
        if matches!(failure, Failure::ClosedPipe) { Ok(()) } else { self.note(failure) }
    }

    pub fn finish(mut self, result: Result) -> ExitCode {
        if let Err(failure) = result.and_then(|()| self.flush()) {
            let _ = self.report(&failure);
        }
        ExitCode::from(self.status as u8)
    }
}

fn write_failure(cause: io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Write { name: "standard output".into(), cause },
    }
}
