//! Answers on standard output, explanations on standard error, and the exit status.

mod answers;
mod context;
mod csv;
mod field;
mod formula;
mod progress;
mod sheet;
mod spool;
mod stale;
mod streams;
mod terms;
mod unfinished;
mod watch;

pub use answers::{NO_LINE, STATS};
pub use csv::{csv_line, with_rows};
pub use field::Field;
pub use progress::{show_part_done, table_bar};
pub use sheet::REMARK;
pub use streams::{Format, Output};
