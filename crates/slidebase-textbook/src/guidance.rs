//! Where a search gets its `h`, and how it makes an `f` of that.

use slidebase_board::{Estimator, Heuristic, Metric, Position, Scoring};

use crate::problem::{Child, Problem};
use crate::tiles::PackedTiles;

/// An `f` is a whole number of thousandths, so that ties are exact whatever the weight.
pub const UNIT: i64 = 1000;

/// A heuristic, as a search asks it.
pub trait SearchHeuristic<T> {
    /// How many of its values make one move.
    const PER_MOVE: i64;

    fn h(&mut self, tiles: &T) -> i32;

    /// The same for a child, whose parent has `parent_h`.
    fn child_h(&mut self, child: &Child<T>, _parent_h: i32) -> i32 {
        self.h(&child.tiles)
    }
}

/// What `g` and `h` are multiplied by in an `f`.
#[derive(Clone, Copy)]
pub struct Weighting {
    pub g_weight: i64,
    pub h_weight: i64,
}

impl Weighting {
    #[inline]
    pub fn f(self, g: u64, h: i32) -> i64 {
        self.g_weight * g as i64 + self.h_weight * i64::from(h)
    }
}

/// One of the textbook heuristics.
pub struct BuiltIn<'a> {
    estimator: &'a Estimator,
    heuristic: Heuristic,
    /// A move changes Manhattan distance only by the tile that slid, so the others need no look.
    goes_by_changes: bool,
}

impl<'a> BuiltIn<'a> {
    pub fn new(estimator: &'a Estimator, heuristic: Heuristic, scoring: &Scoring) -> Self {
        let slides_one_tile = scoring.metric() == Metric::SingleTile;
        let goes_by_changes = heuristic == Heuristic::Manhattan && slides_one_tile;
        Self { estimator, heuristic, goes_by_changes }
    }
}

impl<T: PackedTiles> SearchHeuristic<T> for BuiltIn<'_> {
    const PER_MOVE: i64 = 1;

    fn h(&mut self, tiles: &T) -> i32 {
        self.estimator.value_by(self.heuristic, |cell| tiles.tile(cell)) as i32
    }

    #[inline(always)]
    fn child_h(&mut self, child: &Child<T>, parent_h: i32) -> i32 {
        if !self.goes_by_changes {
            return self.h(&child.tiles);
        }
        let way_home = |cell: u8| self.estimator.way_home(child.tile, cell.into()) as i32;
        parent_h - way_home(child.route.tile_cell) + way_home(child.route.blank)
    }
}

/// A caller's own heuristic, whose values need not be whole.
pub struct OwnHeuristic<'a, F> {
    pub problem: &'a Problem,
    pub function: F,
}

impl<T: PackedTiles, F: FnMut(&Position) -> f64> SearchHeuristic<T> for OwnHeuristic<'_, F> {
    const PER_MOVE: i64 = UNIT;

    fn h(&mut self, tiles: &T) -> i32 {
        ((self.function)(&self.problem.position(tiles)) * UNIT as f64).round() as i32
    }
}
