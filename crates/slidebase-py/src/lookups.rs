//! The functions that answer about one board. Their doc comments are Python's docstrings.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_puzzle::Hint;

use crate::arguments::{Blank, CostList, Dimensions, Seconds, Spelling, WrittenMoves, rows};
use crate::call::Keywords;
use crate::errors::raise;

/// The moves of the first shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, order="udlr", notation="blank", metric="stm", costs=None, time_limit=None, tables=None))]
pub fn solve(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    order: &str,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Option<String>> {
    let call = Keywords { goal, size, blank, tables, metric, costs, order, time_limit, notation }
        .call(py)?;
    let board = call.read(&board)?;
    let solution = call.ask(&board, |engine| engine.solution(&board))?;
    Ok(solution.map(|steps| call.notation.spell(&board, &steps)))
}

/// The least number of moves, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn distance(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Option<u32>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(py)?;
    let board = call.read(&board)?;
    call.ask(&board, |engine| engine.distance(&board))
}

/// Each legal move with the distance after it, best first, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, notation="blank", metric="stm", costs=None, time_limit=None, tables=None))]
pub fn hints(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Option<Vec<(String, u32)>>> {
    let call = Keywords {
        goal,
        size,
        blank,
        tables,
        metric,
        costs,
        time_limit,
        notation,
        ..Keywords::DEFAULT
    }
    .call(py)?;
    let board = call.read(&board)?;
    let pair = |hint: &Hint| (call.notation.spell(&board, &hint.steps()), hint.distance);
    let hints = call.ask(&board, |engine| engine.hints(&board))?;
    Ok(hints.map(|hints| hints.iter().map(pair).collect()))
}

/// Every shortest solution, in order. An unsolvable board has none.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, order="udlr", notation="blank", metric="stm", costs=None, time_limit=None, tables=None))]
pub fn solutions(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    order: &str,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    let call = Keywords { goal, size, blank, tables, metric, costs, order, time_limit, notation }
        .call(py)?;
    let board = call.read(&board)?;
    let all = call.ask(&board, |engine| engine.solutions(&board))?;
    Ok(all.iter().map(|steps| call.notation.spell(&board, steps)).collect())
}

/// How many shortest solutions there are.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn count_solutions(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<u64> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(py)?;
    let board = call.read(&board)?;
    let (count, _distance) = call.ask(&board, |engine| engine.count_solutions(&board))?;
    Ok(count)
}

/// Whether a board of any size can reach the goal. It needs no table.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None))]
pub fn is_solvable(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
) -> PyResult<bool> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.call(py)?;
    Ok(call.puzzle.is_solvable(&call.read(&board)?))
}

/// A length that no solution is below, or None if the board is unsolvable.
///
/// It rests on the Manhattan distance with linear conflicts, and comes at once at any size.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, metric="stm", costs=None))]
pub fn lower_bound(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
) -> PyResult<Option<u32>> {
    let call = Keywords { goal, size, blank, metric, costs, ..Keywords::DEFAULT }.call(py)?;
    let board = call.read(&board)?;
    let estimates = call.puzzle.estimates(&board).map_err(raise)?;
    Ok(call.puzzle.is_solvable(&board).then_some(estimates.lower_bound()))
}

/// The board after the moves, at any size. With None for a board, they start from the goal.
#[pyfunction]
#[pyo3(signature = (board, moves, *, notation="blank", goal=None, size=None, blank=None, metric="stm", costs=None))]
pub fn apply<'py>(
    py: Python<'py>,
    board: Option<Spelling>,
    moves: WrittenMoves,
    notation: &str,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
) -> PyResult<Bound<'py, PyTuple>> {
    let call =
        Keywords { goal, size, blank, metric, costs, notation, ..Keywords::DEFAULT }.call(py)?;
    let start = match board {
        Some(board) => call.read(&board)?,
        None => call.puzzle.goal(),
    };
    let (end, _steps) = call.puzzle.apply(&start, &moves.0, call.notation).map_err(raise)?;
    rows(py, &end)
}

/// The board's index in the goal's table, or None if it is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None))]
pub fn rank(
    py: Python<'_>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
) -> PyResult<Option<usize>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.call(py)?;
    call.puzzle.rank(&call.read(&board)?).map_err(raise)
}

/// The board at an index of the goal's table.
#[pyfunction]
#[pyo3(signature = (index, goal=None, *, size=None, blank=None))]
pub fn unrank(
    py: Python<'_>,
    index: i64,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
) -> PyResult<Bound<'_, PyTuple>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.call(py)?;
    rows(py, &call.puzzle.unrank(index).map_err(raise)?)
}
