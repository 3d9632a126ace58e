//! IDA* for any goal. A `question` deepens a bound, and runs a `round` for each.
//!
//! A round is a `walk` on one `state`, except that `pushes` on the 4x4 have a tuned one, on a `word`.

mod pace;
mod pushes;
mod question;
mod round;
mod state;
mod visited;
mod walk;
mod word;

pub use question::GoalSearch;
pub use state::Terrain;
