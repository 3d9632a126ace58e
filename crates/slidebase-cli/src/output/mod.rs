//! Answers on standard output, explanations on standard error, and the exit status.

mod answers;
mod csv;
mod field;
mod formula;
mod progress_bar;
mod sheet;
mod streams;
mod terms;
mod watch;

pub use answers::NO_LINE;
pub use csv::csv_line;
pub use field::Field;
pub use progress_bar::ProgressBar;
pub use streams::{Format, Output};
