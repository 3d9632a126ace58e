//! Many boards at once. Each function uses every core, lets other threads run, and stops on Ctrl-C.

use std::path::PathBuf;

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use slidebase_puzzle::{Engine, Notation, Position, Rows};

use crate::arguments::{Blank, CostList, Dimensions, EffortLevel, Seconds, Spelling};
use crate::call::{Call, Keywords};
use crate::cells::{BoardArray, integers, with_cells, zeros};
use crate::errors::{bad_value, raise};
use crate::quick::PyQuickSolution;
use crate::solutions::PySolutions;

/// This many lookups end before anyone could press a key.
const BRIEF: usize = 200_000;

/// The distance of each board in an (N, cells) or (N, rows, columns) integer array, as int16.
///
/// An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn distances<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i16>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(boards.py())?;
    let ArrayJob { cells, engine, is_brief } = ArrayJob::new(&call, boards)?;
    let answers = zeros(call.py, &[cells.count])?;
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || engine.fill_distances(rows, out))
    })?;
    Ok(answers)
}

/// An (N, 4) bool array: for each board, whether a shortest solution starts with u, d, l and r.
///
/// A solved board and an unsolvable one have no such move.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn best_moves<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(boards.py())?;
    let ArrayJob { cells, engine, is_brief } = ArrayJob::new(&call, boards)?;
    let answers = zeros(call.py, &[cells.count, 4])?;
    let mut writer = answers.readwrite();
    let (out, _) = writer.as_slice_mut()?.as_chunks_mut();
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || engine.fill_best_moves(rows, out))
    })?;
    Ok(answers)
}

/// A sequence of what `solve` gives for each board.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, order="udlr", metric="stm", costs=None, time_limit=None, tables=None))]
pub fn solve_many(
    boards: &Bound<'_, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    order: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<PySolutions> {
    let call = Keywords {
        goal,
        size,
        blank,
        tables,
        metric,
        costs,
        order,
        time_limit,
        ..Keywords::DEFAULT
    }
    .call(boards.py())?;
    let ArrayJob { cells, engine, is_brief } = ArrayJob::new(&call, boards)?;
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || engine.solve_rows(rows))
    })
    .map(PySolutions)
}

/// A list of what `solve_quick` gives for each board.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, effort=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn solve_quick_many(
    boards: &Bound<'_, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    effort: Option<EffortLevel>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Vec<Option<PyQuickSolution>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(boards.py())?;
    let ArrayJob { cells, engine, is_brief } = ArrayJob::new(&call, boards)?;
    let effort = effort.map(Into::into);
    let solve = |board: &Position| {
        let Some(solution) = engine.solve_quick(board, effort)? else { return Ok(None) };
        Ok(Some(PyQuickSolution::new(Notation::Blank.spell(board, &solution.steps), &solution)))
    };
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || engine.map_rows(rows, solve))
    })
}

/// Each board's `lower_bound`, as int32. An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None))]
pub fn lower_bounds<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let call =
        Keywords { goal, size, blank, metric, costs, ..Keywords::DEFAULT }.call(boards.py())?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let is_brief = cells.count * cells.size.cells() <= BRIEF;
    let answers = zeros(call.py, &[cells.count])?;
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || puzzle.fill_lower_bounds(rows, out))
    })?;
    Ok(answers)
}

/// An (N, 2) int32 array: a lower and an upper bound on each board's distance.
///
/// They are equal where the distance was found in time. An unsolvable board gets -1 twice.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, tables=None))]
pub fn distance_bounds<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .call(boards.py())?;
    let ArrayJob { cells, engine, is_brief } = ArrayJob::new(&call, boards)?;
    let answers = zeros(call.py, &[cells.count, 2])?;
    let mut writer = answers.readwrite();
    let (out, _) = writer.as_slice_mut()?.as_chunks_mut();
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run(is_brief, || engine.fill_distance_bounds(rows, out))
    })?;
    Ok(answers)
}

/// Each board's index in the goal's table, as int64. An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None))]
pub fn ranks<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.call(boards.py())?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let size = cells.size;
    let is_brief = cells.count <= BRIEF;
    let answers = zeros(call.py, &[cells.count])?;
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |tiles| call.run(is_brief, || puzzle.fill_ranks(size, tiles, out)))?;
    Ok(answers)
}

/// The board at each index of the goal's table, as an (N, cells) uint8 array.
#[pyfunction]
#[pyo3(signature = (indices, goal=None, *, size=None, blank=None))]
pub fn unranks<'py>(
    indices: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.call(indices.py())?;
    let indices = integers(indices, "indices")?;
    let puzzle = &call.puzzle;
    let [count] = *indices.shape() else {
        return Err(bad_value("give the indices as a flat array"));
    };
    let wide = call.py.import("numpy")?.call_method1("asarray", (indices, "i8"))?;
    let reader = wide.cast_into::<PyArrayDyn<i64>>()?.readonly();
    let cells = puzzle.unrank(0).map_err(raise)?.size().cells();
    let boards = zeros(call.py, &[count, cells])?;
    let mut writer = boards.readwrite();
    let indices = reader.as_slice()?;
    let out = writer.as_slice_mut()?;
    call.run(count <= BRIEF, || puzzle.fill_unranked(indices, out))?;
    Ok(boards)
}

struct ArrayJob<'call, 'py> {
    cells: BoardArray<'py>,
    engine: Engine<'call>,
    is_brief: bool,
}

impl<'call, 'py> ArrayJob<'call, 'py> {
    fn new(call: &'call Call, boards: &Bound<'py, PyAny>) -> PyResult<Self> {
        let cells = BoardArray::of(boards, &call.puzzle)?;
        let engine = call.or_raise(call.puzzle.engine(cells.size))?;
        let is_brief = !engine.searches() && cells.count <= BRIEF;
        Ok(Self { cells, engine, is_brief })
    }
}
