use slidebase_board::{Move, Position, Size};
use slidebase_cpu::{Budget, Meter};

use crate::Effort;
use crate::grid::Grid;
use crate::improve::{Improver, SolutionCost};
use crate::job::Job;
use crate::place::{Area, Place};
use crate::polish::polish;
use crate::score::MAX_SIDE;
use crate::widths::trail_width;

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
    let job = Job::new(meter, lower_bound);
    improve(board, goal, &job, &length, |improver| improver.with_effort_or_time(effort))
}

/// Like [`short_solution`], but of the solutions that it meets, it keeps the one of least `cost`.
pub fn cheap_solution(
    board: &Position,
    goal: &Position,
    cost: SolutionCost,
    effort: Option<Effort>,
    meter: &Meter,
) -> Option<Vec<Move>> {
    improve(board, goal, &Job::new(meter, 0), cost, |improver| improver.with_effort_or_time(effort))
}

/// Like [`short_solution`], but without the searches of any lower effort. It is for a caller who has a
/// solution already, as it may be longer than theirs.
pub fn solution_of_one_round(
    board: &Position,
    goal: &Position,
    effort: Effort,
    meter: &Meter,
) -> Option<Vec<Move>> {
    improve(board, goal, &Job::new(meter, 0), &length, |improver| improver.round(effort))
}

fn length(steps: &[Move]) -> u64 {
    steps.len() as u64
}

fn improve(
    board: &Position,
    goal: &Position,
    job: &Job,
    cost: SolutionCost,
    search: impl FnOnce(Improver) -> Option<Vec<Move>>,
) -> Option<Vec<Move>> {
    if board.size().cells() > MAX_QUICK_CELLS || !board.reaches(goal) {
        return None;
    }
    if board == goal {
        return Some(Vec::new());
    }
    search(Improver { grid: &Grid::new(board, goal), job, cost })
}

/// The same or fewer steps that lead from a board to where these do. The more there are, the narrower the
/// search. `None` if one of them leaves the board, or past [`MAX_QUICK_CELLS`].
pub fn shortened(board: &Position, steps: &[Move]) -> Option<Vec<Move>> {
    let size = board.size();
    steps.iter().try_fold(board.blank(), |blank, &step| size.neighbour(blank, step))?;
    if size.cells() > MAX_QUICK_CELLS {
        return None;
    }
    let area = Area::at(Place::default(), size.rows() as i16, size.columns() as i16);
    let blank = Place::of_cell(size, board.blank());
    let width = trail_width(Effort::LEAST, steps.len());
    let meter = Meter::start(&Budget::new());
    Some(polish(area, blank, steps, width, &Job::new(&meter, 0)))
}

/// Whether one beam takes the whole board, which keeps its solution near the shortest. A larger board
/// is solved in parts, which can take far more moves than it needs.
pub fn is_searched_whole(size: Size) -> bool {
    size.narrow().rows() <= MAX_SIDE as usize
}
