//! Pattern tables and IDA*, against the plain search and the full tables.

mod files;
mod large;
mod loading;
mod patterns;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod searches;
#[path = "../../../../tests/shared_tables.rs"]
mod shared_tables;
#[path = "../../../../tests/small_patterns.rs"]
mod small_patterns;

use slidebase_board::{Move, Position, Size};
use slidebase_build::Builder;
use slidebase_search::{Layout, Patterns};

/// Patterns of two and three tiles, which divide the 3x3 in more ways than one walk can use.
const MANY_3X3: &str = "aab/acb/cc. aaa/bbc/bc. abb/aac/cc. aab/ccb/dd. abc/abc/dd.";

fn position(tiles: &[u8], size: Size) -> Position {
    Position::new(tiles.iter().map(|&tile| tile.into()).collect(), Some(size)).unwrap()
}

fn patterns(picture: &str) -> Patterns {
    Patterns::build(Layout::from_picture(picture).unwrap(), Builder::new()).unwrap()
}

fn letters(steps: &[Move]) -> String {
    steps.iter().map(|step| step.letter()).collect()
}
