//! Knowing when a proof is out of reach, for a search that has no pattern tables.
//!
//! The rounds so far foretell the cost of any later one, and a quick solution says how late the last
//! one can be. The distance may be well below that length, so a proof is given up only if even a
//! round far short of it would overrun the budget.

use std::time::Duration;

use slidebase_board::{Board, Size};
use slidebase_cpu::Meter;
use slidebase_quick::is_searched_whole;

use crate::forecast::Forecast;
use crate::upper_bound::UpperBound;

/// With a time limit this long, a board that is out of reach without the large pattern tables has
/// them built in memory. That takes two cores most of this time.
pub const TIME_FOR_LARGE_TABLES: Duration = Duration::from_secs(30);
/// The rounds before one of this size take about as long as a closer look, or as building small
/// tables. They also show the growth well.
pub const LONG_ROUND: u64 = 8_000_000;

/// A node costs time in proportion to the board's longer side, so these figures are divided by it.
const DEFAULT_NODES_TIMES_SIDE: u64 = 5_000_000_000;
/// More than one thread can do.
const NODES_A_SECOND_TIMES_SIDE: f64 = 250e6;
/// A board that is no further than this may well be proved in less time than a quick solution takes.
const NEAR: u32 = 64;
/// A board that is too large for one beam is never given up while its bound is below this.
const FAR: u32 = 150;

/// Whether every board of this size is proved under the default budget, even with no files.
pub fn is_always_in_reach(size: Size) -> bool {
    size.cells() <= Board::MAX_CELLS || size == Size::FIFTEEN_PUZZLE
}

/// The limit on any other size, where the budget sets none.
pub fn default_nodes(size: Size) -> u64 {
    DEFAULT_NODES_TIMES_SIDE / longer_side(size) as u64
}

fn longer_side(size: Size) -> u32 {
    size.narrow().rows() as u32
}

/// What one board's search can afford.
pub struct Reach {
    size: Size,
    nodes: f64,
}

/// How far that search has come.
#[derive(Clone, Copy)]
pub struct NextRound {
    pub bound: u32,
    /// It takes at least this many.
    pub least_nodes: u64,
    pub expected_nodes: u64,
    pub forecast: Forecast,
}

impl Reach {
    /// That of the default budget.
    pub fn usual(size: Size) -> Self {
        Self { size, nodes: default_nodes(size) as f64 }
    }

    /// A small budget soon ends a search by itself, so this is never less than the usual one.
    pub fn within(meter: &Meter, size: Size) -> Self {
        let budget = meter.budget();
        let rate = NODES_A_SECOND_TIMES_SIDE / f64::from(longer_side(size));
        let in_time = |time: Duration| time.as_secs_f64() * rate * meter.threads().count() as f64;
        let by_time = budget.time_limit().map_or(f64::INFINITY, in_time);
        let by_nodes = budget.node_limit().map_or(f64::INFINITY, |nodes| nodes as f64);
        Self { size, nodes: by_time.min(by_nodes).max(default_nodes(size) as f64) }
    }

    /// Whether a proof is plainly out of reach. It finds what solutions it needs to tell.
    pub fn rules_out(&self, next: NextRound, best: &mut UpperBound) -> bool {
        let is_long = next.expected_nodes >= LONG_ROUND;
        if next.bound <= NEAR && !is_long {
            return false;
        }
        if !is_searched_whole(self.size) && !self.is_shuffled(next.bound) {
            return self.rules_out_trail(next, best);
        }
        best.ensure();
        // With no solution, the board is both shuffled and huge.
        let Some(length) = best.length() else { return true };

        // On boards that can be proved, quick solutions have been seen to waste under half as much.
        let usual_waste = 2 * longer_side(self.size);
        if self.overruns(next, length.saturating_sub(usual_waste)) {
            return true;
        }
        let close_waste = longer_side(self.size) / 2;
        if !is_long || !self.overruns(next, length.saturating_sub(close_waste)) {
            return false;
        }
        best.look_closer();
        self.overruns(next, best.length().unwrap_or(length).saturating_sub(close_waste))
    }

    fn is_shuffled(&self, bound: u32) -> bool {
        bound >= FAR.max(2 * self.size.cells() as u32)
    }

    /// Whether a large, lightly scrambled board is out of reach. Its distance is taken to be halfway
    /// from the bound to its quick solution. A solution that is twice as long as the bound may have
    /// lost the scramble's trail, so it is not trusted.
    fn rules_out_trail(&self, next: NextRound, best: &mut UpperBound) -> bool {
        if next.bound < FAR {
            return false;
        }
        best.ensure();
        let followed = best.length().filter(|&length| length < 2 * next.bound);
        followed.is_some_and(|length| self.overruns(next, next.bound.midpoint(length)))
    }

    /// Whether the budget would end before a search came to the round of `distance` moves.
    fn overruns(&self, next: NextRound, distance: u32) -> bool {
        let Some(moves) = distance.checked_sub(next.bound + 2) else { return false };
        next.forecast.least_nodes_after(moves / 2, next.least_nodes) > self.nodes
    }
}
