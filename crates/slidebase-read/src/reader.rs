//! The front, which keeps a file's first lines until its container is known, and then hands them on.

use std::borrow::Cow;
use std::mem::{swap, take};
use std::time::Duration;

use crate::cases::Cases;
use crate::container::{Container, FirstLines};
use crate::json::{Elements, ObjectReader};
use crate::line::{Line, is_data};
use crate::sample::Sample;
use crate::table::{TableLayout, TableReader};
use crate::text::{LONG_WAIT, TextReader};
use crate::{Cause, Item, ReadSettings, Refusal};

/// Reads lines, and appends what it finds to the list that each call is given.
#[derive(Debug)]
pub struct Reader {
    settings: ReadSettings,
    lines: usize,
    mode: Mode,
    text: TextReader,
    json: Elements,
    objects: ObjectReader,
    cases: Cases,
}

#[derive(Debug)]
enum Mode {
    Undecided(Sample),
    /// With the table that makes rows of its lines, if they are kept.
    Text(Option<Box<TableReader>>),
    Indexed(char),
    Table(Box<TableReader>),
}

impl Reader {
    /// A reader at the top of a file.
    pub fn with_settings(mut settings: ReadSettings) -> Self {
        if let Some(board) = &settings.board {
            settings.size = Some(board.size());
            settings.moves_columns.extend(settings.column.take());
        }
        Self {
            lines: 0,
            mode: Mode::Undecided(Sample::default()),
            text: TextReader::new(&settings),
            json: Elements::default(),
            objects: ObjectReader::default(),
            cases: Cases::new(&settings),
            settings,
        }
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
            for text in lines {
                this.take_line(text, text.as_bytes());
            }
            this.text.catch_up(&mut this.cases);
        });
    }

    /// Takes whole lines, which end in LF, CRLF or CR. A [`Row`](crate::Row) keeps any bytes that
    /// are not UTF-8.
    pub fn bytes(&mut self, block: &[u8], items: &mut Vec<Item>) {
        let valid = str::from_utf8(block).ok();
        self.with(items, |this| {
            let mut start = 0;
            while start < block.len() {
                let rest = &block[start..];
                let len = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
                let line_end = if rest[len..].starts_with(b"\r\n") { 2 } else { 1 };
                let end = rest.len().min(len + line_end);
                let text = match valid {
                    Some(text) => Cow::from(&text[start..start + len]),
                    None => String::from_utf8_lossy(&rest[..len]),
                };
                this.take_line(&text, &rest[..end]);
                start += end;
            }
            this.text.catch_up(&mut this.cases);
        });
    }

    /// How long the source may stay quiet before a [`pause`](Self::pause) is due, or `None` if
    /// there is nothing that a pause could give. `is_typed` says that a person is the source.
    pub fn patience(&self, is_typed: bool) -> Option<Duration> {
        let Mode::Undecided(sample) = &self.mode else { return self.text.patience(is_typed) };
        (sample.may_have_case() && !is_typed && !self.settings.heading).then_some(LONG_WAIT)
    }

    /// Gives out a board that more lines could still add to, as its writer seems to be waiting.
    /// If they then do, that is a refusal. Ask for the patience again afterwards.
    pub fn pause(&mut self, items: &mut Vec<Item>) {
        self.with(items, |this| {
            if matches!(this.mode, Mode::Undecided(_)) {
                this.decide(true);
                this.text.catch_up(&mut this.cases);
            } else {
                this.text.pause(&mut this.cases);
            }
        });
    }

    /// Ends the file.
    pub fn finish(&mut self, items: &mut Vec<Item>) {
        self.with(items, |this| {
            this.decide(true);
            if this.cases.is_stopped {
                return;
            }
            if let Mode::Table(table) = &mut this.mode {
                table.finish(&mut this.cases);
            }
            if let Some((line, text)) = this.json.finish() {
                this.refuse_open_json(line, &text);
            }
            this.text.finish(&mut this.cases);
            this.cases.is_stopped = true;
        });
    }

    fn with(&mut self, items: &mut Vec<Item>, work: impl FnOnce(&mut Self)) {
        swap(&mut self.cases.items, items);
        work(self);
        swap(&mut self.cases.items, items);
    }

    #[inline]
    fn take_line(&mut self, text: &str, bytes: &[u8]) {
        self.lines += 1;
        self.route(Line { number: self.lines, text, bytes });
    }

    #[inline]
    fn route(&mut self, line: Line) {
        match &mut self.mode {
            _ if self.cases.is_stopped => {}
            Mode::Text(_) if self.objects.recognises(line.text) && self.json.is_idle() => {
                self.text.settle(&mut self.cases);
                self.objects.take(line.number, line.text, &self.settings, &mut self.cases);
            }
            Mode::Text(_) if self.json.wants(line.text, &self.settings) => self.take_json(line),
            Mode::Text(table) => {
                let row = table.as_mut().and_then(|table| table.row_of(&[line]));
                self.text.line(line.number, line.text, row, &mut self.cases);
            }
            Mode::Indexed(separator) => {
                let rest = line.text.split_once(*separator).map_or(line.text, |(_, rest)| rest);
                self.text.line(line.number, rest, None, &mut self.cases);
            }
            Mode::Table(table) => table.line(line, &mut self.cases),
            Mode::Undecided(sample) => {
                sample.push(line);
                let is_full = sample.is_full();
                self.decide(is_full);
            }
        }
    }

    /// An object is a record. Any other element is a line of text: a board, or a row of one.
    fn take_json(&mut self, line: Line) {
        if let Some((first_line, text)) = self.json.take_cut_off(line.text) {
            self.refuse_open_json(first_line, &text);
            return self.route(line);
        }
        let Self { json, text: text_reader, objects, settings, cases, .. } = self;
        json.line(line.number, line.text, &mut |number, element| {
            if element.starts_with('{') {
                text_reader.settle(cases);
                objects.take(number, element, settings, cases);
            } else {
                text_reader.line(number, element, None, cases);
            }
        });
    }

    fn refuse_open_json(&mut self, line: usize, text: &str) {
        self.text.settle(&mut self.cases);
        let cause = Cause::Json("a bracket is never closed".into());
        self.cases.refuse(Refusal::new(line, text, cause));
    }

    /// Settles on a mode if the lines so far allow it, or if there can be no more waiting.
    #[cold]
    fn decide(&mut self, must: bool) {
        let Mode::Undecided(sample) = &mut self.mode else { return };
        let sample = take(sample);
        let lines = sample.lines();
        let first_lines =
            FirstLines { lines: &lines, declared: sample.separator, settings: &self.settings };
        let Some(container) = first_lines.decide(must) else {
            self.mode = Mode::Undecided(sample);
            return;
        };
        self.cases.items.extend(first_lines.notes(&container).into_iter().map(Item::Note));
        let first_unread = match &container {
            Container::Indexed(_) => lines.len(),
            Container::Table(layout) => layout.heading_lines.end,
            Container::Text(_) if self.settings.heading => {
                lines.iter().position(|line| is_data(line.text)).map_or(0, |heading| heading + 1)
            }
            Container::Text(_) => 0,
        };
        self.mode = match container {
            Container::Indexed(separator) => Mode::Indexed(separator),
            Container::Table(layout) => Mode::Table(self.start_table(layout, &sample)),
            Container::Text(Some(layout)) if self.settings.keep_rows => {
                Mode::Text(Some(self.start_table(layout, &sample)))
            }
            Container::Text(_) => Mode::Text(None),
        };
        for line in &lines[first_unread..] {
            self.route(*line);
        }
    }

    fn start_table(&mut self, layout: TableLayout, sample: &Sample) -> Box<TableReader> {
        let heading = &sample.lines()[layout.heading_lines.clone()];
        let mut table = Box::new(TableReader::new(layout, &sample.preamble, &self.settings));
        if !heading.is_empty() {
            self.cases.items.extend(table.row_of(heading).map(|row| Item::Heading(row.into())));
        }
        table
    }
}
