//! Loose text: a board a line, or grids, among labels, sizes and headings.

mod above;
mod grid;
mod hash;
mod head;
mod latest;
mod line;
mod lines;
mod split;

pub use line::{is_empty, is_heading};
pub use lines::Text;
pub use split::is_case;
