//! Answers on standard output, explanations on standard error, and the exit status.

mod answers;
mod field;
mod formula;
mod progress_bar;
mod sheet;
mod streams;
mod watch;

pub use answers::NO_LINE;
pub use field::Field;
pub use progress_bar::ProgressBar;
pub use sheet::csv_line;
pub use streams::{Format, Output};
