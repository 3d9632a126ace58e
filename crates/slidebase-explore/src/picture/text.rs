//! A solution as text: the boards along it, side by side.

use super::frames::{Frame, Picture};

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

impl Picture<'_> {
    /// The board and the board after each move, in lines of at most `width` columns.
    ///
    /// A line holds at least one board.
    pub fn text(self, width: usize, highlight: Highlight) -> String {
        let frames: Vec<_> = self.frames().map(|it| boxed(&it, self.digits(), highlight)).collect();
        let frame_width = frames.iter().map(|lines| lines[0].len()).max().unwrap_or(0);
        let abreast = (width.saturating_add(GAP.len()) / (frame_width + GAP.len())).max(1);
        let mut picture = String::new();
        for band in frames.chunks(abreast) {
            for line in 0..band[0].len() {
                // A long caption widens every frame.
                let padding = |lines: &[String]| {
                    if line == 0 { lines[0].len() } else { lines[1].chars().count() }
                };
                let parts =
                    band.iter().map(|it| it[line].clone() + &" ".repeat(frame_width - padding(it)));
                picture.extend([parts.collect::<Vec<_>>().join(GAP).trim_end(), "\n"]);
            }
        }
        picture
    }
}

/// A caption and a boxed board.
fn boxed(
    Frame { board, caption, moved }: &Frame,
    digits: usize,
    highlight: Highlight,
) -> Vec<String> {
    let cell = |&tile: &u32| match highlight {
        _ if tile == 0 => " ".repeat(digits + 2),
        _ if !moved.contains(&tile) => format!(" {tile:digits$} "),
        Highlight::Brackets => format!("[{tile:digits$}]"),
        Highlight::Ansi => format!("\x1b[1;7;33m {tile:digits$} \x1b[0m"),
    };
    let (columns, tiles) = (board.size().columns(), Vec::from_iter(board.tiles()));
    let inner = columns * (digits + 2);
    let mut lines = vec![format!(" {caption:inner$} "), format!("┌{}┐", "─".repeat(inner))];
    lines.extend(
        tiles.chunks(columns).map(|row| format!("│{}│", String::from_iter(row.iter().map(cell)))),
    );
    lines.push(format!("└{}┘", "─".repeat(inner)));
    lines
}
