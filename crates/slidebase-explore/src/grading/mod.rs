//! Comparing somebody's answer with the best.

mod review;
mod review_text;

pub use review::{Outcome, Review, review};
