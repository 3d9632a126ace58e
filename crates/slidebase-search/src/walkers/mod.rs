//! Depth-first walks under a bound, each with its own estimate of the moves that remain.

mod arrivals;
mod choice;
mod conflicts;
mod ends;
mod frontier;
mod node;
mod probe;
mod pruning;
mod row;
mod seen;
mod spare;
mod stack;
mod survey;
mod view;
mod width;

pub use conflicts::Conflicts;
pub use ends::Ends;
pub use frontier::Frontier;
pub use probe::{PathSample, Probe, Walker, Wanted};
pub use view::Viewer;
