//! A table's records as cases.

use slidebase_board::{Size, is_rule};

use super::columns::Columns;
use super::records::Records;
use crate::cases::Cases;
use crate::item::{Found, board, is_spreadsheet_error, refuse, with_goal};
use crate::{Cause, Options, Row};

/// A record that is still in quotes after this many bytes has lost its closing one.
const LONGEST_RECORD: usize = 16 << 20;

#[derive(Debug)]
pub struct TableReader {
    records: Records,
    separator: u8,
    heading: Vec<String>,
    width: usize,
    columns: Columns,
    /// Where the heading is, or else the first record.
    pub first_line: usize,
    /// Where the record at hand starts.
    record_line: usize,
    size: Option<Size>,
    keep_rows: bool,
}

impl TableReader {
    pub fn new(
        separator: u8,
        heading: Vec<String>,
        width: usize,
        columns: Columns,
        first_line: usize,
        &Options { size, keep_rows, .. }: &Options,
    ) -> Self {
        let width = if heading.is_empty() { width } else { heading.len() };
        let (records, record_line) = (Records::new(separator), first_line);
        Self {
            records,
            separator,
            heading,
            width,
            columns,
            first_line,
            record_line,
            size,
            keep_rows,
        }
    }

    pub fn heading(&self) -> Option<Box<Row>> {
        (self.keep_rows && !self.heading.is_empty()).then(|| self.row(self.heading.clone()).into())
    }

    #[inline]
    pub fn line(&mut self, number: usize, line: &str, cases: &mut Cases) {
        if !self.records.is_open {
            self.record_line = number;
        }
        if self.records.line(line) {
            if !self.is_padding(line) {
                cases.push_whole(self.with_row(self.read()));
            }
        } else if self.records.bytes_held() > LONGEST_RECORD {
            self.finish(cases);
        }
    }

    pub fn finish(&mut self, cases: &mut Cases) {
        if self.records.is_open {
            self.records.line("\"");
            let text = self.records.to_vec().concat();
            cases.push_whole(self.with_row(refuse(self.record_line, &text, Cause::OpenQuote)));
            self.records.reset();
        }
    }

    /// An empty row, a rule, a comment, or the heading again where two files were joined.
    fn is_padding(&self, line: &str) -> bool {
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let fields = || (0..self.records.count()).map(|at| self.records.field(at));
        let is_comment = line.starts_with('#')
            && !is_spreadsheet_error(line)
            && !self
                .records
                .field(self.columns.board.start)
                .trim_start()
                .starts_with(|c: char| c.is_numeric() || "[(".contains(c));
        is_comment
            || is_rule(line)
            || fields().all(|it| it.trim().is_empty())
            || fields().eq(&self.heading)
    }

    fn read(&self) -> Found {
        let Columns { board: ref span, goal, moves } = self.columns;
        let joined = |span: std::ops::Range<usize>| {
            Vec::from_iter(span.map(|at| self.records.field(at))).join(",")
        };
        let mut entry = match span.len() {
            1 => board(self.record_line, self.records.field(span.start), self.size),
            _ => board(self.record_line, &joined(span.clone()), self.size),
        }?;
        if let Some(at) = moves {
            // Moves in the last column may have separators of their own.
            let is_spilt = at + 1 == self.width && self.records.count() > self.width;
            let text = if is_spilt {
                joined(at..self.records.count())
            } else {
                self.records.field(at).into()
            };
            entry.extra().moves = Some(text);
        }
        match goal {
            Some(at) => with_goal(entry, self.records.field(at)),
            None => Ok(entry),
        }
    }

    #[inline]
    fn with_row(&self, mut found: Found) -> Found {
        if self.keep_rows {
            let row = Some(self.row(self.records.to_vec()));
            match &mut found {
                Ok(entry) => entry.extra().row = row,
                Err(refusal) => refusal.row = row,
            }
        }
        found
    }

    fn row(&self, mut fields: Vec<String>) -> Row {
        fields.resize(fields.len().max(self.width), String::new());
        Row { fields, width: self.width, separator: self.separator }
    }
}
