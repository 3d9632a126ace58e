//! The functions that take or give single boards. Their doc comments are Python's docstrings.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase::{Move, Order, Ranking};
use slidebase_explore::{self as explore, Hint, Sampler};

use crate::arguments::{Distances, Size, Spelling, rows};
use crate::errors::bad_value;
use crate::puzzle::{Puzzle, look_up};

pub fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

/// The blank's moves in the first shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, order="udlr", tables=None))]
pub fn solve(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
    order: &str,
    tables: Option<PathBuf>,
) -> PyResult<Option<String>> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    let order: Order = order.parse().map_err(bad_value)?;
    let solution = look_up(goal, tables, |solver| solver.with_order(order).solve(&board))?;
    Ok(solution.as_deref().map(letters))
}

/// The least number of moves, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, tables=None))]
pub fn distance(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
    tables: Option<PathBuf>,
) -> PyResult<Option<u8>> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    look_up(goal, tables, |solver| solver.distance(&board))
}

/// Each legal move with the distance after it, best first, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, tables=None))]
pub fn hints(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
    tables: Option<PathBuf>,
) -> PyResult<Option<Vec<(char, u8)>>> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    let hints = look_up(goal, tables, |solver| explore::hints(&solver, board))?;
    let pair = |hint: &Hint| (hint.step.letter(), hint.distance);
    Ok(hints.map(|hints| hints.iter().map(pair).collect()))
}

/// Every shortest solution, in order. An unsolvable board has none.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, order="udlr", tables=None))]
pub fn solutions(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
    order: &str,
    tables: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    let order: Order = order.parse().map_err(bad_value)?;
    look_up(goal, tables, |solver| {
        let all = explore::solutions(&solver.with_order(order), board)?;
        all.map(|moves| Ok(letters(&moves?))).collect()
    })
}

/// How many shortest solutions there are.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, tables=None))]
pub fn count_solutions(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
    tables: Option<PathBuf>,
) -> PyResult<u64> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    look_up(goal, tables, |solver| explore::count_solutions(&solver, board))
}

/// Distinct solvable boards, uniformly drawn. A seed gives what it gives on the command line.
///
/// `distance` is a number, a pair with both ends included, or a range.
#[pyfunction]
#[pyo3(signature = (count=1, *, distance=None, seed=None, goal=None, size=None, tables=None))]
pub fn random_boards(
    py: Python<'_>,
    count: usize,
    distance: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Size>,
    tables: Option<PathBuf>,
) -> PyResult<Vec<Bound<'_, PyTuple>>> {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let boards = look_up(Puzzle::new(goal, size)?.goal(), tables, |solver| {
        let sampler = Sampler::new(&solver, distance.map(|distance| distance.0), seed)?;
        Ok(sampler.exactly(count).map(Vec::from_iter))
    })?;
    boards.map_err(bad_value)?.into_iter().map(|board| rows(py, board)).collect()
}

/// The board's index in the goal's table, or None if it is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
pub fn rank(
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Size>,
) -> PyResult<Option<usize>> {
    let (board, goal) = Puzzle::new(goal, size)?.read(&board)?;
    Ranking::new(goal).rank(&board).map_err(bad_value)
}

/// The board at an index of the goal's table.
#[pyfunction]
#[pyo3(signature = (index, goal=None, *, size=None))]
pub fn unrank(
    py: Python<'_>,
    index: isize,
    goal: Option<Spelling>,
    size: Option<Size>,
) -> PyResult<Bound<'_, PyTuple>> {
    let goal = Puzzle::new(goal, size)?.goal();
    let board = usize::try_from(index).ok().and_then(|index| Ranking::new(goal).unrank(index));
    let last = goal.shape().boards() - 1;
    rows(py, board.ok_or_else(|| PyIndexError::new_err(format!("indices go from 0 to {last}")))?)
}
