//! Every shortest solution: each is a path on which every move leads one nearer.

use std::collections::HashMap;

use slidebase::{Board, Move, Solver, TableError};

/// A move that leads one nearer.
struct BestMove {
    step: Move,
    tiles: usize,
    next: Board,
}

fn best_moves(solver: &Solver, board: Board) -> Result<Vec<BestMove>, TableError> {
    let distance = solver.distance(&board)?;
    let mut best = Vec::new();
    for step in solver.order().moves() {
        let slides = std::iter::successors(board.after(step), |next| next.after(step));
        for (tiles, next) in (1..=solver.metric().reach()).zip(slides) {
            if solver.distance(&next)? < distance {
                best.push(BestMove { step, tiles, next });
            }
        }
    }
    Ok(best)
}

/// These questions read so many entries that the whole table's checksum is checked first.
fn checked_distance(solver: &Solver, board: Board) -> Result<Option<u8>, TableError> {
    solver.distances()?;
    solver.distance(&board)
}

/// How many shortest solutions there are: 1 for the goal itself, and 0 if there is none.
pub fn count_solutions(solver: &Solver, board: Board) -> Result<u64, TableError> {
    let Some(distance) = checked_distance(solver, board)? else { return Ok(0) };
    let mut paths_to = HashMap::from([(board, 1)]);
    for _ in 0..distance {
        for (board, paths) in std::mem::take(&mut paths_to) {
            for BestMove { next, .. } in best_moves(solver, board)? {
                *paths_to.entry(next).or_default() += paths;
            }
        }
    }
    Ok(paths_to.into_values().sum())
}

/// Every shortest solution, in the solver's order.
pub fn solutions(solver: &Solver, board: Board) -> Result<Vec<Vec<Move>>, TableError> {
    let mut solutions = Vec::new();
    // Beginnings of solutions with the boards they lead to, the next one last.
    let mut untried = Vec::new();
    if checked_distance(solver, board)?.is_some() {
        untried.push((Vec::new(), board));
    }
    while let Some((moves, board)) = untried.pop() {
        if board == solver.ranking().goal() {
            solutions.push(moves);
            continue;
        }
        for BestMove { step, tiles, next } in best_moves(solver, board)?.into_iter().rev() {
            let mut longer = moves.clone();
            longer.extend(std::iter::repeat_n(step, tiles));
            untried.push((longer, next));
        }
    }
    Ok(solutions)
}
