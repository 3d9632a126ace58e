//! The two streams and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use serde::Serializer;
use slidebase_puzzle::{Budget, Engine};

use super::Field;
use super::context::Context;
use super::sheet::Sheet;
use super::terms::Terms;
use super::watch::Watch;
use crate::failure::{ExitStatus, Failure, Result};

const BUFFER_SIZE: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
    /// The input's rows, with the answers' columns added.
    Sheet,
}

pub struct Output {
    pub format: Format,
    pub terms: Terms,
    pub(super) sheet: Sheet,
    pub(super) context: Context,
    buffer: Vec<u8>,
    /// How full the buffer gets before it is sent.
    threshold: usize,
    pub(super) watch: Arc<Watch>,
    status: ExitStatus,
}

impl Output {
    pub fn new() -> Self {
        Self {
            format: Format::Text,
            terms: Terms::default(),
            sheet: Sheet::default(),
            context: Context::default(),
            buffer: Vec::new(),
            threshold: BUFFER_SIZE,
            watch: Arc::default(),
            status: ExitStatus::Answered,
        }
    }

    /// A budget whose searches show their progress.
    pub fn watched_budget(&self) -> Budget {
        let watch = Arc::clone(&self.watch);
        Budget::new().watch(move |status| watch.lock().report(status))
    }

    /// A search's answers come slowly, so they are sent one by one, and may need advice on tables.
    pub fn expect_answers_from(&mut self, engine: &Engine) {
        self.threshold = if engine.searches() { 0 } else { BUFFER_SIZE };
        self.watch.lock().set_missing_tables(engine.missing_tables());
    }

    #[inline]
    pub fn write(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result {
        write(&mut self.buffer);
        if self.buffer.len() >= self.threshold { self.flush() } else { Ok(()) }
    }

    pub fn text(&mut self, text: &str) -> Result {
        self.write(|buffer| buffer.extend(text.as_bytes()))
    }

    pub fn line(&mut self, line: impl Display) -> Result {
        self.write(|buffer| drop(writeln!(buffer, "{line}")))
    }

    pub fn json<'a>(&mut self, fields: impl IntoIterator<Item = (&'a str, Field<'a>)>) -> Result {
        let fields = fields.into_iter().filter(|(_, field)| field.is_in_json());
        self.write(|buffer| {
            // Writing to memory cannot fail.
            let _ = serde_json::Serializer::new(&mut *buffer).collect_map(fields);
            buffer.push(b'\n');
        })
    }

    pub fn flush(&mut self) -> Result {
        let mut watch = self.watch.lock();
        watch.clear();
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.buffer).and_then(|()| stdout.flush());
        self.buffer.clear();
        written.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Write { name: "standard output".into(), cause },
        })
    }

    /// Explains something on standard error, after the answers so far.
    pub fn note(&mut self, message: impl Display) -> Result {
        let flushed = self.flush();
        self.watch.lock().note(message);
        flushed
    }

    pub fn raise(&mut self, status: ExitStatus) {
        self.status = self.status.max(status);
    }

    pub fn report(&mut self, failure: &Failure) -> Result {
        self.raise(failure.status());
        match failure {
            Failure::ClosedPipe => Ok(()),
            Failure::Interrupted => self.flush(),
            _ => self.note(failure),
        }
    }

    pub fn finish(mut self, result: Result) -> ExitCode {
        // Even a run that fails writes the rows that it has answered.
        let ended = self.end_sheet();
        if let Err(failure) = result.and(ended).and_then(|()| self.flush()) {
            let _ = self.report(&failure);
        }
        ExitCode::from(self.status.code())
    }
}
