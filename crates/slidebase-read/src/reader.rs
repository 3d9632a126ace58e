//! The front, which keeps a file's first lines until its container is known, and then hands them on.

use std::borrow::Cow;
use std::mem::{swap, take};
use std::time::Duration;

use crate::cases::Cases;
use crate::container::{Container, Sample};
use crate::content::{is_data, is_wordy};
use crate::json::{Elements, take_object};
use crate::names::Name;
use crate::record::{Line, Record};
use crate::table::{TableLayout, TableReader};
use crate::text::{LONG_WAIT, TextReader};
use crate::{Cause, Item, Note, ReadSettings, Refusal};

/// A table shows its boards within this many lines and bytes.
const MOST_SAMPLED_LINES: usize = 32;
const MOST_SAMPLED_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Reads lines, and appends what it finds to the list that each call is given.
#[derive(Debug)]
pub struct Reader {
    settings: ReadSettings,
    lines: usize,
    mode: Mode,
    text: TextReader,
    json: Elements,
    object: Record,
    cases: Cases,
    /// Any byte-order mark and `sep=` line, and the separator that it declares.
    preamble: Vec<u8>,
    separator: Option<u8>,
}

#[derive(Debug)]
enum Mode {
    /// Each line so far, as its number, text and bytes.
    Undecided(Vec<(usize, String, Vec<u8>)>),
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
            mode: Mode::Undecided(Vec::new()),
            text: TextReader::new(&settings),
            json: Elements::default(),
            object: Record::default(),
            cases: Cases::new(&settings),
            preamble: Vec::new(),
            separator: None,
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
                let end = (len + 1 + usize::from(rest[len..].starts_with(b"\r\n"))).min(rest.len());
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
        let has_data = sample.iter().any(|(_, text, _)| is_data(text) && !is_wordy(text));
        (has_data && !is_typed && !self.settings.heading).then_some(LONG_WAIT)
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
            Mode::Undecided(_) => self.sample(line),
        }
    }

    /// An object is a record. Any other element is a line of text: a board, or a row of one.
    fn take_json(&mut self, line: Line) {
        if let Some((first_line, text)) = self.json.take_cut_off(line.text) {
            self.refuse_open_json(first_line, &text);
            return self.route(line);
        }
        let Self { json, text: text_reader, object, settings, cases, .. } = self;
        json.line(line.number, line.text, &mut |number, element| {
            if element.starts_with('{') {
                text_reader.settle(cases);
                take_object(number, element, object, settings, cases);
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

    #[cold]
    fn sample(&mut self, Line { number, mut text, mut bytes }: Line) {
        let Mode::Undecided(sample) = &mut self.mode else { return };
        if number == 1 {
            if let Some(rest) = text.strip_prefix(BYTE_ORDER_MARK) {
                text = rest;
                self.preamble.extend(bytes.split_off(..BYTE_ORDER_MARK.len()).unwrap_or_default());
            }
            // Excel's way to name the separator.
            if let [b's', b'e', b'p', b'=', separator] = *text.trim_matches('"').as_bytes() {
                self.separator = Some(separator);
                return self.preamble.extend(bytes);
            }
        }
        // Of many comments above the data, only the last can be its heading.
        if sample.len() > MOST_SAMPLED_LINES / 2 && !sample.iter().any(|(_, text, _)| is_data(text))
        {
            sample.remove(0);
        }
        sample.push((number, text.into(), bytes.into()));
        let sampled_bytes: usize = sample.iter().map(|(_, text, _)| text.len()).sum();
        let is_overdue = sample.len() >= MOST_SAMPLED_LINES || sampled_bytes >= MOST_SAMPLED_BYTES;
        self.decide(is_overdue);
    }

    /// Settles on a mode if the lines so far allow it, or if there can be no more waiting.
    #[cold]
    fn decide(&mut self, must: bool) {
        let Mode::Undecided(sample) = &mut self.mode else { return };
        let sample = take(sample);
        let lines: Vec<_> = sample
            .iter()
            .map(|(number, text, bytes)| Line { number: *number, text, bytes })
            .collect();
        let first_lines =
            Sample { lines: &lines, declared: self.separator, settings: &self.settings };
        let first = match first_lines.decide(must) {
            None => return self.mode = Mode::Undecided(sample),
            Some(Container::Indexed(separator)) => {
                self.mode = Mode::Indexed(separator);
                lines.len()
            }
            Some(Container::Text(layout)) => {
                self.note_numbered_columns(lines[0]);
                let kept = layout.filter(|_| self.settings.keep_rows);
                self.mode = Mode::Text(kept.map(|layout| self.start_table(layout, &lines)));
                let heading = lines.iter().position(|line| is_data(line.text));
                heading.filter(|_| self.settings.heading).map_or(0, |heading| heading + 1)
            }
            Some(Container::Table(layout)) => {
                let first_row = layout.heading_lines.end;
                self.note_what_is_passed_over(&layout, &lines);
                self.mode = Mode::Table(self.start_table(layout, &lines));
                first_row
            }
        };
        for line in &lines[first..] {
            self.route(*line);
        }
    }

    /// pandas heads nine columns with what is also a board.
    fn note_numbered_columns(&mut self, Line { number, text, .. }: Line) {
        let mut names = text.split([',', ';', '\t']).zip(0..);
        let are_numbered = names.all(|(name, place)| name.parse() == Ok(place));
        if are_numbered && !self.settings.heading && self.settings.parse(text).is_ok() {
            self.cases.note(Note::MaybeHeading { line: number });
        }
    }

    fn note_what_is_passed_over(&mut self, layout: &TableLayout, lines: &[Line]) {
        // Where rows hold answers, one with none could pass for a heading.
        let is_known = layout.heading.iter().any(|name| Name::of(name).role.is_some());
        let is_given = self.settings.heading || !self.settings.moves_columns.is_empty();
        let is_doubtful = self.settings.has_moves() && !is_known && !is_given;
        let titles = &lines
            [..if is_doubtful { layout.heading_lines.end } else { layout.heading_lines.start }];
        for line in titles.iter().filter(|line| is_data(line.text)) {
            self.cases.note(Note::Heading { line: line.number });
        }
        if layout.is_list {
            self.cases.note(Note::NumbersBeside { line: lines[layout.heading_lines.end].number });
        }
    }

    fn start_table(&mut self, layout: TableLayout, lines: &[Line]) -> Box<TableReader> {
        let heading = &lines[layout.heading_lines.clone()];
        let mut table = Box::new(TableReader::new(layout, &self.settings));
        table.preamble = take(&mut self.preamble);
        if !heading.is_empty() {
            self.cases.items.extend(table.row_of(heading).map(|row| Item::Heading(row.into())));
        }
        table
    }
}
