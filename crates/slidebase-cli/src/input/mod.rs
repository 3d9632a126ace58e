//! Files and standard input, as lines for a reader.

mod blocks;
mod feed;
mod read_ahead;

pub use blocks::{Blocks, LONGEST_LINE, LONGEST_LINE_OF_MOVES, read_whole};
pub use feed::feed;
