//! Making moves on many boards at once. It needs no table, and takes any size and goal.

use std::num::NonZeroUsize;

use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

use crate::arguments::{Blank, Dimensions, Spelling};
use crate::call::Keywords;
use crate::cells::{BoardArray, fill_from_rows, flat_integers};
use crate::progress::Listener;

/// An (N, 4) bool array: for each board, whether its blank can go u, d, l and r.
///
/// With several blanks, each has four columns, in reading order.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn legal_moves<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        boards.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let each = [puzzle.move_numbers(cells.size)];
    fill_from_rows!(call, cells, &each, cells.is_small(), |rows, out| puzzle
        .fill_legal_moves(rows, out))
}

/// Each board after its own move: 0, 1, 2 or 3 for u, d, l or r. An illegal move changes nothing.
///
/// The array has the shape and the type of `boards`.
#[pyfunction]
#[pyo3(signature = (boards, moves, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn after_moves<'py>(
    boards: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyAny>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        boards.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let reader = flat_integers(moves, "moves")?.readonly();
    let moves = reader.as_slice()?;
    let after = fill_from_rows!(call, cells, cells.board_shape(), cells.is_small(), |rows, out| {
        puzzle.fill_after_moves(rows, moves, out)
    } => Bound::into_any)?;
    cells.in_own_type(&after)
}

/// Each board after each of the moves of `legal_moves`, as (N, 4, cells) or (N, 4, rows, columns).
///
/// An illegal move changes nothing.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn neighbours<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyAny>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        boards.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let each = [&[puzzle.move_numbers(cells.size)], cells.board_shape()].concat();
    let after = fill_from_rows!(call, cells, &each, cells.is_small(), |rows, out| {
        puzzle.fill_neighbours(rows, out)
    } => Bound::into_any)?;
    cells.in_own_type(&after)
}

/// For each board, whether it meets the goal.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn are_solved<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        boards.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    fill_from_rows!(call, cells, &[], cells.is_small(), |rows, out| puzzle.fill_solved(rows, out))
}
