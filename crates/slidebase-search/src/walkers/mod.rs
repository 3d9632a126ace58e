//! Depth-first walks under a bound, each with its own estimate of the moves that remain.

mod conflicts;
mod frontier;
mod seen;
mod view;
mod walk;

pub use conflicts::Conflicts;
pub use frontier::Frontier;
pub use walk::{Walk, Walker, Wanted};
