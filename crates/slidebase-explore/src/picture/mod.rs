//! Pictures of a board and the moves from it.

mod frames;
mod svg;
mod text;

pub use frames::Picture;
pub use text::Highlight;
