//! Every shortest solution: each is a path on which every move leads one nearer.

use std::collections::HashMap;

use slidebase::{Board, LookupError, Move, Solver};

use crate::{Hint, hints};

/// The first moves of a board's shortest solutions. The board must not be the goal.
fn best_moves(solver: &Solver, board: Board) -> Result<Vec<Hint>, LookupError> {
    let mut hints = hints(solver, board)?.unwrap_or_default();
    let best = hints.first().map(|hint| hint.distance);
    hints.retain(|hint| Some(hint.distance) == best);
    Ok(hints)
}

/// How many shortest solutions there are: 1 for the goal itself, and 0 if there is none.
pub fn count_solutions(solver: &Solver, board: Board) -> Result<u64, LookupError> {
    let Some(distance) = solver.distance(&board)? else { return Ok(0) };
    let mut paths_to = HashMap::from([(board, 1)]);
    for _ in 0..distance {
        for (board, paths) in std::mem::take(&mut paths_to) {
            for hint in best_moves(solver, board)? {
                *paths_to.entry(hint.board).or_default() += paths;
            }
        }
    }
    Ok(paths_to.into_values().sum())
}

/// Every shortest solution, one at a time, in the solver's order.
pub fn solutions<'t>(solver: &Solver<'t>, board: Board) -> Result<Solutions<'t>, LookupError> {
    let distance = solver.distance(&board)?;
    let untried = distance.map(|_| (Vec::new(), board)).into_iter().collect();
    Ok(Solutions { solver: *solver, len: distance.unwrap_or(0).into(), untried })
}

/// The iterator that [`solutions`] returns.
#[derive(Clone, Debug)]
pub struct Solutions<'t> {
    solver: Solver<'t>,
    len: usize,
    /// Beginnings of solutions with the boards they lead to, the next one last.
    untried: Vec<(Vec<Move>, Board)>,
}

impl Iterator for Solutions<'_> {
    type Item = Result<Vec<Move>, LookupError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (moves, board) = self.untried.pop()?;
            if moves.len() == self.len {
                return Some(Ok(moves));
            }
            let extend = |hint: &Hint| ([&moves[..], &[hint.step]].concat(), hint.board);
            match best_moves(&self.solver, board) {
                Ok(best) => self.untried.extend(best.iter().rev().map(extend)),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
