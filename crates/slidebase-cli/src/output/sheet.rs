//! A sheet's columns: the input's own, then the command's, and then the terms of its answers.

use std::collections::HashSet;
use std::io;
use std::mem::take;

use slidebase_puzzle::{Goal, Position};
use slidebase_read::{Entry, JsonMember, Refusal, Row};

use super::csv::{RowWriter, with_rows};
use super::spool::{ColumnGroup, Spool};
use super::stale::fresh_members;

/// The last column of every answer: a verdict in words, or why there is none.
pub const REMARK: &str = "remark";

/// What a sheet shows of a case, besides its answer.
pub struct SheetCase<'a> {
    pub row: Option<&'a Row>,
    pub members: &'a [JsonMember],
    board: String,
    is_refusal: bool,
    pub goal: Option<String>,
    moves: &'a str,
    /// The goal, metric or notation that the answer depends on, where no other column has it.
    pub terms: Vec<(&'static str, String)>,
}

/// A spreadsheet would drop the 0 of `012345678`, so such a board has its rows set apart.
pub fn board_cell(board: &Position) -> String {
    if board.blank() == 0 { with_rows(board) } else { board.to_string() }
}

pub fn goal_cell(goal: &Goal) -> String {
    if let Goal::Board(board) = goal { board_cell(board) } else { goal.to_string() }
}

impl<'a> SheetCase<'a> {
    pub fn of_entry(entry: &'a Entry) -> Self {
        Self {
            row: entry.row(),
            members: entry.members(),
            board: board_cell(&entry.board),
            is_refusal: false,
            goal: entry.goal().map(goal_cell),
            moves: entry.moves().unwrap_or_default().trim(),
            terms: Vec::new(),
        }
    }

    pub fn of_refusal(refusal: &'a Refusal) -> Self {
        Self {
            row: refusal.row.as_ref(),
            members: &refusal.members,
            board: refusal.text.clone(),
            is_refusal: true,
            goal: None,
            moves: "",
            terms: Vec::new(),
        }
    }

    fn term(&self, name: &str) -> Option<&str> {
        self.terms.iter().find(|(term, _)| *term == name).map(|(_, value)| value.as_str())
    }

    /// The members of its JSON that no column of ours takes the place of.
    fn other_members(&self, added: AddedColumns) -> impl Iterator<Item = &JsonMember> {
        let is_ours = move |key: &str| {
            let is_moves = key == "moves" && added.shows_moves();
            added.columns.contains(&key)
                || ["board", "goal", REMARK].contains(&key)
                || is_moves
                || self.term(key).is_some()
        };
        // A refusal keeps all its members, even the one whose text is in the board's column.
        let is_bad_board = |member: &JsonMember| self.is_refusal && member.text == self.board;
        fresh_members(self.members)
            .filter(move |member| !is_ours(&member.key) && !is_bad_board(member))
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

    /// Whether the moves that were graded get a column.
    fn shows_moves(self) -> bool {
        self.columns.contains(&"verdict") && self.answer_columns.is_empty()
    }
}

/// What has been written of a sheet so far.
#[derive(Default)]
pub struct Sheet {
    pub heading: Option<Row>,
    body: Option<SheetBody>,
    /// The cells of a row's answers so far.
    added: Vec<String>,
}

enum SheetBody {
    /// The input's own rows are written back one by one, so the first decides the columns.
    Table { writer: RowWriter, has_heading: bool, terms: Vec<&'static str> },
    /// Input that is no table gets a column for each part that any of its cases has.
    Named(Spool),
}

impl Sheet {
    pub fn has_table(&self) -> bool {
        matches!(self.body, Some(SheetBody::Table { .. }))
    }

