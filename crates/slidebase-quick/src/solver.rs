use slidebase_board::{Move, Position, Size};
use slidebase_cpu::Meter;

use crate::Effort;
use crate::grid::Grid;
use crate::improve::Improver;
use crate::job::Job;
use crate::score::MAX_SIDE;

/// The most cells that a board may have for a [`short_solution`].
pub const MAX_QUICK_CELLS: usize = 10_000;

/// The blank's steps from a board to its goal. `None` if there is no way, or past
/// [`MAX_QUICK_CELLS`].
///
/// With no `effort` it goes on until the meter's time is up or it meets `lower_bound`. If the time has
/// no limit, it uses the default effort. Any limit that ends it early only makes the solution longer.
/// It uses two threads at most.
pub fn short_solution(
    board: &Position,
    goal: &Position,
    lower_bound: u32,
    effort: Option<Effort>,
    meter: &Meter,
) -> Option<Vec<Move>> {
    if board.size().cells() > MAX_QUICK_CELLS || !board.reaches(goal) {
        return None;
    }
    if board == goal {
        return Some(Vec::new());
    }
    let improver = Improver { grid: &Grid::new(board, goal), job: &Job::new(meter, lower_bound) };
    Some(match effort {
        None if meter.time_left().is_some() => improver.until_time_is_up(),
        _ => improver.at_effort(effort.unwrap_or_default()),
    })
}

/// Whether one beam takes the whole board, which keeps its solution near the shortest. A larger board
/// is solved in parts, and if it is only lightly scrambled, that can take far more moves than it needs.
pub fn is_searched_whole(size: Size) -> bool {
    size.narrow().rows() <= MAX_SIDE as usize
}
