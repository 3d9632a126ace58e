//! A solution as an animation, or as a still for print.

use slidebase_board::Notation;

use super::frames::{Frame, Picture, check_cells};
use crate::ExploreError;

/// A cell takes up to 400 bytes, so this keeps a file under 200 MB.
const MOST_CELLS: u64 = 500_000;

// Lengths, in pixels.
const PITCH: usize = 72;
const GAP: usize = 6;
const SIDE: usize = PITCH - GAP;
const BORDER: usize = 10;

/// Times in tenths of a second: the rest before and after the moves, and each move's two parts.
const HOLD: usize = 12;
const SLIDE: usize = 3;
const PAUSE: usize = 2;

const AT_REST: &str = "#f1f5f9";
const MOVING: &str = "#fbbf24";
const INK: &str = "#1f2937";
const TRAY: &str = "#334155";

/// In a still: the room for a caption, the space between boards, and the widest row of them.
const CAPTION: usize = 48;
const MARGIN: usize = 24;
const PAGE: usize = 1600;

impl Picture<'_> {
    /// A self-contained SVG in which the tiles slide through the moves, over and over.
    ///
    /// It uses CSS alone, so it plays in an `<img>`. It may have 500,000 cells and steps together.
    pub fn to_animation(self) -> Result<String, ExploreError> {
        let cells = self.board.size().cells() + self.steps.len();
        check_cells(cells as u64, MOST_CELLS)?;
        Ok(self.render_animation())
    }

    /// An SVG of the boards side by side, each under its move, for a handout. Together they may
    /// have 500,000 cells.
    pub fn to_still(self) -> Result<String, ExploreError> {
        check_cells(self.cells_in_all_frames(), MOST_CELLS)?;
        Ok(self.render_still())
    }

    fn render_animation(self) -> String {
        let (width, height) = self.extent();
        let font = self.font();
        let duration = 2 * HOLD + self.metric.length(&self.steps) * (SLIDE + PAUSE);
        let seconds = duration as f64 / 10.0;
        let mut svg = self.opening(width, height, 1);
        svg += &format!(
            "<style>\ng{{animation:{seconds}s ease-in-out infinite;fill:{AT_REST};font:{font};text-anchor:middle}}\n"
        );
        let starts = self.starting_cells();
        for (frames, name) in self.keyframes(&starts, duration).into_iter().zip(1..) {
            svg += &format!("@keyframes t{name}{{{frames}}}\n");
        }
        svg += "</style>\n";
        svg +=
            &format!("<rect width=\"{width}\" height=\"{height}\" rx=\"16\" fill=\"{TRAY}\"/>\n");
        for (cell, name) in starts.into_iter().zip(1..) {
            let animation = format!(r#"style="animation-name:t{name}""#);
            svg += &self.tile(self.board.tile(cell), cell, &animation);
        }
        svg + "</svg>\n"
    }

    fn render_still(self) -> String {
        let (width, height) = self.extent();
        let across = width + MARGIN;
        let down = height + CAPTION + MARGIN;
        let count = self.frame_count();
        let abreast = (PAGE / across).clamp(1, count);
        let page_width = abreast * across + MARGIN;
        let page_height = count.div_ceil(abreast) * down + MARGIN;
        let mut svg = self.opening(page_width, page_height, 2);
        svg += &format!("<rect width=\"{page_width}\" height=\"{page_height}\" fill=\"#fff\"/>\n");
        for (number, Frame { board, caption, moved }) in self.frames().enumerate() {
            let x = MARGIN + number % abreast * across;
            let y = MARGIN + CAPTION + number / abreast * down;
            svg += &format!(
                r#"<g transform="translate({x} {y})" text-anchor="middle" style="font:{}">
<text x="{}" y="-14" fill="{INK}" font-size="28">{caption}</text><rect width="{width}" height="{height}" rx="16" fill="{TRAY}"/>
"#,
                self.font(),
                width / 2
            );
            for (cell, tile) in board.tiles().enumerate().filter(|&(_, tile)| tile != 0) {
                let fill = if moved.contains(&cell) { MOVING } else { AT_REST };
                svg += &self.tile(tile, cell, &format!(r#"fill="{fill}""#));
            }
            svg += "</g>\n";
        }
        svg + "</svg>\n"
    }

    /// The cells that hold tiles, from the lowest tile on. Alike tiles are told apart by these.
    fn starting_cells(self) -> Vec<usize> {
        let cells = 0..self.board.size().cells();
        let mut cells: Vec<usize> = cells.filter(|&cell| self.board.tile(cell) != 0).collect();
        cells.sort_by_key(|&cell| self.board.tile(cell));
        cells
    }

    /// For each tile, where it is and how it looks at each time that this changes.
    fn keyframes(self, starts: &[usize], duration: usize) -> Vec<String> {
        let frame = |time: usize, cell: usize, fill: &str| {
            let percent = 100.0 * time as f64 / duration as f64;
            let (x, y) = self.corner(cell);
            format!("{percent:.3}%{{transform:translate({x}px,{y}px);fill:{fill}}}")
        };
        let size = self.board.size();
        let mut frames: Vec<_> = starts.iter().map(|&cell| frame(0, cell, AT_REST)).collect();
        let mut places = starts.to_vec();
        let mut tile_in = vec![0; size.cells()];
        for (tile, &cell) in starts.iter().enumerate() {
            tile_in[cell] = tile;
        }
        let mut board = self.board.clone();
        for (done, run) in self.steps.moves(self.metric).enumerate() {
            let start = HOLD + done * (SLIDE + PAUSE);
            for step in run.each() {
                let Some(to) = board.play_first(step) else { break };
                let from = size.neighbour(to, step[0]).unwrap_or(to);
                let tile = tile_in[from];
                tile_in[to] = tile;
                places[tile] = to;
                frames[tile].extend([
                    frame(start - 1, from, AT_REST),
                    frame(start, from, MOVING),
                    frame(start + SLIDE, to, MOVING),
                    frame(start + SLIDE + 1, to, AT_REST),
                ]);
            }
        }
        for (frames, cell) in frames.iter_mut().zip(places) {
            *frames += &frame(duration, cell, AT_REST);
        }
        frames
    }

    /// The picture is shown `shrink` times smaller than it is drawn.
    fn opening(self, width: usize, height: usize, shrink: usize) -> String {
        let letters = Notation::Blank.spell(self.board, self.steps);
        let whose = if self.board.has_several_blanks() { "tiles'" } else { "blank's" };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img">
<title>Sliding puzzle {}, with the {whose} moves: {letters}</title>
"#,
            width / shrink,
            height / shrink,
            self.board
        )
    }

    fn tile(self, tile: u32, cell: usize, attributes: &str) -> String {
        let (x, y) = self.corner(cell);
        let middle = SIDE / 2;
        format!(
            r#"<g transform="translate({x} {y})" {attributes}><rect width="{SIDE}" height="{SIDE}" rx="9"/><text x="{middle}" y="{middle}" dy=".35em" fill="{INK}">{tile}</text></g>
"#
        )
    }

    fn font(self) -> String {
        format!("600 {}px system-ui,sans-serif", (84 / self.digits()).min(32))
    }

    fn extent(self) -> (usize, usize) {
        let extent = |cells: usize| cells * PITCH - GAP + 2 * BORDER;
        (extent(self.board.size().columns()), extent(self.board.size().rows()))
    }

    fn corner(self, cell: usize) -> (usize, usize) {
        let (row, column) = self.board.size().place(cell);
        (BORDER + column * PITCH, BORDER + row * PITCH)
    }
}
