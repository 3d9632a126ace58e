//! A solution as text: the boards along it, side by side.

use slidebase::{Board, Move};

use crate::slides::slides;

const GAP: &str = " ";

/// How the tile that has just moved stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// `[8]`, in plain text.
    Brackets,
    /// Bold and reversed, by ANSI escape codes.
    Ansi,
}

/// Draws `board` and the board after each move, in lines of at most `width` columns.
///
/// A line holds at least one board, and the picture ends before an illegal move.
pub fn draw(board: Board, moves: &[Move], width: usize, highlight: Highlight) -> String {
    let mut frames = vec![frame(board, "start", None, highlight)];
    for ((slide, step), number) in slides(board, moves).zip(moves).zip(1..) {
        frames.push(frame(slide.board, &format!("{number}: {step}"), Some(slide.tile), highlight));
    }
    let frame_width = frames[0][0].len();
    let mut picture = String::new();
    for band in
        frames.chunks(((width.saturating_add(GAP.len())) / (frame_width + GAP.len())).max(1))
    {
        for line in 0..band[0].len() {
            let parts: Vec<_> = band.iter().map(|frame| frame[line].as_str()).collect();
            picture.extend([parts.join(GAP).trim_end(), "\n"]);
        }
    }
    picture
}

/// A caption and a boxed board, as lines of one width.
fn frame(board: Board, caption: &str, moved: Option<u8>, highlight: Highlight) -> Vec<String> {
    let digits = (board.shape().cells() - 1).to_string().len();
    let cell = |&tile: &u8| match highlight {
        _ if tile == 0 => " ".repeat(digits + 2),
        _ if Some(tile) != moved => format!(" {tile:digits$} "),
        Highlight::Brackets => format!("[{tile:digits$}]"),
        Highlight::Ansi => format!("\x1b[1;7;33m {tile:digits$} \x1b[0m"),
    };
    let inner = board.shape().columns() * (digits + 2);
    let rows = board.tiles().chunks(board.shape().columns());
    let mut lines = vec![format!(" {caption:inner$} "), format!("┌{}┐", "─".repeat(inner))];
    lines.extend(rows.map(|row| format!("│{}│", row.iter().map(cell).collect::<String>())));
    lines.push(format!("└{}┘", "─".repeat(inner)));
    lines
}
