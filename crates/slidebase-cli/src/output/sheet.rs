//! Writing a table's rows back as they came, with more columns.

use csv_core::{ReadFieldResult, ReaderBuilder};
use slidebase_read::{Entry, JsonMember, Refusal, Row};

use super::formula::push_guarded;

/// The last column of every sheet: a verdict in words, or why there is none.
pub const REMARK: &str = "remark";

/// What stands in a sheet before the added columns: a table's row, or else the case's parts.
pub struct SheetCase<'a> {
    row: Option<&'a Row>,
    pub members: &'a [JsonMember],
    board: String,
    goal: Option<String>,
    moves: &'a str,
}

impl<'a> SheetCase<'a> {
    pub fn of_entry(entry: &'a Entry) -> Self {
        Self {
            row: entry.row(),
            members: entry.members(),
            board: entry.board.to_string(),
            goal: entry.goal().map(ToString::to_string),
            moves: entry.moves().unwrap_or_default().trim(),
        }
    }

    pub fn of_refusal(Refusal { row, members, text, .. }: &'a Refusal) -> Self {
        Self { row: row.as_ref(), members, board: text.clone(), goal: None, moves: "" }
    }
}

/// The command's columns, which come once for each of a row's answers.
#[derive(Clone, Copy)]
pub struct AddedColumns<'a> {
    pub columns: &'a [&'a str],
    /// Empty if a row has one answer.
    pub answer_columns: &'a [String],
}

impl AddedColumns<'_> {
    fn names(self) -> Vec<String> {
        let names = self.columns.iter().chain([&REMARK]);
        if self.answer_columns.is_empty() {
            return names.map(ToString::to_string).collect();
        }
        let of_answer = |answer| names.clone().map(move |name| format!("{answer} {name}"));
        self.answer_columns.iter().flat_map(of_answer).collect()
    }
}

/// What has been written of a sheet so far. Its first case decides its columns.
#[derive(Default)]
pub struct Sheet {
    pub heading: Option<Row>,
    own_columns: Option<OwnColumns>,
    /// The cells of a row's answers so far.
    added: Vec<String>,
    /// The first field that has found no column, and whether that has been said.
    lost_field: Option<String>,
    has_said_lost: bool,
}

enum OwnColumns {
    /// Those of a table, whose first row this is.
    Table(RowWriter),
    /// Input that is no table gets these keys of its JSON, and then its board, goal and moves.
    Named(Vec<String>),
}

impl Sheet {
    /// The bytes to write for one more answer. There are none until its row has all of its answers.
    pub fn answer(&mut self, added: AddedColumns, case: &SheetCase, cells: Vec<String>) -> Vec<u8> {
        self.added.extend(cells);
        if self.added.len() < added.answer_columns.len() * (added.columns.len() + 1) {
            return Vec::new();
        }
        let mut lines =
            if self.own_columns.is_none() { self.start(added, case) } else { Vec::new() };
        let cells = std::mem::take(&mut self.added);
        match &mut self.own_columns {
            Some(OwnColumns::Table(writer)) => {
                let own = [case.board.clone(), case.moves.into()];
                writer.write(&mut lines, case.row.ok_or(&own[..]), &cells);
            }
            Some(OwnColumns::Named(names)) => {
                let own: Vec<_> = names.iter().map(|name| case.field(name)).collect();
                lines.extend(csv_line(own.into_iter().chain(cells.iter().map(String::as_str))));
            }
            None => {}
        }
        self.lost_field = self.lost_field.take().or_else(|| self.find_lost_field(added, case));
        lines
    }

    pub fn has_table(&self) -> bool {
        matches!(self.own_columns, Some(OwnColumns::Table(_)))
    }

    /// Chooses the columns, and returns any heading.
    fn start(&mut self, added: AddedColumns, case: &SheetCase) -> Vec<u8> {
        if let Some(row) = case.row {
            self.own_columns = Some(OwnColumns::Table(RowWriter::like(row)));
            return self.heading_line(added);
        }
        self.heading = None;
        let mut names: Vec<String> = case.other_keys(added).map(String::from).collect();
        names.push("board".into());
        names.extend(case.goal.as_ref().map(|_| "goal".into()));
        if added.columns.contains(&"verdict") && added.answer_columns.is_empty() {
            names.retain(|name| name != "moves");
            names.push("moves".into());
        }
        let heading = csv_line(names.iter().chain(&added.names()).map(String::as_str));
        self.own_columns = Some(OwnColumns::Named(names));
        heading
    }

