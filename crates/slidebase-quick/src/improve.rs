//! From one attempt to the best of several: both directions, and second looks at parts of the way.
//!
//! The searches come in one fixed order. An effort or a time limit only says where to stop, so more of
//! either never gives a longer solution.

use std::ops::Range;

use slidebase_board::Move;

use crate::Effort;
use crate::attempt::attempt;
use crate::beam::Beam;
use crate::direction::Direction;
use crate::effort::Thoroughness;
use crate::grid::Grid;
use crate::job::Job;
use crate::polish::polish;
use crate::selection::scatter;
use crate::stretch::Stretch;
use crate::trail::is_trail;
use crate::widths::Widths;

/// In hundredths of a solution. A beam wastes hardly a move until its choices run out, so this is where
/// most is to be gained.
const THE_END: Range<usize> = 40..100;

pub type SolutionCost<'a> = &'a (dyn Fn(&[Move]) -> u64 + Sync);

pub struct Improver<'a> {
    pub grid: &'a Grid,
    pub job: &'a Job<'a>,
    /// Of two solutions, the one that costs less is kept, or else the earlier.
    pub cost: SolutionCost<'a>,
}

impl Improver<'_> {
    /// With no effort it uses all of the time, or if that has no limit, the default effort.
    pub fn with_effort_or_time(&self, effort: Option<Effort>) -> Option<Vec<Move>> {
        match effort {
            None if self.job.meter.time_left().is_some() => self.until_time_is_up(),
            _ => self.up_to(effort.unwrap_or_default()),
        }
    }

    /// The best of the rounds that lead up to an effort. They are the same every time, unless the time
    /// runs out.
    pub fn up_to(&self, effort: Effort) -> Option<Vec<Move>> {
        let mut widths = Widths::scaled(Effort::LEAST, self.grid);
        let mut best = self.round(Effort::LEAST)?;
        for effort in effort.rounds().skip(1) {
            // On the largest boards, the widths of several efforts are all as narrow as can be.
            let wider = Widths::scaled(effort, self.grid);
            if self.is_done(&best) || !wider.are_well_above(widths) {
                continue;
            }
            widths = wider;
            best = self.cheapest([Some(best), self.round(effort)])?;
        }
        Some(best)
    }

    /// Every effort in turn, and then second looks at random stretches.
    fn until_time_is_up(&self) -> Option<Vec<Move>> {
        let mut best = self.up_to(Effort::MOST)?;
        let width = Widths::scaled(Effort::MOST, self.grid).beam;
        let mut serial = 0;
        while Beam::fits(self.grid) && !self.is_done(&best) {
            let looks = self.job.in_both_directions(|direction| {
                // Some 60% of the way. One that would stick out at either end is cut short.
                let middle = 10 + (scatter(serial + direction as u64) % 81) as usize;
                let hundredths = middle.saturating_sub(30)..(middle + 30).min(100);
                self.second_look(self.grid, &best, hundredths, direction, width)
            });
            best = self.cheapest(std::iter::once(Some(best)).chain(looks))?;
            serial += 2;
        }
        Some(best)
    }

    fn is_done(&self, best: &[Move]) -> bool {
        best.len() as u32 == self.job.lower_bound || self.job.must_stop()
    }

    /// The searches of one effort alone. `None` if it had to stop, and the job has a solution already.
    pub fn round(&self, effort: Effort) -> Option<Vec<Move>> {
        let widths = Widths::scaled(effort, self.grid);
        let thoroughness = effort.thoroughness();
        // On a large board that is shuffled, one attempt works from both ends.
        let has_two_ways = Beam::fits(self.grid) || is_trail(self.grid);
        if thoroughness == Thoroughness::Forwards || !has_two_ways {
            return self.attempt(self.grid, widths);
        }
        let solve = |direction: Direction| {
            let grid = direction.start(self.grid);
            let first = self.attempt(&grid, widths)?;
            let second = match thoroughness {
                Thoroughness::WithSecondLooks => self.look_again(&grid, &first, widths),
                _ => None,
            };
            self.cheapest([Some(first), second].map(|steps| Some(direction.real_moves(steps?))))
        };
        self.cheapest(self.job.in_both_directions(solve))
    }

    fn look_again(&self, grid: &Grid, steps: &[Move], widths: Widths) -> Option<Vec<Move>> {
        if Beam::fits(grid) {
            return self.second_look(grid, steps, THE_END, Direction::Backwards, widths.beam);
        }
        Some(self.announced(polish(grid.area(), grid.blank(), steps, widths.trail, self.job)))
    }

    fn cheapest(&self, found: impl IntoIterator<Item = Option<Vec<Move>>>) -> Option<Vec<Move>> {
        found.into_iter().flatten().min_by_key(|steps| (self.cost)(steps))
    }

    fn attempt(&self, grid: &Grid, widths: Widths) -> Option<Vec<Move>> {
        Some(self.announced(attempt(grid, widths, self.job)?))
    }

    fn announced(&self, solution: Vec<Move>) -> Vec<Move> {
        self.job.announce(&solution);
        solution
    }

    /// The solution with some hundredths of it solved again, if that is shorter.
    fn second_look(
        &self,
        grid: &Grid,
        steps: &[Move],
        hundredths: Range<usize>,
        direction: Direction,
        width: usize,
    ) -> Option<Vec<Move>> {
        let start = steps.len() * hundredths.start / 100;
        let end = steps.len() * hundredths.end / 100;
        let blank = steps[..end].iter().fold(grid.blank(), |blank, &step| blank.after(step));
        let solved = Grid::solved(grid.rows(), grid.columns(), blank);
        let search = |grid: &Grid| self.job.search(grid, width, end - start).solution();
        let shorter = Stretch::new(steps, start..end, solved).solved_again(direction, search)?;
        Some(self.announced(shorter))
    }
}
