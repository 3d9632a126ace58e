//! Telling from a file's first lines whether it is a table.

use slidebase_board::{Position, Size, is_rule, split_label};

use super::TableReader;
use super::columns::choose;
use super::records::Records;
use crate::names::is_wordy;
use crate::{Cause, Moves, Options, text};

/// The rarer a separator is inside a board, the earlier it is tried.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// Each has the number of lines above its data.
pub enum Detected {
    Table(Box<TableReader>, usize),
    /// pandas wrote a grid's rows after their index.
    Indexed(char, usize),
}

struct Record {
    /// Its place among the lines, and the place after its end.
    lines: std::ops::Range<usize>,
    fields: Vec<String>,
}

/// Whether a line could be a title, a heading or a bad row, so that a later one should decide.
pub fn could_be_in_one(line: &str, options: &Options) -> bool {
    let is_long = |field: &str| field.bytes().filter(u8::is_ascii_digit).count() >= 6;
    let mut fields = line.split(|c| SEPARATORS.map(char::from).contains(&c));
    let is_record =
        fields.clone().count() > 1 && (line.contains(char::is_alphabetic) || fields.any(is_long));
    let has_open_quote = line.matches('"').count() % 2 == 1;
    let is_ruled = is_padding(line) || line == "[";
    (is_record || has_open_quote || is_ruled || text::is_heading(line))
        && !text::is_case(line, options)
}

fn is_padding(line: &str) -> bool {
    is_rule(line) || text::is_empty(line) || line.bytes().all(|byte| SEPARATORS.contains(&byte))
}

/// Looks at the latest record, and what is above it. With `must`, no more lines can be waited for.
pub fn detect(
    lines: &[(usize, String)],
    options: &Options,
    must: bool,
) -> Result<Option<Detected>, Cause> {
    let is_used =
        |separator: &u8| lines.iter().any(|(_, line)| line.as_bytes().contains(separator));
    let mut separators: Vec<u8> = SEPARATORS.into_iter().filter(is_used).collect();
    let is_wanted = options.keep_rows || options.column.is_some();
    separators.extend(is_wanted.then_some(b','));
    let mut refusal = None;
    for must in [false, true].into_iter().take(1 + usize::from(must)) {
        for &separator in &separators {
            let (records, is_open) = records(lines, separator);
            match attempt(lines, &records, separator, options, must) {
                Ok(None) => {}
                Ok(found) if !is_open || must => return Ok(found),
                Ok(_) => {}
                Err(cause) => refusal = refusal.or(Some(cause)),
            }
        }
    }
    refusal.map_or(Ok(None), Err)
}

/// Also returns whether the last is still open.
fn records(lines: &[(usize, String)], separator: u8) -> (Vec<Record>, bool) {
    let (mut reader, mut records, mut start) = (Records::new(separator), Vec::new(), 0);
    for (at, (_, line)) in lines.iter().enumerate() {
        start = if reader.is_open { start } else { at };
        if (reader.is_open || !is_padding(line)) && reader.line(line) {
            records.push(Record { lines: start..at + 1, fields: reader.to_vec() });
        }
    }
    (records, reader.is_open)
}

fn attempt(
    lines: &[(usize, String)],
    records: &[Record],
    separator: u8,
    options: &Options,
    must: bool,
) -> Result<Option<Detected>, Cause> {
    let Some((latest, above)) = records.split_last() else { return Ok(None) };
    let width = latest.fields.len();
    let numbers_columns =
        |it: &Record| it.fields.iter().skip(1).zip(0..).all(|(name, n)| name.parse() == Ok(n));
    let is_from_pandas =
        |it: &Record| it.fields.len() > 2 && it.fields[0].is_empty() && numbers_columns(it);
    let is_heading = |it: &&Record| {
        let has_names =
            it.fields.iter().all(|name| name.bytes().filter(u8::is_ascii_digit).count() < 4);
        // As in `start = [[4, 1, 3],`.
        let is_labelled = it
            .fields
            .first()
            .and_then(|it| split_label(it))
            .is_some_and(|(_, rest)| rest.contains(char::is_numeric));
        it.fields.len() >= width.min(2)
            && !is_labelled
            && (is_from_pandas(it) || has_names && it.fields.iter().any(|it| is_wordy(it)))
    };
    // A title may have separators too, but fewer names.
    let names =
        |it: &&Record| std::cmp::Reverse(it.fields.iter().filter(|name| !name.is_empty()).count());
    let heading = match options.heading {
        true => records.first(),
        false if must => records.iter().filter(is_heading).min_by_key(names),
        false => above
            .iter()
            .filter(is_heading)
            .min_by_key(names)
            .or(Some(latest).filter(|it| is_from_pandas(it))),
    };
    let end = heading.map_or(0, |heading| heading.lines.end);
    let is_grid = Size::holding(width - 1, options.size)
        .is_none_or(|it| it.cells() == 4 && options.size.is_none());
    if heading.is_some_and(is_from_pandas) && is_grid && options.column.is_none() {
        return Ok(Some(Detected::Indexed(separator.into(), end)));
    }
    let names = heading.map_or(&[][..], |heading| &heading.fields);
    let columns = match heading {
        Some(heading) if is_from_pandas(heading) && options.column.is_none() => {
            Some(super::columns::Columns {
                board: 1..heading.fields.len(),
                goal: None,
                moves: None,
            })
        }
        _ if end == latest.lines.end && !must => None,
        _ => choose(names, &latest.fields, options, must)?,
    };
    let Some(columns) = columns else { return Ok(None) };

    let line = &lines[latest.lines.start].1;
    let is_wanted = options.keep_rows || options.column.is_some();
    let is_loose = match options.moves {
        Moves::Absent => {
            width == 1
                || names.len() != width && Position::parse(line, options.size).is_ok()
                || must && options.column.is_none() && text::is_case(line, options)
        }
        // A board and then its moves read the same without a table, however each line is spaced.
        _ => {
            width == 1
                || columns.board.start == 0
                    && columns.goal.is_none()
                    && names.len() <= 2
                    && text::is_case(line, options)
        }
    };
    let lacks_moves = options.moves != Moves::Absent && columns.moves.is_none();
    if is_loose && (!is_wanted || lacks_moves || must && options.column.is_none()) {
        return Ok(None);
    }
    // With no heading, what is above the first record of this width is a title.
    let first =
        heading.or(records.iter().find(|it| it.fields.len() >= width.min(2))).unwrap_or(latest);
    let table = TableReader::new(
        separator,
        names.to_vec(),
        width,
        columns,
        lines[first.lines.start].0,
        options,
    );
    Ok(Some(Detected::Table(Box::new(table), end.max(first.lines.start))))
}
