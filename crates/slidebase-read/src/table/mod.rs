//! Tables: a record for each case, with the board in one column or a cell a column.

mod columns;
mod detect;
mod records;
mod rows;

pub use detect::{Detected, could_be_in_one, detect};
pub use rows::TableReader;
