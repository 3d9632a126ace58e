//! Many boards at once. Each function uses every core, lets other threads run, and stops on Ctrl-C.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use slidebase_puzzle::{Notation, Position, Rows};

use crate::arguments::{Blank, CostList, Dimensions, EffortLevel, Seconds, Spelling};
use crate::call::Keywords;
use crate::cells::{BRIEF, BoardArray, fill_from_rows, flat_integers, with_cells, zeros};
use crate::errors::raise;
use crate::progress::Listener;
use crate::quick::PyQuickSolution;
use crate::solutions::PySolutions;

/// The distance of each board in an (N, cells) or (N, rows, columns) integer array, as int16.
///
/// An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn distances<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i16>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    fill_from_rows!(call, cells, &[], cells.is_brief_for(&engine), |rows, out| {
        engine.fill_distances(rows, out)
    })
}

/// An (N, 4) bool array: for each board, whether a shortest solution starts with u, d, l and r.
///
/// A solved board and an unsolvable one have no such move. With several blanks, each has four columns.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn best_moves<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    fill_from_rows!(
        call,
        cells,
        &[call.puzzle.move_numbers(cells.size)],
        cells.is_brief_for(&engine),
        |rows, out| { engine.fill_best_moves(rows, out.as_chunks_mut().0) }
    )
}

/// A sequence of what `solve` gives for each board.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, order="udlr", metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    order: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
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
    .batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run_batch(cells.count, cells.is_brief_for(&engine), || engine.solve_rows(rows))
    })
    .map(PySolutions)
}

/// A list of what `solve_quick` gives for each board.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, effort=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn solve_quick_many<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    effort: Option<EffortLevel>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Vec<Option<PyQuickSolution>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    let effort = effort.map(Into::into);
    let solve = |board: &Position| {
        let Some(solution) = engine.solve_quick(board, effort)? else { return Ok(None) };
        Ok(Some(PyQuickSolution::new(Notation::Blank.spell(board, &solution.steps), &solution)))
    };
    with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run_batch(cells.count, cells.is_brief_for(&engine), || engine.map_rows(rows, solve))
    })
}

/// An (N, 2) int32 array: a lower and an upper bound on each board's distance.
///
/// They are equal where the distance was found in time. An unsolvable board gets -1 twice.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn distance_bounds<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT }
            .batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    fill_from_rows!(call, cells, &[2], cells.is_brief_for(&engine), |rows, out| {
        engine.fill_distance_bounds(rows, out.as_chunks_mut().0)
    })
}

/// Each board's index in the goal's table, as int64. An unsolvable board gets -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn ranks<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        boards.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let cells = BoardArray::of(boards, puzzle)?;
    let size = cells.size;
    let is_brief = cells.count <= BRIEF;
    let answers = zeros(call.py, &[cells.count])?;
    let mut writer = answers.readwrite();
    let out = writer.as_slice_mut()?;
    with_cells!(cells, |tiles| call
        .run_batch(cells.count, is_brief, || puzzle.fill_ranks(size, tiles, out)))?;
    Ok(answers)
}

/// The board at each index of the goal's table, as an (N, cells) uint8 array.
#[pyfunction]
#[pyo3(signature = (indices, goal=None, *, size=None, blank=None, threads=None, progress=None))]
pub fn unranks<'py>(
    indices: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let call = Keywords { goal, size, blank, ..Keywords::DEFAULT }.batch(
        indices.py(),
        threads,
        progress,
    )?;
    let puzzle = &call.puzzle;
    let reader = flat_integers(indices, "indices")?.readonly();
    let indices = reader.as_slice()?;
    let count = indices.len();
    let cells = puzzle.unrank(0).map_err(raise)?.size().cells();
    let boards = zeros(call.py, &[count, cells])?;
    let mut writer = boards.readwrite();
    let out = writer.as_slice_mut()?;
    call.run_batch(count, count <= BRIEF, || puzzle.fill_unranked(indices, out))?;
    Ok(boards)
}
