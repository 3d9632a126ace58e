//! Writing a table's rows back, with more columns.

use std::borrow::Cow;

use slidebase_read::{Entry, Refusal, Row};

/// The last column of every sheet: a verdict in words, or why there is none.
pub const REMARK: &str = "remark";

/// What stands in a sheet before the added columns.
pub enum SheetRow<'a> {
    Table(&'a Row),
    /// A case from input that was no table.
    Loose {
        board: String,
        goal: Option<String>,
        moves: String,
    },
}

impl<'a> SheetRow<'a> {
    pub fn of_entry(entry: &'a Entry) -> Self {
        match entry.row() {
            Some(row) => Self::Table(row),
            None => Self::Loose {
                board: entry.board.to_string(),
                goal: entry.goal().map(ToString::to_string),
                moves: entry.moves().unwrap_or_default().trim().into(),
            },
        }
    }

    pub fn of_refusal(refusal: &'a Refusal) -> Self {
        match &refusal.row {
            Some(row) => Self::Table(row),
            None => Self::Loose { board: refusal.text.clone(), goal: None, moves: String::new() },
        }
    }
}

/// What has been written of a sheet so far.
#[derive(Default)]
pub struct Sheet {
    /// Input that is no table gets the columns of its first case.
    loose_columns: Option<LooseColumns>,
    has_lost_letters: bool,
}

#[derive(Clone, Copy)]
struct LooseColumns {
    has_goal: bool,
    has_moves: bool,
}

impl Sheet {
    /// Whether this row has letters that could not be decoded, and no earlier one had.
    pub fn is_first_to_lose_letters(&mut self, row: &SheetRow) -> bool {
        let SheetRow::Table(row) = row else { return false };
        if self.has_lost_letters {
            return false;
        }
        self.has_lost_letters = row.fields.iter().any(|field| field.contains('\u{FFFD}'));
        self.has_lost_letters
    }

    /// A row with the cells that are `added` under `columns`. The first loose one gets a heading.
    pub fn record(&mut self, columns: &[&str], row: &SheetRow, added: &[String]) -> Vec<u8> {
        let added = added.iter().map(String::as_str);
        match row {
            SheetRow::Table(row) => {
                // Fields that the row had too many go last, so that the added ones line up.
                let (own, spilt) = row.fields.split_at(row.width);
                let own = own.iter().map(String::as_str);
                csv_line(row.separator, own.chain(added).chain(spilt.iter().map(String::as_str)))
            }
            SheetRow::Loose { board, goal, moves } => {
                let mut lines = Vec::new();
                let loose = *self.loose_columns.get_or_insert_with(|| {
                    let has_moves = columns.contains(&"verdict");
                    let loose = LooseColumns { has_goal: goal.is_some(), has_moves };
                    let own = loose.pick("board", "goal", "moves");
                    lines = csv_line(b',', own.chain(columns.iter().copied()).chain([REMARK]));
                    loose
                });
                let own = loose.pick(board, goal.as_deref().unwrap_or_default(), moves);
                lines.extend(csv_line(b',', own.chain(added)));
                lines
            }
        }
    }
}

impl LooseColumns {
    fn pick<'a>(
        self,
        board: &'a str,
        goal: &'a str,
        moves: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        [Some(board), self.has_goal.then_some(goal), self.has_moves.then_some(moves)]
            .into_iter()
            .flatten()
    }
}

fn csv_line<'a>(separator: u8, fields: impl Iterator<Item = &'a str>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).buffer_capacity(256).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(fields.map(escape_formula));
    writer.into_inner().unwrap_or_default()
}

/// A leading apostrophe makes a spreadsheet show a cell that it would otherwise run.
fn escape_formula(field: &str) -> Cow<'_, [u8]> {
    let is_formula =
        field.trim_start().starts_with(['=', '+', '-', '@']) || field.starts_with(['\t', '\r']);
    let is_number = field.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number {
        format!("'{field}").into_bytes().into()
    } else {
        field.as_bytes().into()
    }
}
