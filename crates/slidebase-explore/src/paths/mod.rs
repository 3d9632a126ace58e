//! The ways to the goal: the next move, every shortest solution, and how far all boards are.

mod hints;
mod solutions;
mod stats;

pub use hints::{Hint, hints, hints_by};
pub use solutions::{ShortestPaths, count_solutions, solutions};
pub use stats::{Stats, stats};
