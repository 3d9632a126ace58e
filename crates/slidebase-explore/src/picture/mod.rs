//! Pictures of a board and the moves from it.

mod frames;
mod svg;
mod text;

use slidebase_board::{Board, Move};

pub use frames::Picture;
pub use text::Highlight;

/// Draws `board` and the board after each move, as [`Picture::text`] does.
pub fn draw(board: Board, moves: &[Move], width: usize, highlight: Highlight) -> String {
    Picture::new(&board.into(), moves).text(width, highlight)
}

/// Animates `moves`, as [`Picture::animation`] does.
pub fn svg(board: Board, moves: &[Move]) -> String {
    Picture::new(&board.into(), moves).animation()
}
