//! Comparing somebody's answer with the best.

mod loops;
mod review;
mod review_text;

pub use loops::without_loops;
pub use review::{Outcome, Review, review};
