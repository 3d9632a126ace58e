//! Random boards, as tuples or as an array.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use numpy::{Element, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use slidebase_puzzle::Boards;

use crate::arguments::{Dimensions, Distances, Spelling, rows};
use crate::call::{Call, Keywords};
use crate::cells::zeros;

/// Between two runs of this many boards, other threads and signals get their turn.
const RUN: usize = 4096;

/// Distinct solvable boards. A seed gives what it gives on the command line.
///
/// `distance` is a number, a pair with both ends included, or a range. Boards are uniformly drawn,
/// except at a given distance past 12 cells.
#[pyfunction]
#[pyo3(signature = (count=1, *, distance=None, seed=None, goal=None, size=None, metric="stm", tables=None))]
pub fn random_boards<'py>(
    py: Python<'py>,
    count: usize,
    distance: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyList>> {
    let call = Keywords { goal, size, tables, metric, ..Keywords::USUAL }.call(py)?;
    let (mut boards, list) = (draw(&call, count, distance, seed)?, PyList::empty(py));
    let run = (RUN * 16).div_ceil(call.puzzle.goal().size().cells().max(16));
    for _ in (0..count).step_by(run) {
        let drawn = py.detach(|| Vec::from_iter(boards.by_ref().take(run)));
        drawn.iter().try_for_each(|board| list.append(rows(py, board)?))?;
        py.check_signals()?;
    }
    Ok(list)
}

/// The boards of `random_boards`, as an (N, cells) array: uint8, or uint32 past 256 cells.
#[pyfunction]
#[pyo3(signature = (count=1, *, distance=None, seed=None, goal=None, size=None, metric="stm", tables=None))]
pub fn random_array<'py>(
    py: Python<'py>,
    count: usize,
    distance: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    metric: &str,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyAny>> {
    let call = Keywords { goal, size, tables, metric, ..Keywords::USUAL }.call(py)?;
    let boards = draw(&call, count, distance, seed)?;
    match call.puzzle.goal().size().cells() {
        cells @ ..=256 => collect(&call, boards, [count, cells], |tile| tile as u8),
        cells => collect(&call, boards, [count, cells], |tile| tile),
    }
}

fn draw<'c>(
    call: &'c Call,
    count: usize,
    distance: Option<Distances>,
    seed: Option<u64>,
) -> PyResult<Boards<'c>> {
    let puzzle = &call.puzzle;
    let is_brief = distance.is_none() || puzzle.goal().size().cells() <= 10;
    call.wait_unless(is_brief, || puzzle.random(count, distance.map(|it| it.0), seed))
}

fn collect<'py, T: Element>(
    call: &Call<'py>,
    boards: Boards,
    [count, cells]: [usize; 2],
    narrow: fn(u32) -> T,
) -> PyResult<Bound<'py, PyAny>> {
    let (array, stop) = (zeros::<T>(call.py, &[count, cells])?, &*call.stop);
    let mut writer = array.readwrite();
    let rows = writer.as_slice_mut()?.chunks_exact_mut(cells);
    call.wait_unless(count * cells < RUN * 16, || {
        for (row, board) in rows.zip(boards).take_while(|_| !stop.load(Relaxed)) {
            row.iter_mut().zip(board.tiles()).for_each(|(cell, tile)| *cell = narrow(tile));
        }
        Ok(())
    })?;
    Ok(array.into_any())
}
