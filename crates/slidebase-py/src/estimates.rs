//! The heuristics, for many boards at once.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use numpy::PyArrayDyn;
use pyo3::prelude::*;

use crate::arguments::{Blank, CostList, Dimensions, Spelling, parse_name};
use crate::call::Keywords;
use crate::cells::{BoardArray, fill_from_rows};
use crate::progress::Listener;

/// Each board's value of "zero", "misplaced", "manhattan" or "linear-conflicts", as int32.
///
/// The last is Manhattan distance with the conflicts added. An unsolvable board has a value too.
#[pyfunction]
#[pyo3(signature = (boards, heuristic="manhattan", goal=None, *, size=None, blank=None, metric="stm", costs=None, threads=None, progress=None))]
pub fn estimates<'py>(
    boards: &Bound<'py, PyAny>,
    heuristic: &str,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let keywords = Keywords { goal, size, blank, metric, costs, ..Keywords::DEFAULT };
    let call = keywords.batch(boards.py(), threads, progress)?;
    let heuristic = parse_name(heuristic)?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    fill_from_rows!(call, cells, &[], cells.is_small(), |rows, out| puzzle
        .fill_estimates(rows, heuristic, out))
}

/// Each board's value in the pattern tables, as int32. An unsolvable board gets -1.
///
/// It takes up to 25 cells. The tables are the built ones, or else small ones that are made in memory.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, threads=None, progress=None, tables=None))]
pub fn pattern_estimates<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let keywords = Keywords { goal, size, blank, tables, ..Keywords::DEFAULT };
    let call = keywords.batch(boards.py(), threads, progress)?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    // Even one board may wait for the tables.
    let is_brief = false;
    fill_from_rows!(call, cells, &[], is_brief, |rows, out| puzzle
        .fill_pattern_estimates(rows, out))
}

/// Each board's `lower_bound`, as int32. An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, threads=None, progress=None))]
pub fn lower_bounds<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let keywords = Keywords { goal, size, blank, metric, costs, ..Keywords::DEFAULT };
    let call = keywords.batch(boards.py(), threads, progress)?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    fill_from_rows!(call, cells, &[], cells.is_small(), |rows, out| puzzle
        .fill_lower_bounds(rows, out))
}
