//! IDA* for any goal. For each board of a `question`, `deepening` runs a `round` at each bound.
//!
//! A round is a `walk` on one board, except that `pushes` on the 4x4 have a tuned one, on a `word`.

mod deepening;
mod pace;
mod pushes;
mod question;
mod reach;
mod round;
mod visited;
mod walk;
mod word;

pub use question::GoalSearch;
