//! How many boards a walk takes off its stack at a time.
//!
//! A wide row hides more waiting. But if its first board leads to a solution, the work on the others
//! is wasted. That matters more in a short walk, and is likelier the nearer that board is to the goal.

use super::Probe;
use super::row::MOST_ABREAST;

const LEAST_ABREAST: usize = 2;
/// Each row gives one sample, so narrow rows give more of them.
const MOST_ABREAST_FOR_SAMPLES: usize = 16;
/// A walk's usual width grows as the square root of its nodes.
const NODES_PER_SQUARED_WIDTH: u64 = 16;
const LEAST_USUAL_WIDTH: u64 = 24;
/// With this many moves left, a row has the usual width of its walk.
const USUAL_MOVES_LEFT: f32 = 42.0;

#[derive(Clone, Copy)]
pub struct RowWidth {
    usual: f32,
    most: usize,
}

impl RowWidth {
    pub fn for_walk(probe: &Probe) -> Self {
        let usual = (probe.expected_nodes / NODES_PER_SQUARED_WIDTH).isqrt().max(LEAST_USUAL_WIDTH);
        let most = if probe.samples.is_some() { MOST_ABREAST_FOR_SAMPLES } else { MOST_ABREAST };
        Self { usual: usual as f32, most }
    }

    /// The width of a row whose first board has that many moves left. It never rises as they fall.
    #[inline(always)]
    pub fn with(self, moves_left: u32) -> usize {
        let remoteness = moves_left as f32 / USUAL_MOVES_LEFT;
        let width = self.usual * remoteness * remoteness * remoteness;
        (width as usize).clamp(LEAST_ABREAST, self.most)
    }
}
