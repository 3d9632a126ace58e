//! Moves as people write them. `docs/input.md` has the rules.

mod boards;
mod framing;
mod steps;
mod words;

pub use boards::boards;
pub use framing::{
    after_heading, after_label, after_lower_bound, after_unfinished, marked_answer, without_asides,
};
pub use steps::{directions, numbered_directions, numbers, plain_letters};
pub use words::{could_be_answer, first_unknown, gives_up};
