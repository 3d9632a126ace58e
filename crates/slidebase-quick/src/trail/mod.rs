//! Following the trail that a scramble has left through a solved board.
//!
//! Each tile on the trail is a step or two from home, and shows the way that the blank came. A beam follows
//! that back, by a learnt score that looks only at the cells around each move. Where the trail crosses
//! itself, the beam may leave a loop of it out, so what it finds is a [`Draft`] that is then mended.

mod beam;
mod draft;
mod features;
mod marks;
mod remoteness;
mod score;
mod tree;

use slidebase_board::Move;

use crate::direction::Direction;
use crate::grid::Grid;
use crate::job::Job;
use crate::place::Area;
pub use beam::TrailBeam;
use draft::Draft;
pub use score::TrailScore;
#[cfg(any(test, feature = "train"))]
pub use {
    features::{TrailFeatures, in_sight},
    marks::MarkedGrid,
    tree::Twig,
};

/// On a smaller board, the beam that scores the whole board does as well.
const LEAST_CELLS: usize = 81;
/// With its misplaced tiles further from home on average, a trail is too tangled to follow.
const MOST_MEAN_DISTANCE: u32 = 3;
/// A longer trail leaves more to mend than gathering would waste.
const MOST_MANHATTAN: u32 = 5_000;
/// Each stretch that is solved again starts this many moves before its cycle, and ends as many after.
const MARGIN: usize = 40;
/// The margin and the width double each time that every cycle has been tried in vain.
const MOST_DOUBLINGS: usize = 2;
/// Mending takes at most this many times the work of the first draft.
const MOST_MENDING: usize = 12;

/// Whether the grid looks like a solved one after some random moves.
pub fn is_trail(grid: &Grid) -> bool {
    let most_manhattan = MOST_MANHATTAN.min(MOST_MEAN_DISTANCE * grid.misplaced().count() as u32);
    grid.cells() >= LEAST_CELLS && grid.manhattan() <= most_manhattan
}

/// `None` if too many tiles are left misplaced.
pub fn follow(grid: &Grid, width: usize, job: &Job) -> Option<Vec<Move>> {
    let grid = grid.cropped(grid.unsolved_area().with_margin_in(grid.area()));
    let mut draft = Draft::new(&grid, way_home(&grid, width, job));
    let mut allowance = MOST_MENDING * (grid.manhattan() as usize + 5 * MARGIN);
    let mut failures = 0;
    while draft.cycles() > 0 && !job.must_stop() {
        // Each cycle is tried in both directions, the longest first.
        let direction = [Direction::Backwards, Direction::Forwards][failures % 2];
        let cycle = failures / 2 % draft.cycles();
        let doublings = failures / 2 / draft.cycles();
        let stretch = draft.stretch_around(cycle, MARGIN << doublings);
        let work = stretch.manhattan() << doublings;
        if doublings > MOST_DOUBLINGS || work > allowance {
            break;
        }
        allowance -= work;
        let solve = |grid: &Grid| Some(way_home(grid, width << doublings, job));
        let mended = Draft::new(&grid, stretch.solved_again(direction, solve)?);
        if mended.is_better_than(&draft) {
            draft = mended;
            failures = 0;
        } else {
            failures += 1;
        }
    }
    draft.finished_by_cycles()
}

/// Moves that bring the blank home, and as many tiles as the beam can.
fn way_home(grid: &Grid, width: usize, job: &Job) -> Vec<Move> {
    let mut steps = job.follow(grid, width, usize::MAX).steps;
    let mut end = grid.clone();
    end.play(&steps);
    steps.extend(end.walk_into(Area::of(end.blank_home())));
    steps
}
