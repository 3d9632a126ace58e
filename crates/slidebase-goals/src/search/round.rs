//! One round of IDA*: every path whose cost and estimate together stay within a bound.

use slidebase_board::Steps;

use super::visited::Visited;

/// A round that can pause, so that its budget can be looked at.
pub trait GoalRound {
    /// Tries about so many moves, or as many as are left, and returns how many it did.
    fn advance(&mut self, nodes: u64, visited: &mut Visited) -> u64;

    /// What it found, once it is over.
    fn end(&mut self) -> Option<RoundEnd>;
}

pub struct RoundEnd {
    /// The first shortest solution, if one is within the bound.
    pub best: Option<Steps>,
    /// The least length that the paths which were cut off could have.
    pub beyond: u32,
}
