//! One way from a board to its goal, by whichever stages its size needs.

use slidebase_board::Move;

use crate::band::settle_bands;
use crate::beam::Beam;
use crate::conveyor::{convey, is_worth_conveying};
use crate::cycles::by_cycles;
use crate::gather::gather;
use crate::grid::Grid;
use crate::job::Job;
use crate::peel::peel;
use crate::remainder::Remainder;
use crate::trail::{follow, is_trail};
use crate::widths::Widths;

/// With tiles further from home on average, too few of them are in their own window.
const MOST_DISTANCE_IN_WINDOWS: f64 = 5.0;
/// The other stages would not beat a trail that takes at most this many times its Manhattan distance.
const GOOD_TRAIL: usize = 2;

/// `None` only if the job [can give up](Job::can_give_up).
pub fn attempt(grid: &Grid, widths: Widths, job: &Job) -> Option<Vec<Move>> {
    let followed = if is_trail(grid) { follow(grid, widths.trail, job) } else { None };
    let is_good = |steps: &Vec<Move>| steps.len() <= GOOD_TRAIL * grid.manhattan() as usize;
    if !Beam::fits(grid) && followed.as_ref().is_some_and(is_good) {
        return followed;
    }
    shorter(in_stages(grid, widths, job), followed)
}

/// It cannot fail, because every turn of its loop finishes a line for good. If a search does not,
/// or there is no time for one, the line is peeled.
fn in_stages(grid: &Grid, widths: Widths, job: &Job) -> Option<Vec<Move>> {
    let mut work = Remainder::new(grid.clone());
    // A shortest solution may disturb lines that are home, so a board that fits is searched whole.
    if !Beam::fits(grid) {
        work.drop_solved_lines();
    }
    if is_worth_conveying(&work.grid) {
        work.play(convey(&work.grid));
    }
    if !Beam::fits(&work.grid) {
        gather(&mut work, widths.gathering, job);
        work.drop_solved_lines();
    }
    // The shortest of the solutions that leave off searching, and end in cycles.
    let mut shortcut: Option<Vec<Move>> = None;
    while work.grid.manhattan() > 0 {
        if job.can_give_up() {
            return None;
        }
        shortcut = shorter(shortcut, finished_by_cycles(&work));
        let cells = work.grid.cells();
        if !job.must_stop() {
            search_once(&mut work, widths.beam, job);
            work.drop_solved_lines();
        }
        if work.grid.cells() == cells {
            work.play(peel(&work.grid));
            work.drop_solved_lines();
        }
    }
    shorter(Some(work.into_solution()), shortcut)
}

/// Of two that are equally long, the first.
fn shorter(first: Option<Vec<Move>>, second: Option<Vec<Move>>) -> Option<Vec<Move>> {
    first.into_iter().chain(second).min_by_key(Vec::len)
}

fn search_once(work: &mut Remainder, width: usize, job: &Job) {
    if Beam::fits(&work.grid) {
        work.play(job.search(&work.grid, width, usize::MAX).steps);
    } else if work.grid.mean_distance() < MOST_DISTANCE_IN_WINDOWS {
        settle_bands(work, width, job);
    }
}

fn finished_by_cycles(work: &Remainder) -> Option<Vec<Move>> {
    let ending = by_cycles(&work.grid)?;
    let mut finished = work.clone();
    finished.play(ending);
    Some(finished.into_solution())
}
