//! A solution as an animation.

use slidebase::{Board, Move};

use crate::slides::slides;

const PITCH: usize = 72;
const GAP: usize = 6;
const SIDE: usize = PITCH - GAP;
const BORDER: usize = 10;

/// Times in tenths of a second: the rest before and after the moves, and each move's two parts.
const HOLD: usize = 12;
const SLIDE: usize = 3;
const PAUSE: usize = 2;

/// A self-contained SVG in which the tiles slide through `moves`, over and over.
///
/// It uses CSS alone, so it plays in an `<img>`. The animation ends before an illegal move.
pub fn svg(board: Board, moves: &[Move]) -> String {
    let shape = board.shape();
    let extent = |cells: usize| cells * PITCH - GAP + 2 * BORDER;
    let (width, height) = (extent(shape.columns()), extent(shape.rows()));
    let mut boards = vec![board];
    boards.extend(slides(board, moves).map(|slide| slide.board));
    let letters: String = moves[..boards.len() - 1].iter().map(|step| step.letter()).collect();
    let duration = 2 * HOLD + letters.len() * (SLIDE + PAUSE);
    let seconds = duration as f64 / 10.0;

    let (mut styles, mut tiles) = (String::new(), String::new());
    for tile in 1..shape.cells() as u8 {
        styles += &keyframes(tile, &boards, duration);
        let (x, y) = corner(board, tile);
        let middle = SIDE / 2;
        tiles += &format!(
            r##"<g transform="translate({x} {y})" style="animation-name:t{tile}"><rect width="{SIDE}" height="{SIDE}" rx="9"/><text x="{middle}" y="{middle}" dy=".35em" fill="#1f2937">{tile}</text></g>
"##
        );
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>Sliding puzzle {board}, with the blank's moves: {letters}</title>
<style>
g{{animation:{seconds}s ease-in-out infinite;fill:{AT_REST};font:600 32px system-ui,sans-serif;text-anchor:middle}}
{styles}</style>
<rect width="{width}" height="{height}" rx="16" fill="#334155"/>
{tiles}</svg>
"##
    )
}

const AT_REST: &str = "#f1f5f9";
const MOVING: &str = "#fbbf24";

fn keyframes(tile: u8, boards: &[Board], duration: usize) -> String {
    let frame = |time: usize, board: Board, fill: &str| {
        let (percent, (x, y)) = (100.0 * time as f64 / duration as f64, corner(board, tile));
        format!("{percent:.3}%{{transform:translate({x}px,{y}px);fill:{fill}}}")
    };
    let mut frames = frame(0, boards[0], AT_REST);
    for (done, &[before, after]) in boards.array_windows().enumerate() {
        if corner(before, tile) != corner(after, tile) {
            let start = HOLD + done * (SLIDE + PAUSE);
            frames += &frame(start - 1, before, AT_REST);
            frames += &frame(start, before, MOVING);
            frames += &frame(start + SLIDE, after, MOVING);
            frames += &frame(start + SLIDE + 1, after, AT_REST);
        }
    }
    frames += &frame(duration, boards[boards.len() - 1], AT_REST);
    format!("@keyframes t{tile}{{{frames}}}\n")
}

fn corner(board: Board, tile: u8) -> (usize, usize) {
    let cell = board.tiles().iter().take_while(|&&other| other != tile).count();
    let columns = board.shape().columns();
    (BORDER + cell % columns * PITCH, BORDER + cell / columns * PITCH)
}
