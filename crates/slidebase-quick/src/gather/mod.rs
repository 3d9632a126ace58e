//! Bringing the tiles of a large board near their homes.
//!
//! The moves lower the sum of the tiles' *potentials*. A potential grows faster than the distance
//! from home, so the furthest tiles go first, and all arrive at about the same time. Each visit
//! *heats* a cell, which makes it dearer to enter, so that the blank covers the whole board.

mod lookahead;
mod potential;

use slidebase_board::Move;
use slidebase_cpu::vectorised;

use crate::grid::Grid;
use crate::job::Job;
use lookahead::{DEPTH, Lookahead, MOVES_MADE};
use potential::{Potentials, UNIT, steepness};

/// The mean distance from home at which the learnt score does better.
const NEAR_ENOUGH: f64 = 1.3;
/// A round has a move for each cell. It is idle unless the mean potential falls by this.
const LEAST_GAIN: f64 = UNIT / 4.0;
const MOST_IDLE_ROUNDS: usize = 3;

/// How hard the blank is pushed to move on.
struct Restlessness {
    /// For each visit, at a steepness of one.
    heat: f64,
    cancelled_percent: i64,
}

impl Restlessness {
    /// On a long board, the blank easily stays at one end.
    fn for_grid(grid: &Grid) -> Self {
        let is_long = grid.rows().max(grid.columns()) > 5 * grid.rows().min(grid.columns());
        if is_long {
            Self { heat: 6.0, cancelled_percent: 125 }
        } else {
            Self { heat: 2.5, cancelled_percent: 110 }
        }
    }
}

/// Makes moves until the tiles are near their homes, or come no nearer.
pub fn gather(grid: &Grid, width: usize, job: &Job) -> Vec<Move> {
    let restlessness = Restlessness::for_grid(grid);
    let potentials = Potentials::new(grid);
    let mut lookahead = Lookahead::new(grid, &potentials, width, restlessness.cancelled_percent);
    let mut grid = grid.clone();
    let mut heat = vec![0; grid.cells()];
    let mut steps = Vec::new();
    let mut least_potential = potentials.mean(&grid);
    let mut idle_rounds = 0;
    while grid.mean_distance() > NEAR_ENOUGH && idle_rounds < MOST_IDLE_ROUNDS {
        let heat_per_visit = (restlessness.heat * steepness(grid.mean_distance())) as i32;
        for _ in 0..grid.cells().div_ceil(MOVES_MADE) {
            if job.must_stop() {
                return steps;
            }
            let best_moves = vectorised(
                job.meter.is_portable(),
                #[inline(always)]
                || lookahead.best_moves(&grid, &heat, steps.len()),
            );
            for step in best_moves {
                grid.slide(step);
                steps.push(step);
                heat[grid.cell(grid.blank())] += heat_per_visit;
            }
            job.count(3 * width * DEPTH);
        }
        for heat in &mut heat {
            *heat = *heat * 9 / 10;
        }
        let potential = potentials.mean(&grid);
        idle_rounds += 1;
        if potential + LEAST_GAIN < least_potential {
            least_potential = potential;
            idle_rounds = 0;
        }
    }
    steps
}
