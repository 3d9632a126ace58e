//! How a search gets an upper bound from a solver that is built on top of it.

use slidebase_board::{Move, Position};
use slidebase_cpu::Threads;

use crate::Budget;

/// Returns the blank's steps from the board to the goal, or `None` if it was cancelled.
#[doc(hidden)]
pub type QuickFinder = fn(QuickRequest) -> Option<Vec<Move>>;

#[doc(hidden)]
#[derive(Debug)]
pub struct QuickRequest<'a> {
    pub board: &'a Position,
    pub goal: &'a Position,
    /// It should take about as long as a search takes for this many nodes.
    pub worth_nodes: u64,
    pub threads: Threads,
    pub portable: bool,
    pub budget: Budget,
}

/// The least quick solution takes about as long as this many nodes.
pub const WORTH_A_QUICK_SOLUTION: u64 = 100_000;

/// The nodes' worth of time to spend on one, before an iteration of `expected_nodes`. Unless it can
/// settle the question and so save that iteration, it is only for those who watch.
pub fn worth_of_quick_solution(expected_nodes: u64, can_settle: bool) -> u64 {
    expected_nodes / if can_settle { 8 } else { 100 }
}
