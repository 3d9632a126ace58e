//! A solution as text: the boards along it, side by side.

use super::frames::{Frame, Picture, check_cells};
use crate::ExploreError;

/// A cell takes about 10 bytes.
const MOST_CELLS: u64 = 10_000_000;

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
    /// A line holds at least one board. Together the boards may have 10,000,000 cells.
    pub fn to_text(self, width: usize, highlight: Highlight) -> Result<String, ExploreError> {
        check_cells(self.cells_in_all_frames(), MOST_CELLS)?;
        let box_width = self.board.size().columns() * (self.digits() + 2) + 2;
        // A long caption widens every frame.
        let caption_widths = self.frames().map(|frame| frame.caption.len() + 2);
        let frame_width = caption_widths.fold(box_width, usize::max);
        let abreast = (width.saturating_add(GAP.len()) / (frame_width + GAP.len())).max(1);
        let padding = " ".repeat(frame_width - box_width);

        let mut picture = String::new();
        let mut frames = self.frames().peekable();
        while frames.peek().is_some() {
            // The caption, the two edges of the box, and the rows between them.
            let mut lines = vec![String::new(); self.board.size().rows() + 3];
            for frame in frames.by_ref().take(abreast) {
                lines[0] += &format!("{:frame_width$}{GAP}", format!(" {}", frame.caption));
                for (line, part) in lines[1..].iter_mut().zip(self.boxed(&frame, highlight)) {
                    line.extend([&part, &padding, GAP]);
                }
            }
            for line in lines {
                picture.extend([line.trim_end(), "\n"]);
            }
        }
        Ok(picture)
    }

    /// The lines of a board in a box.
    fn boxed(self, frame: &Frame, highlight: Highlight) -> Vec<String> {
        let digits = self.digits();
        let cell = |cell: usize| {
            let tile = frame.board.tile(cell);
            if tile == 0 {
                return " ".repeat(digits + 2);
            }
            match (frame.moved.contains(&cell), highlight) {
                (false, _) => format!(" {tile:digits$} "),
                (true, Highlight::Brackets) => format!("[{tile:digits$}]"),
                (true, Highlight::Ansi) => format!("\x1b[1;7;33m {tile:digits$} \x1b[0m"),
            }
        };
        let columns = self.board.size().columns();
        let edge = "─".repeat(columns * (digits + 2));
        let mut lines = vec![format!("┌{edge}┐")];
        for row in 0..self.board.size().rows() {
            let cells: String = (row * columns..(row + 1) * columns).map(cell).collect();
            lines.push(format!("│{cells}│"));
        }
        lines.push(format!("└{edge}┘"));
        lines
    }
}
