//! Moves that bring the blank home, and all but a few cycles of tiles.
//!
//! Each cycle is put right where the blank passes it, by solving that stretch again with the cycle added.
//! No moves can change only the tiles of an even cycle, such as two that are swapped. So the stretch of
//! one of those reaches to the nearest other.

use std::cmp::Reverse;

use slidebase_board::Move;

use crate::cycles::by_cycles;
use crate::grid::Grid;
use crate::place::Place;
use crate::stretch::{Stretch, without_reversals};

/// About the moves that it takes to put right a step of a tile, an odd cycle and an even one.
const COST_OF_A_STEP: usize = 2;
const COST_OF_AN_ODD_CYCLE: usize = 20;
const COST_OF_AN_EVEN_CYCLE: usize = 80;

pub struct Draft {
    steps: Vec<Move>,
    /// The grid after them.
    end: Grid,
    /// The longest come first.
    cycles: Vec<Cycle>,
}

#[derive(Clone, Copy)]
struct Cycle {
    is_even: bool,
    /// After how many moves its tiles lie closest to each other and to the blank.
    moment: usize,
}

impl Draft {
    /// The steps leave the blank at home.
    pub fn new(grid: &Grid, steps: Vec<Move>) -> Self {
        let steps = without_reversals(steps);
        let mut end = grid.clone();
        end.play(&steps);
        let mut cycles = end.cycles();
        cycles.sort_by_key(|cells| Reverse(cells.len()));
        let cycles =
            cycles.into_iter().map(|cells| Cycle::new(cells, end.blank(), &steps)).collect();
        Self { steps, end, cycles }
    }

    pub fn cycles(&self) -> usize {
        self.cycles.len()
    }

    pub fn is_better_than(&self, other: &Self) -> bool {
        self.cycles.is_empty() || self.likely_length() < other.likely_length()
    }

    fn likely_length(&self) -> usize {
        let cost = |cycle: &Cycle| {
            if cycle.is_even { COST_OF_AN_EVEN_CYCLE } else { COST_OF_AN_ODD_CYCLE }
        };
        let for_cycles: usize = self.cycles.iter().map(cost).sum();
        self.steps.len() + for_cycles + COST_OF_A_STEP * self.end.manhattan() as usize
    }

    /// The stretch in which to put right the cycle with that index. It asks for the others too.
    pub fn stretch_around(&self, index: usize, margin: usize) -> Stretch<'_> {
        let mut others = self.cycles.clone();
        let Cycle { is_even, moment } = others.remove(index);
        let partners =
            others.iter().filter(|other| is_even && other.is_even).map(|other| other.moment);
        let partner = partners.min_by_key(|other| other.abs_diff(moment)).unwrap_or(moment);
        let start = moment.min(partner).saturating_sub(margin);
        let end = self.steps.len().min(moment.max(partner) + margin);
        Stretch::new(&self.steps, start..end, self.left_over_after(end))
    }

    /// `None` if there are too many misplaced tiles to put right three at a time.
    pub fn finished_by_cycles(mut self) -> Option<Vec<Move>> {
        if let Some(&Cycle { moment, .. }) = self.cycles.first() {
            self.steps.splice(moment..moment, by_cycles(&self.left_over_after(moment))?);
        }
        Some(without_reversals(self.steps))
    }

    /// The grid that would have to be solved after that many moves, for the rest to end on the goal.
    fn left_over_after(&self, moves: usize) -> Grid {
        // For each cell, where the rest of the moves take its tile.
        let mut ends = Grid::solved(self.end.rows(), self.end.columns(), self.end.blank());
        ends.play(&Move::undone(&self.steps[moves..]));
        let starts = ends.inverse();
        let mut left_over = ends.clone();
        for place in ends.area().places() {
            left_over[place] = starts[self.end[ends[place]]];
        }
        left_over
    }
}

impl Cycle {
    /// The `steps` end with the blank in that place, and with the tile in each of the `cells` belonging in
    /// the next.
    fn new(mut cells: Vec<Place>, mut blank: Place, steps: &[Move]) -> Self {
        let mut costs = vec![cost_of(&cells, blank)];
        for step in steps.iter().rev() {
            let earlier_blank = blank.after(step.opposite());
            if let Some(slid) = cells.iter_mut().find(|cell| **cell == earlier_blank) {
                *slid = blank;
            }
            blank = earlier_blank;
            costs.push(cost_of(&cells, blank));
        }
        let moves_back = (0..costs.len()).min_by_key(|&moves_back| costs[moves_back]);
        Self {
            is_even: cells.len().is_multiple_of(2),
            moment: steps.len() - moves_back.unwrap_or(0),
        }
    }
}

/// The way round a cycle, and the blank's way there and back.
fn cost_of(cycle: &[Place], blank: Place) -> u32 {
    let homes = cycle.iter().cycle().skip(1);
    let way_round: u32 = cycle.iter().zip(homes).map(|(place, &home)| place.distance(home)).sum();
    way_round + 2 * cycle.iter().map(|place| place.distance(blank)).min().unwrap_or(0)
}
