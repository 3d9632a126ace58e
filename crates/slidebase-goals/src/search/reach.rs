//! Knowing when a proof is out of reach. This judgement can cost a proof, but never makes an answer wrong.

use slidebase_board::Size;
use slidebase_cpu::Meter;

use super::pace::{Pace, TELLING_NODES};
use crate::variant::Variant;

/// A node costs time in proportion to the cells, so these figures are divided by those.
const DEFAULT_NODES_TIMES_CELLS: u64 = 2_000_000_000;
const NODES_A_SECOND_TIMES_CELLS: f64 = 300e6;
/// Each rung of larger tables is trusted to save no more than this factor.
const MOST_GAIN_OF_A_RUNG: f64 = 100.0;
/// A board that is no further than so many moves may well be proved, however long its short solution is.
const NEAR: u64 = 64;
/// Such a board gets this many times the nodes before it is judged.
const PATIENCE_WHEN_NEAR: u64 = 10;

/// The limit where the budget sets none, and a search may not finish.
pub fn default_nodes(size: Size) -> u64 {
    DEFAULT_NODES_TIMES_CELLS / size.cells() as u64
}

/// How far a search has come.
pub struct Prospect<'a> {
    pub variant: &'a Variant,
    pub lower: u32,
    /// Of the round under way.
    pub round_nodes: u64,
    pub rungs_above: usize,
}

impl Prospect<'_> {
    /// Whether the round is long enough to judge by.
    pub fn is_telling(&self) -> bool {
        let is_near = u64::from(self.lower) <= NEAR * self.variant.mean_cost;
        self.round_nodes >= TELLING_NODES * if is_near { PATIENCE_WHEN_NEAR } else { 1 }
    }

    /// A short solution may be far longer than the shortest. So this holds only if even a round that goes
    /// a third of the way from the bound to that `length` would overrun the budget.
    pub fn overruns(&self, length: u64, pace: &Pace, meter: &Meter) -> bool {
        let size = self.variant.size();
        let ahead = length.saturating_sub(self.lower.into()) / 3;
        let needed = self.round_nodes as f64 * pace.growth(ahead, ahead / self.variant.mean_cost);
        let seconds = meter.time_left().map_or(0.0, |time| time.as_secs_f64());
        let in_time = seconds * NODES_A_SECOND_TIMES_CELLS / size.cells() as f64;
        let in_nodes = meter.budget().node_limit().unwrap_or(0).max(default_nodes(size));
        needed > in_time.max(in_nodes as f64) * MOST_GAIN_OF_A_RUNG.powi(self.rungs_above as i32)
    }
}
