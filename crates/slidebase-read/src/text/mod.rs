//! Loose text: a board a line, or grids, among labels, sizes and headings.
//!
//! Each line is cut into `parts` on its own. A look `ahead` then tells which parts make a `grid`, and
//! so what each `step` of the text is. The steps are gathered into `records`.

mod ahead;
mod count;
mod extent;
mod grid;
mod parts;
mod plain;
mod reader;
mod records;
mod split;
mod step;

pub use extent::{Extent, LONG_WAIT};
pub use reader::TextReader;
pub use split::{split_case, split_goal, split_line_label};
