//! IDA* for any goal. A `question` deepens a bound, and each `round` walks a `state` within it.

mod pace;
mod question;
mod round;
mod state;
mod visited;

pub use question::GoalSearch;
pub use state::Terrain;
