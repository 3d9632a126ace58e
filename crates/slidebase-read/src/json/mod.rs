//! JSON: objects on a line each, indented, or in an array.

mod elements;
mod members;
mod object;

pub use elements::{Elements, starts_json};
pub use object::ObjectReader;
