//! Every shortest solution: each is a path on which every move leads one nearer.

use std::collections::HashMap;

use slidebase::{Board, LookupError, Move, Solver};

/// A move that leads one nearer.
struct BestMove {
    step: Move,
    tiles: usize,
    next: Board,
}

fn best_moves(solver: &Solver, board: Board) -> Result<Vec<BestMove>, LookupError> {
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
fn checked_distance(solver: &Solver, board: Board) -> Result<Option<u8>, LookupError> {
    solver.distances()?;
    solver.distance(&board)
}

/// How many shortest solutions there are: 1 for the goal itself, and 0 if there is none.
pub fn count_solutions(solver: &Solver, board: Board) -> Result<u64, LookupError> {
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

/// Every shortest solution, one at a time, in the solver's order.
pub fn solutions<'t>(solver: &Solver<'t>, board: Board) -> Result<Solutions<'t>, LookupError> {
    let mut untried = Vec::new();
    if checked_distance(solver, board)?.is_some() {
        untried.push((Vec::new(), board));
    }
    Ok(Solutions { solver: *solver, untried })
}

/// The iterator that [`solutions`] returns.
#[derive(Clone, Debug)]
pub struct Solutions<'t> {
    solver: Solver<'t>,
    /// Beginnings of solutions with the boards they lead to, the next one last.
    untried: Vec<(Vec<Move>, Board)>,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, LookupError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (moves, board) = self.untried.pop()?;
            if board == self.solver.ranking().goal() {
                return Some(Ok(moves));
            }
            let best = match best_moves(&self.solver, board) {
                Ok(best) => best,
                Err(error) => return Some(Err(error)),
            };
            for BestMove { step, tiles, next } in best.into_iter().rev() {
                let mut longer = moves.clone();
                longer.extend(std::iter::repeat_n(step, tiles));
                self.untried.push((longer, next));
            }
        }
    }
}
