//! Many boards at once. Each function uses every core, lets other threads run, and stops on Ctrl-C.

use std::path::PathBuf;

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use slidebase_puzzle::{Engine, Rows};

use crate::arguments::{Dimensions, Seconds, Spelling};
use crate::call::{Call, Keywords};
use crate::cells::{Cells, integers, with_cells, zeros};
use crate::errors::{bad_value, raise};
use crate::solutions::Solutions;

/// This many lookups end before anyone could press a key.
const BRIEF: usize = 200_000;

/// The distance of each board in an (N, cells) or (N, rows, columns) integer array, as int16.
///
/// An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, metric="stm", time_limit=None, tables=None))]
pub fn distances<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i16>>> {
    let call =
        Keywords { goal, size, tables, metric, time_limit, ..Keywords::USUAL }.call(boards.py())?;
    let (cells, engine, is_brief) = prepare(&call, boards)?;
    let (answers, size) = (zeros(call.py, &[cells.count])?, cells.size);
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |all| call
        .wait_unless(is_brief, || engine.fill_distances(Rows::new(size, all), out)))?;
    Ok(answers)
}

/// An (N, 4) bool array: for each board, whether a shortest solution starts with u, d, l and r.
///
/// A solved board and an unsolvable one have no such move.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, metric="stm", time_limit=None, tables=None))]
pub fn best_moves<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let call =
        Keywords { goal, size, tables, metric, time_limit, ..Keywords::USUAL }.call(boards.py())?;
    let (cells, engine, is_brief) = prepare(&call, boards)?;
    let (answers, size) = (zeros(call.py, &[cells.count, 4])?, cells.size);
    let mut writer = answers.readwrite();
    let (out, _) = writer.as_slice_mut()?.as_chunks_mut();
    with_cells!(cells, |all| call
        .wait_unless(is_brief, || engine.fill_best_moves(Rows::new(size, all), out)))?;
    Ok(answers)
}

/// A sequence of what `solve` gives for each board.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, order="udlr", metric="stm", time_limit=None, tables=None))]
pub fn solve_many(
    boards: &Bound<'_, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    order: &str,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Solutions> {
    let call = Keywords { goal, size, tables, metric, order, time_limit }.call(boards.py())?;
    let (cells, engine, is_brief) = prepare(&call, boards)?;
    let size = cells.size;
    with_cells!(cells, |all| call.wait_unless(is_brief, || engine.solve_rows(Rows::new(size, all))))
        .map(Solutions)
}

/// Each board's index in the goal's table, as int64. An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None))]
pub fn ranks<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let call = Keywords { goal, size, ..Keywords::USUAL }.call(boards.py())?;
    let (cells, puzzle) = (Cells::of(boards, &call.puzzle)?, &call.puzzle);
    let (answers, size) = (zeros(call.py, &[cells.count])?, cells.size);
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |all| call
        .wait_unless(out.len() <= BRIEF, || puzzle.fill_ranks(size, all, out)))?;
    Ok(answers)
}

/// The board at each index of the goal's table, as an (N, cells) uint8 array.
#[pyfunction]
#[pyo3(signature = (indices, goal=None, *, size=None))]
pub fn unranks<'py>(
    indices: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let call = Keywords { goal, size, ..Keywords::USUAL }.call(indices.py())?;
    let (indices, puzzle) = (integers(indices, "indices")?, &call.puzzle);
    let [count] = *indices.shape() else {
        return Err(bad_value("give the indices as a flat array"));
    };
    let wide = call.py.import("numpy")?.call_method1("asarray", (indices, "i8"))?;
    let reader = wide.cast_into::<PyArrayDyn<i64>>()?.readonly();
    let cells = puzzle.unrank(0).map_err(raise)?.size().cells();
    let boards = zeros(call.py, &[count, cells])?;
    let mut writer = boards.readwrite();
    let (indices, out) = (reader.as_slice()?, writer.as_slice_mut()?);
    call.wait_unless(count <= BRIEF, || puzzle.fill_unranked(indices, out))?;
    Ok(boards)
}

/// Also says whether the work will be brief.
fn prepare<'c, 'py>(
    call: &'c Call,
    boards: &Bound<'py, PyAny>,
) -> PyResult<(Cells<'py>, Engine<'c>, bool)> {
    let cells = Cells::of(boards, &call.puzzle)?;
    let engine = call.outcome(call.puzzle.engine(cells.size))?;
    let is_brief = !engine.searches() && cells.count <= BRIEF;
    Ok((cells, engine, is_brief))
}
