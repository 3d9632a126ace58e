//! The quick solutions that a long search takes as its upper bounds.

use slidebase_board::Move;
use slidebase_quick::{Effort, QuickSolver};
use slidebase_search::QuickRequest;

/// A beam that is one board wider takes about as long as this many more nodes of a search.
const NODES_PER_WIDTH: u64 = 300;

pub fn find(request: QuickRequest) -> Option<Vec<Move>> {
    let effort = Effort::widest_within(request.worth_nodes / NODES_PER_WIDTH);
    let solver = QuickSolver::new(request.goal.clone()).ok()?;
    let solver = solver.threads(request.threads.0).portable(request.portable);
    let solution = solver.solve(request.board, Some(effort), &request.budget).ok()??;
    Some(solution.steps)
}
