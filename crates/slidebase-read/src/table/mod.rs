//! Tables: a record for each row, with the board in one column or a cell a column.

mod evidence;
mod heading;
mod layout;
mod rows;
mod spans;
mod splitter;

pub use evidence::Evidence;
pub use layout::TableLayout;
pub use rows::TableReader;
