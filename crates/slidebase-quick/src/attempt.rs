//! One way from a board to its goal, by whichever stages its size needs.

use slidebase_board::Move;

use crate::band::settle_band;
use crate::beam::Beam;
use crate::cycles::by_cycles;
use crate::gather::gather;
use crate::grid::Grid;
use crate::job::Job;
use crate::peel::peel;
use crate::widths::Widths;

/// With tiles further from home on average, too few of them are in their own window.
const MOST_DISTANCE_IN_WINDOWS: f64 = 5.0;

/// It cannot fail, because every turn of its loop finishes a line for good. If a search does not,
/// or there is no time for one, the line is peeled.
pub fn attempt(grid: &Grid, widths: Widths, job: &Job) -> Vec<Move> {
    let mut work = Remainder { grid: grid.clone(), steps: Vec::new() };
    // A shortest solution may disturb lines that are home, so a board that fits is searched whole.
    if !Beam::fits(grid) {
        work.drop_solved_lines();
    }
    if !Beam::fits(&work.grid) {
        work.play(gather(&work.grid, widths.gathering, job));
    }
    // The shortest of the solutions that leave off searching, and end in cycles.
    let mut shortcut: Option<Vec<Move>> = None;
    while work.grid.manhattan() > 0 {
        if let Some(steps) = work.finished_by_cycles()
            && shortcut.as_ref().is_none_or(|best| steps.len() < best.len())
        {
            shortcut = Some(steps);
        }
        let cells = work.grid.cells();
        if !job.must_stop() {
            work.play(search_once(&work.grid, widths.beam, job));
        }
        if work.grid.cells() == cells {
            work.play(peel(&work.grid));
        }
    }
    match shortcut {
        Some(steps) if steps.len() < work.steps.len() => steps,
        _ => work.steps,
    }
}

fn search_once(grid: &Grid, width: usize, job: &Job) -> Vec<Move> {
    if Beam::fits(grid) {
        job.search(grid, width, usize::MAX).steps
    } else if grid.mean_distance() < MOST_DISTANCE_IN_WINDOWS {
        settle_band(grid, width, job)
    } else {
        Vec::new()
    }
}

/// The moves so far, and the part of the board that they leave unsolved.
#[derive(Clone)]
struct Remainder {
    grid: Grid,
    steps: Vec<Move>,
}

impl Remainder {
    fn drop_solved_lines(&mut self) {
        self.grid = self.grid.cropped(self.grid.unsolved_area());
    }

    fn finished_by_cycles(&self) -> Option<Vec<Move>> {
        let ending = by_cycles(&self.grid)?;
        let mut finished = self.clone();
        finished.play(ending);
        Some(finished.steps)
    }

    fn play(&mut self, steps: Vec<Move>) {
        self.grid.play(&steps);
        self.drop_solved_lines();
        for step in steps {
            // One stage may start by undoing the end of another.
            if self.steps.last() == Some(&step.opposite()) {
                self.steps.pop();
            } else {
                self.steps.push(step);
            }
        }
    }
}
