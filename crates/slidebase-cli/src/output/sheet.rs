//! A sheet's columns: the input's own, then the command's, and then the terms of its answers.

use std::mem::take;

use slidebase_read::{Entry, JsonMember, Refusal, Row};

use super::csv::{RowWriter, csv_line};

/// The last column of every answer: a verdict in words, or why there is none.
pub const REMARK: &str = "remark";

/// What a sheet shows of a case, besides its answer.
pub struct SheetCase<'a> {
    pub row: Option<&'a Row>,
    pub members: &'a [JsonMember],
    board: String,
    pub goal: Option<String>,
    moves: &'a str,
    /// The goal, metric or notation that the answer depends on, where no other column has it.
    pub terms: Vec<(&'static str, String)>,
}

impl<'a> SheetCase<'a> {
    pub fn of_entry(entry: &'a Entry) -> Self {
        Self {
            row: entry.row(),
            members: entry.members(),
            board: entry.board.to_string(),
            goal: entry.goal().map(ToString::to_string),
            moves: entry.moves().unwrap_or_default().trim(),
            terms: Vec::new(),
        }
    }

    pub fn of_refusal(refusal: &'a Refusal) -> Self {
        Self {
            row: refusal.row.as_ref(),
            members: &refusal.members,
            board: refusal.text.clone(),
            goal: None,
            moves: "",
            terms: Vec::new(),
        }
    }

    fn term_names(&self) -> impl Iterator<Item = &'static str> {
        self.terms.iter().map(|(name, _)| *name)
    }

    /// The keys of its JSON that no column of ours takes the place of.
    fn other_keys(&self, added: AddedColumns) -> impl Iterator<Item = &str> {
        let is_ours = move |key: &str| {
            added.columns.contains(&key)
                || ["board", "goal", REMARK].contains(&key)
                || self.term_names().any(|name| name == key)
        };
        self.members.iter().map(|member| member.key.as_str()).filter(move |key| !is_ours(key))
    }

    fn field(&self, name: &str) -> &str {
        if let Some((_, value)) = self.terms.iter().find(|(term, _)| *term == name) {
            return value;
        }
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
    term_columns: Vec<&'static str>,
    /// The cells of a row's answers so far.
    added: Vec<String>,
}

enum OwnColumns {
    Table {
        writer: RowWriter,
        has_heading: bool,
    },
    /// Input that is no table gets these keys of its JSON, and then its board, goal and moves.
    Named(Vec<String>),
}

impl Sheet {
    pub fn has_table(&self) -> bool {
        matches!(self.own_columns, Some(OwnColumns::Table { .. }))
    }

    /// The bytes to write for one more answer. There are none until its row has all of its answers.
    pub fn answer(&mut self, added: AddedColumns, case: &SheetCase, cells: Vec<String>) -> Vec<u8> {
        let mut lines = self.start(added, case);
        self.added.extend(cells);
        if self.added.len() >= added.answer_columns.len() * (added.columns.len() + 1) {
            lines.extend(self.finish_row(case));
        }
        lines
    }

    /// At the first case, chooses the columns and returns any heading.
    fn start(&mut self, added: AddedColumns, case: &SheetCase) -> Vec<u8> {
        if self.own_columns.is_some() {
            return Vec::new();
        }
        self.term_columns = case.term_names().collect();
        if let Some(row) = case.row {
            let has_heading = self.heading.is_some();
            self.own_columns =
                Some(OwnColumns::Table { writer: RowWriter::like(row), has_heading });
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
        let heading = csv_line(names.iter().chain(&self.later_names(added)).map(String::as_str));
        self.own_columns = Some(OwnColumns::Named(names));
        heading
    }

    /// The table's heading, if it has not been written.
    pub fn heading_line(&mut self, added: AddedColumns) -> Vec<u8> {
        let Some(row) = self.heading.take() else { return Vec::new() };
        RowWriter::like(&row).row(&row, &self.later_names(added))
    }

    /// Of the columns after the input's own.
    fn later_names(&self, added: AddedColumns) -> Vec<String> {
        let mut names = added.names();
        names.extend(self.term_columns.iter().map(ToString::to_string));
        names
    }

    fn finish_row(&mut self, case: &SheetCase) -> Vec<u8> {
        let mut cells = take(&mut self.added);
        let has_no_heading =
            matches!(self.own_columns, Some(OwnColumns::Table { has_heading: false, .. }));
        for name in &self.term_columns {
            let value = case.field(name);
            cells.push(if has_no_heading { format!("{name}: {value}") } else { value.into() });
        }
        match &mut self.own_columns {
            Some(OwnColumns::Table { writer, .. }) => match case.row {
                Some(row) => writer.row(row, &cells),
                None => writer.in_place_of_row(&[case.board.clone(), case.moves.into()], &cells),
            },
            Some(OwnColumns::Named(names)) => {
                let own = names.iter().map(|name| case.field(name));
                csv_line(own.chain(cells.iter().map(String::as_str)))
            }
            None => Vec::new(),
        }
    }

    /// The first of a case's fields that has found no column.
    pub fn lost_field<'c>(&self, added: AddedColumns, case: &'c SheetCase) -> Option<&'c str> {
        let mut fields: Vec<&str> = case.term_names().collect();
        let is_written_back = self.has_table() && case.row.is_some();
        if !is_written_back {
            fields.extend(case.other_keys(added));
            fields.extend(case.goal.as_ref().map(|_| "goal"));
        }
        fields.into_iter().find(|field| !self.has_column(field))
    }

    fn has_column(&self, name: &str) -> bool {
        let is_own = match &self.own_columns {
            Some(OwnColumns::Named(names)) => names.iter().any(|own| own == name),
            _ => false,
        };
        is_own || self.term_columns.contains(&name)
    }
}
