//! The front, which finds out whether a file is a table or loose text, and hands its lines on.

use std::time::Duration;

use slidebase_board::is_rule;

use crate::cases::{Cases, LONG_WAIT};
use crate::table::{self, Detected, TableReader};
use crate::text::{self, Text};
use crate::{Cause, Item, Note, Options, json};

/// A table shows its boards within this many lines and bytes.
const MOST_UNDECIDED: (usize, usize) = (32, 64 << 10);

/// Reads lines, and appends what it finds to the list that each call is given.
#[derive(Debug)]
pub struct Reader {
    options: Options,
    lines: usize,
    mode: Mode,
    text: Text,
    cases: Cases,
}

#[derive(Debug)]
enum Mode {
    /// The lines so far, each with its number.
    Undecided(Vec<(usize, String)>),
    Text,
    /// Text after a column that only numbers the lines, and this separator.
    Indexed(char),
    Table(Box<TableReader>),
    Stopped,
}

impl Reader {
    /// A reader at the top of a file.
    pub fn new(options: Options) -> Self {
        let (text, cases) = (Text::new(&options), Cases::new(&options));
        Self { options, lines: 0, mode: Mode::Undecided(Vec::new()), text, cases }
    }

    /// How many lines it has been given.
    pub fn lines_read(&self) -> usize {
        self.lines
    }

    /// Takes the next line, without its line break.
    pub fn line(&mut self, line: &str, items: &mut Vec<Item>) {
        self.lines([line], items);
    }

    /// Takes the next lines.
    pub fn lines<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>, items: &mut Vec<Item>) {
        self.with(items, |this| {
            for line in lines {
                this.lines += 1;
                this.route(this.lines, line);
            }
        });
    }

    /// How long the source may stay quiet before a [`pause`](Self::pause) is due, or `None` if
    /// there is nothing that a pause could give. `is_typed` says that a person is the source.
    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        match &self.mode {
            Mode::Undecided(lines) => {
                let has_data = lines.iter().any(|(_, line)| !text::is_heading(line));
                (has_data && !is_typed && !self.options.heading).then_some(LONG_WAIT)
            }
            _ if self.text.is_under_way() => self.text.patience(is_typed),
            _ => self.cases.patience(is_typed),
        }
    }

    /// Gives out a board that more lines could still add to, as its writer seems to be waiting.
    /// If they then do, that is a refusal. Ask for the patience again afterwards.
    pub fn pause(&mut self, items: &mut Vec<Item>) {
        self.with(items, |this| match this.mode {
            Mode::Undecided(_) => this.decide(true),
            _ if this.text.is_under_way() => this.text.pause(&mut this.cases),
            _ => this.cases.pause(),
        });
    }

    /// Ends the file.
    pub fn finish(&mut self, items: &mut Vec<Item>) {
        self.with(items, |this| {
            this.decide(true);
            match &mut this.mode {
                Mode::Stopped => return,
                Mode::Table(table) => table.finish(&mut this.cases),
                _ => this.text.finish(&mut this.cases),
            }
            this.cases.finish();
            this.mode = Mode::Stopped;
        });
    }

    fn with(&mut self, items: &mut Vec<Item>, work: impl FnOnce(&mut Self)) {
        std::mem::swap(&mut self.cases.items, items);
        work(self);
        std::mem::swap(&mut self.cases.items, items);
    }

    #[inline]
    fn route(&mut self, number: usize, line: &str) {
        match &mut self.mode {
            Mode::Text if line.starts_with(['{', ' ']) && json::is_object(line) => {
                self.object(number, line)
            }
            Mode::Text => self.text.line(number, line, &mut self.cases),
            Mode::Indexed(separator) => {
                let rest = line.split_once(*separator).map_or(line, |(_, rest)| rest);
                self.text.line(number, rest, &mut self.cases);
            }
            Mode::Table(table) => table.line(number, line, &mut self.cases),
            Mode::Undecided(lines)
                if lines.is_empty() && (text::is_empty(line) || is_rule(line)) => {}
            Mode::Undecided(lines) => {
                lines.push((number, line.into()));
                let bytes: usize = lines.iter().map(|(_, line)| line.len()).sum();
                let is_overdue = lines.len() >= MOST_UNDECIDED.0 || bytes >= MOST_UNDECIDED.1;
                self.decide(is_overdue);
            }
            Mode::Stopped => {}
        }
    }

    fn object(&mut self, number: usize, line: &str) {
        self.text.settle(&mut self.cases);
        self.cases.push_whole(json::read(number, line, &self.options));
    }

    /// Settles on a mode if the lines so far allow it, or if there can be no more waiting.
    #[cold]
    fn decide(&mut self, must: bool) {
        let Mode::Undecided(lines) = &mut self.mode else { return };
        let Some((_, latest)) = lines.last() else { return };
        if lines.iter().map(|(_, line)| line.trim()).eq(["[", "{"]) {
            return self.stop(Cause::JsonArray);
        }
        let is_json = json::is_object(latest);
        let quotes: usize = lines.iter().map(|(_, line)| line.matches('"').count()).sum();
        let needs_more = quotes % 2 == 1 || self.options.heading && lines.len() == 1;
        let must =
            must || !needs_more && (is_json || !table::could_be_in_one(latest, &self.options));
        let detected = if is_json { Ok(None) } else { table::detect(lines, &self.options, must) };
        let (mode, headings) = match detected {
            Ok(Some(Detected::Table(table, headings))) => (Mode::Table(table), headings),
            Ok(Some(Detected::Indexed(separator, headings))) => {
                (Mode::Indexed(separator), headings)
            }
            Ok(None) if must => (Mode::Text, self.options.heading.into()),
            Ok(None) => return,
            Err(cause) => return self.stop(cause),
        };
        let lines = std::mem::take(lines);
        self.mode = mode;
        let (above, below) = lines.split_at(headings);
        if let Mode::Table(table) = &self.mode {
            let titles = above.iter().filter(|it| {
                it.0 < table.first_line
                    && it.1.contains(char::is_alphanumeric)
                    && !text::is_empty(&it.1)
            });
            titles.for_each(|&(line, _)| self.cases.note(Note::Heading { line }));
            self.cases.items.extend(table.heading().map(Item::Heading));
        }
        below.iter().for_each(|(number, line)| self.route(*number, line));
    }

    fn stop(&mut self, cause: Cause) {
        self.cases.items.push(Item::Stop(cause.into()));
        self.mode = Mode::Stopped;
    }
}
