//! The text of moves: writing a solution, and reading and replaying somebody's answer.

mod answer;
mod excerpt;
mod notation;
mod reading;
mod wording;

pub use answer::{Answer, Replay};
pub use excerpt::Excerpt;
pub use notation::{Notation, NotationError};
