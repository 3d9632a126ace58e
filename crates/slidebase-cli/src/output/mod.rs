//! Answers on standard output, explanations on standard error, and the exit status.

mod answers;
mod field;
mod pictures;
mod sheet;
mod streams;
mod watch;

pub use field::Field;
pub use streams::{Format, Output};
