//! Random boards, as tuples or as an array.

use std::path::PathBuf;

use numpy::{Element, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use slidebase_cpu::memory_is_free;
use slidebase_puzzle::{Error, Position, Size};

use crate::arguments::{Blank, CostList, Dimensions, Distances, Spelling, rows};
use crate::call::{Call, Keywords};
use crate::cells::zeros;
use crate::errors::{bad_value, raise};

type Boards<'c> = Box<dyn Iterator<Item = Position> + Send + 'c>;

/// Drawing this many cells ends before anyone could press a key.
const BRIEF_CELLS: usize = 1 << 16;

/// Distinct solvable boards. A seed gives what it gives on the command line.
///
/// `distance` is a number, a pair with both ends included, or a range. Boards are uniformly drawn,
/// except at a given distance past 12 cells. There is one, or `count`, or `per_distance` at each
/// distance, or all that there are at a distance that has fewer.
#[pyfunction]
#[pyo3(signature = (count=None, *, distance=None, per_distance=None, seed=None, goal=None, size=None, blank=None, metric="stm", costs=None, tables=None))]
pub fn random_boards<'py>(
    py: Python<'py>,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyList>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT }.call(py)?;
    let size = call.puzzle.goal().size();
    let (count, mut boards) = draw(&call, count, distance, per_distance, seed)?;
    if !memory_is_free(count.saturating_mul(bytes_as_tuples(size))) {
        return Err(raise(Error::Memory { count }));
    }
    let list = PyList::empty(py);
    // Between two batches, other threads and signals get their turn.
    let batch_len = BRIEF_CELLS.div_ceil(size.cells());
    for _ in (0..count).step_by(batch_len) {
        let batch: Vec<_> = py.detach(|| boards.by_ref().take(batch_len).collect());
        for board in &batch {
            list.append(rows(py, board)?)?;
        }
        py.check_signals()?;
    }
    Ok(list)
}

/// The least that a board takes as a tuple of rows, with its place in a list.
fn bytes_as_tuples(size: Size) -> usize {
    const TUPLE: usize = 40;
    const POINTER: usize = 8;
    (size.rows() + 1) * (TUPLE + POINTER) + size.cells() * POINTER
}

/// The boards of `random_boards`, as an (N, cells) array: uint8, or uint32 past 256 cells.
#[pyfunction]
#[pyo3(signature = (count=None, *, distance=None, per_distance=None, seed=None, goal=None, size=None, blank=None, metric="stm", costs=None, tables=None))]
pub fn random_array<'py>(
    py: Python<'py>,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyAny>> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT }.call(py)?;
    let (count, boards) = draw(&call, count, distance, per_distance, seed)?;
    match call.puzzle.goal().size().cells() {
        cells @ ..=256 => into_array(&call, boards, [count, cells], |tile| tile as u8),
        cells => into_array(&call, boards, [count, cells], |tile| tile),
    }
}

/// Returns the number of boards too.
fn draw<'c>(
    call: &'c Call,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    seed: Option<u64>,
) -> PyResult<(usize, Boards<'c>)> {
    let puzzle = &call.puzzle;
    let is_brief = distance.is_none() || puzzle.goal().size().cells() <= 10;
    let distances = distance.map(|Distances(range)| range);
    let Some(per_distance) = per_distance else {
        let count = count.unwrap_or(1);
        return Ok((count, call.run(is_brief, || puzzle.random(count, distances, seed))?));
    };
    if count.is_some() {
        return Err(bad_value("give count or per_distance, not both"));
    }
    let boards = call.run_long(|| puzzle.random_per_distance(per_distance, distances, seed))?;
    Ok((boards.len(), Box::new(boards.into_iter())))
}

fn into_array<'py, T: Element>(
    call: &Call<'py>,
    boards: Boards,
    [count, cells]: [usize; 2],
    narrow: fn(u32) -> T,
) -> PyResult<Bound<'py, PyAny>> {
    let array = zeros::<T>(call.py, &[count, cells])?;
    let budget = call.puzzle.budget();
    let mut writer = array.readwrite();
    let rows = writer.as_slice_mut()?.chunks_exact_mut(cells);
    call.run(count * cells < BRIEF_CELLS, || {
        for (row, board) in rows.zip(boards).take_while(|_| !budget.is_cancelled()) {
            for (cell, tile) in row.iter_mut().zip(board.tiles()) {
                *cell = narrow(tile);
            }
        }
        Ok(())
    })?;
    Ok(array.into_any())
}
