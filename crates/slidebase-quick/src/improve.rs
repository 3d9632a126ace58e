//! From one attempt to the best of several: both directions, and second looks at parts of the way.

use std::convert::Infallible;
use std::ops::Range;
use std::time::Duration;

use slidebase_board::Move;
use web_time::Instant;

use crate::Effort;
use crate::attempt::attempt;
use crate::beam::Beam;
use crate::grid::Grid;
use crate::job::Job;
use crate::selection::scatter;
use crate::widths::Widths;

pub struct Improver<'a> {
    pub grid: &'a Grid,
    pub job: &'a Job<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forwards,
    /// From the goal to the board.
    Backwards,
}

/// A stretch of a solution to solve again, as a board of its own.
struct SecondLook {
    /// In hundredths of the solution.
    stretch: Range<usize>,
    direction: Direction,
}

impl SecondLook {
    /// A beam wastes hardly a move until its choices run out, so this is where most is to be gained.
    const AT_THE_END: Self = Self { stretch: 40..100, direction: Direction::Backwards };

    /// Some 60% of the way. One that would stick out at either end is cut short.
    fn random(serial: u64, direction: Direction) -> Self {
        let middle = 10 + (scatter(serial) % 81) as usize;
        Self { stretch: middle.saturating_sub(30)..(middle + 30).min(100), direction }
    }
}

impl Improver<'_> {
    /// The same moves every time, unless the time runs out.
    pub fn at_effort(&self, effort: Effort) -> Vec<Move> {
        let widths = Widths::scaled(effort.width(), self.grid);
        if effort == Effort::LEAST { self.attempt(self.grid, widths) } else { self.round(widths) }
    }

    /// Ever wider rounds while they fit in the time, and then second looks until it is up.
    pub fn until_time_is_up(&self) -> Vec<Move> {
        let mut widths = Widths::scaled(Effort::LEAST.width(), self.grid);
        let mut start = Instant::now();
        let mut best = self.attempt(self.grid, widths);
        while !self.is_done(&best)
            && let Some(wider) = self.wider(widths, start.elapsed())
        {
            widths = wider;
            start = Instant::now();
            let solution = self.round(widths);
            if solution.len() < best.len() {
                best = solution;
            }
        }
        let mut serial = 0;
        while Beam::fits(self.grid) && !self.is_done(&best) {
            best = self.shorter_direction(|direction| {
                let look = SecondLook::random(serial + direction as u64, direction);
                self.shortened(self.grid, best.clone(), look, widths)
            });
            serial += 2;
        }
        best
    }

    fn is_done(&self, best: &[Move]) -> bool {
        best.len() as u32 == self.job.lower_bound || self.job.must_stop()
    }

    /// The next round's widths, if it is worth having. Time grows with the width. The last round
    /// takes most of what there is, and short ones before it measure the speed.
    fn wider(&self, widths: Widths, took: Duration) -> Option<Widths> {
        const SHARE_OF_LAST_ROUND: f64 = 0.6;
        const SHARE_OF_OTHERS: f64 = 0.05;
        const MOST_GROWTH: f64 = 8.0;

        let room = self.job.meter.time_left()?.as_secs_f64() / took.as_secs_f64().max(1e-4);
        let short_round = (SHARE_OF_OTHERS * room).min(MOST_GROWTH);
        let growth = if short_round >= 2.0 { short_round } else { SHARE_OF_LAST_ROUND * room };
        let wider = widths.times(growth, self.grid);
        (4 * wider.beam > 5 * widths.beam).then_some(wider)
    }

    fn attempt(&self, grid: &Grid, widths: Widths) -> Vec<Move> {
        let solution = attempt(grid, widths, self.job);
        self.job.announce(&solution);
        solution
    }

    /// On a board that is too large for one beam, the two directions would hardly differ.
    fn round(&self, widths: Widths) -> Vec<Move> {
        if !Beam::fits(self.grid) {
            return self.attempt(self.grid, widths);
        }
        let solve = |grid: &Grid| {
            self.shortened(grid, self.attempt(grid, widths), SecondLook::AT_THE_END, widths)
        };
        self.shorter_direction(|direction| match direction {
            Direction::Forwards => solve(self.grid),
            Direction::Backwards => Move::undone(&solve(&self.grid.inverse())),
        })
    }

    /// Gives each direction a thread. Of two solutions that are equally long, the forward one wins.
    fn shorter_direction(&self, solve: impl Fn(Direction) -> Vec<Move> + Sync) -> Vec<Move> {
        let mut solutions = Vec::new();
        let keep = |solution| -> Result<(), Infallible> {
            solutions.push(solution);
            Ok(())
        };
        let directions = [Direction::Forwards, Direction::Backwards];
        let Ok(()) =
            self.job.meter.threads().in_order(&directions, |&direction| solve(direction), keep);
        solutions.into_iter().min_by_key(Vec::len).expect("there are two")
    }

    fn shortened(
        &self,
        grid: &Grid,
        mut steps: Vec<Move>,
        SecondLook { stretch, direction }: SecondLook,
        widths: Widths,
    ) -> Vec<Move> {
        let start = steps.len() * stretch.start / 100;
        let end = steps.len() * stretch.end / 100;
        let blank = steps[..start].iter().fold(grid.blank(), |blank, &step| blank.after(step));
        // The board at the end of the stretch, whose goal is the board at its start.
        let mut backwards = Grid::solved(grid.rows(), grid.columns(), blank);
        backwards.play(&steps[start..end]);

        let search = |grid: &Grid| self.job.search(grid, widths.beam, end - start).solution();
        let shorter = match direction {
            Direction::Forwards => search(&backwards.inverse()),
            Direction::Backwards => search(&backwards).map(|steps| Move::undone(&steps)),
        };
        if let Some(shorter) = shorter {
            steps.splice(start..end, shorter);
            self.job.announce(&steps);
        }
        steps
    }
}