    /// The bytes to write now for one more answer.
    pub fn answer(
        &mut self,
        added: AddedColumns,
        case: &SheetCase,
        cells: Vec<String>,
    ) -> io::Result<Vec<u8>> {
        let mut lines = if self.body.is_none() { self.start(added, case) } else { Vec::new() };
        self.added.extend(cells);
        if self.added.len() < added.answer_columns.len() * (added.columns.len() + 1) {
            return Ok(lines);
        }
        let mut cells = take(&mut self.added);
        match &mut self.body {
            Some(SheetBody::Table { writer, has_heading, terms }) => {
                for name in terms {
                    let value = case
                        .term(name)
                        .or(case.goal.as_deref().filter(|_| *name == "goal"))
                        .unwrap_or_default();
                    cells.push(if *has_heading {
                        value.into()
                    } else {
                        format!("{name}: {value}")
                    });
                }
                lines.extend(match case.row.filter(|row| !would_lose_zero(row)) {
                    Some(row) => writer.row(row, &cells),
                    None => writer.in_place_of_row(
                        case.row,
                        &[case.board.clone(), case.moves.into()],
                        &cells,
                    ),
                });
            }
            Some(SheetBody::Named(spool)) => spool_case(spool, added, case, &cells)?,
            None => {}
        }
        Ok(lines)
    }

    /// At the first case, chooses the kind of sheet and returns any heading.
    fn start(&mut self, added: AddedColumns, case: &SheetCase) -> Vec<u8> {
        let Some(row) = case.row else {
            self.heading = None;
            self.body = Some(SheetBody::Named(Spool::new()));
            return Vec::new();
        };
        let terms: Vec<_> = case.terms.iter().map(|(name, _)| *name).collect();
        let has_heading = self.heading.is_some();
        let heading = self.heading_line(added, &terms);
        self.body = Some(SheetBody::Table { writer: RowWriter::like(row), has_heading, terms });
        heading
    }

    /// The table's heading, if it has not been written. A name that it has already gets a number.
    pub fn heading_line(&mut self, added: AddedColumns, terms: &[&str]) -> Vec<u8> {
        let Some(row) = self.heading.take() else { return Vec::new() };
        let mut taken: HashSet<_> =
            row.fields.iter().map(|name| name.trim().to_lowercase()).collect();
        let mut names = added.names();
        names.extend(terms.iter().map(ToString::to_string));
        for name in &mut names {
            let numbered = (2..).map(|number| format!("{name}_{number}"));
            let free = [name.clone()]
                .into_iter()
                .chain(numbered)
                .find(|free| taken.insert(free.to_lowercase()));
            *name = free.unwrap_or_default();
        }
        RowWriter::like(&row).row(&row, &names)
    }

    /// The rows that have waited for the last case.
    pub fn take_spool(&mut self) -> Option<Spool> {
        match self.body.take()? {
            SheetBody::Named(spool) => Some(spool),
            SheetBody::Table { .. } => None,
        }
    }

    /// The first of a case's fields that has found no column in a table.
    pub fn lost_field<'c>(&self, added: AddedColumns, case: &'c SheetCase) -> Option<&'c str> {
        let Some(SheetBody::Table { terms, .. }) = &self.body else { return None };
        let mut fields: Vec<&str> = case.terms.iter().map(|(name, _)| *name).collect();
        if case.row.is_none() {
            fields.extend(case.other_members(added).map(|member| member.key.as_str()));
            fields.extend(case.goal.as_ref().map(|_| "goal"));
        }
        fields.into_iter().find(|field| !terms.contains(field))
    }
}

/// Whether a row is just a board that a spreadsheet would take for a smaller number.
fn would_lose_zero(row: &Row) -> bool {
    matches!(&row.fields[..], [cell] if cell.starts_with('0') && cell.trim().parse::<u64>().is_ok())
}

fn spool_case(
    spool: &mut Spool,
    added: AddedColumns,
    case: &SheetCase,
    answers: &[String],
) -> io::Result<()> {
    let keys =
        case.other_members(added).map(|member| (ColumnGroup::Keys, &*member.key, &*member.text));
    let mut cells: Vec<_> = keys.collect();
    cells.push((ColumnGroup::Board, "board", &case.board));
    cells.extend(case.goal.as_deref().map(|goal| (ColumnGroup::Goal, "goal", goal)));
    if added.shows_moves() {
        cells.push((ColumnGroup::Moves, "moves", case.moves));
    }
    let names = added.names();
    cells.extend(
        names.iter().zip(answers).map(|(name, cell)| (ColumnGroup::Added, &**name, &**cell)),
    );
    cells.extend(case.terms.iter().map(|(name, value)| (ColumnGroup::Terms, *name, &**value)));
    spool.push(cells.into_iter())
}
