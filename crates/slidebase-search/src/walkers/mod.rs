//! Depth-first walks under a bound, each with its own estimate of the moves that remain.

mod conflicts;
mod expansion;
mod frontier;
mod probe;
mod seen;
mod view;

pub use conflicts::Conflicts;
pub use frontier::Frontier;
pub use probe::{Probe, Walker, Wanted};
