//! Writing a table's rows back, with more columns.

use std::borrow::Cow;

use slidebase_read::Row;

/// What has been said about a sheet so far.
#[derive(Default)]
pub struct Sheet {
    /// The columns that it makes up for input that is no table.
    pub loose_columns: Vec<String>,
    pub invalid: usize,
    pub has_lost_letters: bool,
}

/// The row's own columns, then the `added` ones, then any fields that the row had too many.
pub fn record(row: &Row, added: &[String]) -> Vec<u8> {
    let (own, spilt) = row.fields.split_at(row.width);
    fields(row.separator, own.iter().chain(added).chain(spilt))
}

pub fn fields<'a>(separator: u8, fields: impl Iterator<Item = &'a String>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).buffer_capacity(256).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(fields.map(|field| inert(field)));
    writer.into_inner().unwrap_or_default()
}

/// A leading apostrophe makes a spreadsheet show a cell that it would otherwise run.
fn inert(field: &str) -> Cow<'_, [u8]> {
    let is_formula =
        field.trim_start().starts_with(['=', '+', '-', '@']) || field.starts_with(['\t', '\r']);
    let is_number = field.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number {
        format!("'{field}").into_bytes().into()
    } else {
        field.as_bytes().into()
    }
}