    /// The table's heading, if it has not been written.
    pub fn heading_line(&mut self, added: AddedColumns) -> Vec<u8> {
        let mut line = Vec::new();
        if let Some(row) = self.heading.take() {
            RowWriter::like(&row).write(&mut line, Ok(&row), &added.names());
        }
        line
    }

    fn find_lost_field(&self, added: AddedColumns, case: &SheetCase) -> Option<String> {
        let names = match &self.own_columns {
            Some(OwnColumns::Named(names)) => &names[..],
            _ if case.row.is_some() => return None,
            _ => &[],
        };
        let mut fields = case.other_keys(added).chain(case.goal.as_ref().map(|_| "goal"));
        fields.find(|field| !names.iter().any(|name| name == field)).map(String::from)
    }

    /// The first field that has found no column, once.
    pub fn take_lost_field(&mut self) -> Option<String> {
        let is_new = self.lost_field.is_some() && !self.has_said_lost;
        self.has_said_lost |= is_new;
        self.lost_field.clone().filter(|_| is_new)
    }
}

impl SheetCase<'_> {
    fn other_keys(&self, added: AddedColumns) -> impl Iterator<Item = &str> {
        let keys = self.members.iter().map(|member| member.key.as_str());
        keys.filter(move |key| {
            !added.columns.contains(key) && !["board", "goal", REMARK].contains(key)
        })
    }

    fn field(&self, name: &str) -> &str {
        let member = self.members.iter().find(|member| member.key == name);
        match (name, member) {
            ("board", _) => &self.board,
            ("goal", _) => self.goal.as_deref().unwrap_or_default(),
            (_, Some(member)) => &member.text,
            ("moves", None) => self.moves,
            _ => "",
        }
    }
}

/// Writes rows in the manner of a table's first.
struct RowWriter {
    separator: u8,
    width: usize,
    line_end: &'static [u8],
    splitter: Box<csv_core::Reader>,
}

impl RowWriter {
    fn like(&Row { separator, width, ref bytes, .. }: &Row) -> Self {
        let line_end: &[u8] = if bytes.ends_with(b"\r\n") { b"\r\n" } else { b"\n" };
        Self {
            separator,
            width,
            line_end,
            splitter: ReaderBuilder::new().delimiter(separator).build().into(),
        }
    }

    /// `own` is a row, or else the cells to stand in its place.
    fn write(&mut self, line: &mut Vec<u8>, own: Result<&Row, &[String]>, added: &[String]) {
        let separator = self.separator;
        let quoted = |cells: &[String]| -> Vec<_> {
            cells.iter().map(|cell| quoted(cell, separator)).collect()
        };
        let mut cells = match own {
            Ok(row) if row.bytes.is_empty() => quoted(&row.fields),
            // In a list of one column, a separator is a part of the cell.
            Ok(row) if self.width == 1 && row.fields.len() > 1 => quoted(&[row.fields.join(",")]),
            Ok(row) => self.split(&row.bytes),
            Err(cells) => quoted(&cells[..self.width.min(cells.len())]),
        };
        cells.resize(cells.len().max(self.width), Vec::new());
        // Cells that the row had too many go last, so that the added ones line up.
        cells.splice(self.width..self.width, quoted(added));
        line.extend(own.map_or(&[][..], |row| &row.preamble));
        push_cells(line, cells, separator, self.line_end);
    }

    /// A row's cells as they are written, with their quotes.
    fn split(&mut self, row: &[u8]) -> Vec<Vec<u8>> {
        let row = row.strip_suffix(b"\n").unwrap_or(row);
        let mut rest = row.strip_suffix(b"\r").unwrap_or(row);
        let mut unquoted = vec![0; rest.len() + 1];
        let mut cells = Vec::new();
        self.splitter.reset();
        loop {
            let (result, len, _) = self.splitter.read_field(rest, &mut unquoted);
            if result != (ReadFieldResult::Field { record_end: false }) {
                cells.push(rest.to_vec());
                return cells;
            }
            cells.push(rest[..len - 1].to_vec());
            rest = &rest[len..];
        }
    }
}

pub fn csv_line<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    let mut line = Vec::new();
    push_cells(&mut line, cells.into_iter().map(|cell| quoted(cell, b',')), b',', b"\n");
    line
}

fn push_cells(
    line: &mut Vec<u8>,
    cells: impl IntoIterator<Item = Vec<u8>>,
    separator: u8,
    line_end: &[u8],
) {
    for cell in cells {
        push_guarded(line, &cell);
        line.push(separator);
    }
    line.pop();
    line.extend(line_end);
}

/// A cell as CSV writes it.
fn quoted(cell: &str, separator: u8) -> Vec<u8> {
    if cell.contains([char::from(separator), '"', '\r', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into()
    } else {
        cell.into()
    }
}
