//! Shortening any moves, on a board of any size, by solving each stretch of them again.

use slidebase_board::Move;

use crate::grid::Grid;
use crate::job::Job;
use crate::place::{Area, Place};
use crate::stretch::without_reversals;

/// A beam seldom loses its way in this many moves. Each stretch has the second half of the one before.
const STRETCH: usize = 150;
/// A narrower beam would find nothing.
const NARROWEST: usize = 16;

/// Moves that do the same as `steps`, which start with the blank at that place of the `board`.
pub fn polish(board: Area, mut blank: Place, steps: &[Move], width: usize, job: &Job) -> Vec<Move> {
    let mut finished = Vec::new();
    let mut stretch = Vec::new();
    let mut rest = without_reversals(steps.iter().copied()).into_iter();
    while rest.len() > 0 && width >= NARROWEST && !job.must_stop() {
        for step in stretch.drain(..stretch.len() / 2) {
            blank = blank.after(step);
            finished.push(step);
        }
        stretch.extend(rest.by_ref().take(STRETCH - stretch.len()));
        // The search goes backwards, which is the other way from the one that most likely found the steps.
        let scrambled = scrambled_by(board, blank, &stretch);
        if let Some(way_back) = job.follow(&scrambled, width, stretch.len()).solution() {
            stretch = Move::undone(&way_back);
        }
    }
    without_reversals(finished.into_iter().chain(stretch).chain(rest))
}

/// A solved grid after the steps. It has no more of the board than lies around them.
fn scrambled_by(board: Area, start: Place, steps: &[Move]) -> Grid {
    let mut blank = start;
    let mut visited = Area::of(start);
    for &step in steps {
        blank = blank.after(step);
        visited = visited.with(blank);
    }
    let area = visited.with_margin_in(board);
    let mut grid = Grid::solved(area.rows(), area.columns(), start.relative_to(area.first));
    grid.play(steps);
    grid
}
