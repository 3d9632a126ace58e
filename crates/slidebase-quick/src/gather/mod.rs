//! Bringing the tiles of a large board near their homes.
//!
//! The moves lower the sum of the tiles' *potentials*. A potential grows faster than the distance
//! from home, so the furthest tiles go first, and all arrive at about the same time. Each visit
//! *heats* a cell, which makes it dearer to enter, so that the blank covers the whole board.
//!
//! The goal's blank does the same at the same time, and brings the homes nearer to the tiles.

mod lookahead;
mod potential;

use std::sync::Mutex;

use slidebase_board::Move;
use slidebase_cpu::vectorised;

use crate::direction::Direction;
use crate::grid::Grid;
use crate::job::Job;
use crate::remainder::Remainder;
use lookahead::{Lookahead, MOVES_MADE};
use potential::{Potentials, UNIT, steepness};

/// The mean distance from home at which the learnt score does better.
const NEAR_ENOUGH: f64 = 1.3;
/// Any nearer, and the two ends would too often move the same tile past its home.
const FAR_ENOUGH_FOR_TWO: f64 = 6.0;
/// A round has a move for each cell. It is idle unless the mean potential falls by this.
const LEAST_GAIN: f64 = UNIT / 4.0;
const MOST_IDLE_ROUNDS: usize = 3;

/// How hard the blank is pushed to move on, in one round.
struct Restlessness {
    heat_per_visit: i32,
    /// How much of the walls' pull to cancel. More than all of it draws the blank to the middle.
    cancelled_percent: i64,
}

impl Restlessness {
    /// On a long board, the blank easily stays at one end. On any other, the middle is done first, so
    /// the walls may draw the blank in the last rounds.
    fn for_grid(grid: &Grid) -> Self {
        let is_long = grid.rows().max(grid.columns()) > 5 * grid.rows().min(grid.columns());
        let mean_distance = grid.mean_distance();
        let (heat, cancelled_percent) = match mean_distance {
            _ if is_long => (6.0, 125),
            ..=FAR_ENOUGH_FOR_TWO => (2.0, 70),
            _ => (2.0, 105),
        };
        Self { heat_per_visit: (heat * steepness(mean_distance)) as i32, cancelled_percent }
    }
}

/// One end's search, and the heat of its visits.
struct Gatherer<'a> {
    lookahead: Lookahead<'a>,
    heat: Vec<i32>,
    moves_made: usize,
}

/// Makes moves from both ends until the tiles are near their homes, or come no nearer.
pub fn gather(work: &mut Remainder, width: usize, job: &Job) {
    let potentials = Potentials::new(&work.grid);
    let cells = work.grid.cells();
    let gatherers = Direction::BOTH.map(|_| {
        let lookahead = Lookahead::new(&work.grid, &potentials, width);
        Mutex::new(Gatherer { lookahead, heat: vec![0; cells], moves_made: 0 })
    });
    let gatherer =
        |direction: Direction| gatherers[direction as usize].lock().expect("nothing panics");
    let mut least_potential = potentials.mean(&work.grid);
    let mut idle_rounds = 0;
    while idle_rounds < MOST_IDLE_ROUNDS && !job.must_stop() {
        let mean_distance = work.grid.mean_distance();
        if mean_distance <= NEAR_ENOUGH {
            return;
        }
        let restlessness = Restlessness::for_grid(&work.grid);
        let take_turn =
            |direction, grid, moves| gatherer(direction).take_turn(grid, moves, &restlessness, job);
        if mean_distance > FAR_ENOUGH_FOR_TWO {
            work.play_from_both_ends(job, |direction, grid| take_turn(direction, grid, cells / 2));
        } else {
            work.play(take_turn(Direction::Forwards, work.grid.clone(), cells));
        }
        for direction in Direction::BOTH {
            for heat in &mut gatherer(direction).heat {
                *heat = *heat * 9 / 10;
            }
        }
        let potential = potentials.mean(&work.grid);
        idle_rounds += 1;
        if potential + LEAST_GAIN < least_potential {
            least_potential = potential;
            idle_rounds = 0;
        }
    }
}

impl Gatherer<'_> {
    fn take_turn(
        &mut self,
        mut grid: Grid,
        moves: usize,
        &Restlessness { heat_per_visit, cancelled_percent }: &Restlessness,
        job: &Job,
    ) -> Vec<Move> {
        let mut steps = Vec::new();
        for _ in 0..moves.div_ceil(MOVES_MADE) {
            if job.must_stop() {
                break;
            }
            let best_moves = vectorised(
                job.meter.is_portable(),
                #[inline(always)]
                || self.lookahead.best_moves(&grid, &self.heat, cancelled_percent, self.moves_made),
            );
            for step in best_moves {
                grid.slide(step);
                steps.push(step);
                self.heat[grid.cell(grid.blank())] += heat_per_visit;
                self.moves_made += 1;
            }
            job.count(self.lookahead.nodes_per_search());
        }
        steps
    }
}
