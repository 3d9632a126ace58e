//! Random boards: as tuples, as an array, or with their labels.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use numpy::{Element, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use slidebase_cpu::memory_is_free;
use slidebase_puzzle::{Draw, Drawing, DrawnBoard, Error, Position, Size};

use crate::arguments::{Blank, CostList, Dimensions, Distances, Seconds, Spelling, rows};
use crate::call::{Call, Keywords};
use crate::cells::zeros;
use crate::errors::{bad_value, raise};
use crate::labels::{BoardLabel, add_columns};
use crate::progress::Listener;

/// Drawing this many cells, or making this many moves, ends before anyone could press a key.
const BRIEF_WORK: usize = 1 << 16;

/// Random solvable boards. A seed gives what it gives on the command line.
///
/// `distance` is a number, a pair with both ends included, or a range. Boards are distinct and
/// uniformly drawn, except at a given distance past 12 cells. There is one, or `count`, or
/// `per_distance` at each distance, or all that there are at a distance that has fewer.
///
/// With `scramble`, each is instead so many random moves from the goal, and boards may repeat.
#[pyfunction]
#[pyo3(signature = (count=None, *, distance=None, per_distance=None, scramble=None, seed=None, goal=None, size=None, blank=None, metric="stm", costs=None, threads=None, progress=None, tables=None))]
pub fn random_boards<'py>(
    py: Python<'py>,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    scramble: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyList>> {
    let keywords = Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT };
    let call = keywords.batch(py, threads, progress)?;
    let size = call.puzzle.goal().size();
    let mut batches =
        DrawBatches::new(&call, choose(count, distance, per_distance, scramble)?, seed)?;
    let count = batches.boards.len();
    if !memory_is_free(count.saturating_mul(bytes_as_tuples(size))) {
        return Err(raise(Error::Memory { count }));
    }
    let list = PyList::empty(py);
    while let Some(batch) = batches.next_batch()? {
        for drawn in &batch {
            list.append(rows(py, &drawn.board)?)?;
        }
        call.puzzle.budget().finish_boards(batch.len());
    }
    call.finish_batch()?;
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
#[pyo3(signature = (count=None, *, distance=None, per_distance=None, scramble=None, seed=None, goal=None, size=None, blank=None, metric="stm", costs=None, threads=None, progress=None, tables=None))]
pub fn random_array<'py>(
    py: Python<'py>,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    scramble: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyAny>> {
    let keywords = Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT };
    let call = keywords.batch(py, threads, progress)?;
    let batches = DrawBatches::new(&call, choose(count, distance, per_distance, scramble)?, seed)?;
    batches.into_array(|batch| {
        call.puzzle.budget().finish_boards(batch.len());
        Ok(())
    })
}

/// The boards of `random_array` with their labels, as a dictionary of columns.
///
/// `board` is that array. `distance` is -1 where it was not proved, and `lower_bound` and
/// `upper_bound` always hold it between them. `moves` lists a solution of the upper bound's length.
/// A distance that was proved in drawing is not searched again.
#[pyfunction]
#[pyo3(signature = (count=None, *, distance=None, per_distance=None, scramble=None, seed=None, goal=None, size=None, blank=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn random_labelled<'py>(
    py: Python<'py>,
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    scramble: Option<Distances>,
    seed: Option<u64>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyDict>> {
    let keywords =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT };
    let call = keywords.batch(py, threads, progress)?;
    let batches = DrawBatches::new(&call, choose(count, distance, per_distance, scramble)?, seed)?;
    let engine = call.engine(call.puzzle.goal().size())?;
    let label = |drawn: &DrawnBoard| Ok(BoardLabel::new(&drawn.board, Some(&engine.label(drawn)?)));
    let mut labels = Vec::new();
    let boards = batches.into_array(|batch| {
        labels.extend(call.run_long(|| engine.map_each(batch, label))?);
        Ok(())
    })?;
    let columns = PyDict::new(py);
    columns.set_item("board", boards)?;
    add_columns(&columns, &labels)?;
    Ok(columns)
}

fn choose(
    count: Option<usize>,
    distance: Option<Distances>,
    per_distance: Option<usize>,
    scramble: Option<Distances>,
) -> PyResult<Draw> {
    let distances = distance.map(|Distances(range)| range);
    match (per_distance, scramble) {
        (None, None) => Ok(Draw::Distinct { count: count.unwrap_or(1), distances }),
        (Some(_), None) if count.is_some() => {
            Err(bad_value("give count or per_distance, not both"))
        }
        (Some(count), None) => Ok(Draw::PerDistance { count, distances }),
        (None, Some(Distances(moves))) if distances.is_none() => {
            Ok(Draw::Scrambled { count: count.unwrap_or(1), moves })
        }
        (_, Some(_)) => Err(bad_value("give scramble or a distance, not both")),
    }
}

/// The boards of a draw, a batch at a time. Between two, other threads and signals get their turn.
struct DrawBatches<'c, 'py> {
    call: &'c Call<'py>,
    boards: Drawing<'c>,
    batch_len: usize,
}

impl<'c, 'py> DrawBatches<'c, 'py> {
    fn new(call: &'c Call<'py>, draw: Draw, seed: Option<u64>) -> PyResult<Self> {
        let puzzle = &call.puzzle;
        let cells = puzzle.goal().size().cells();
        let (is_brief, moves) = match &draw {
            Draw::Distinct { distances, .. } => (distances.is_none() || cells <= 10, 0),
            Draw::PerDistance { .. } => (false, 0),
            Draw::Scrambled { moves, .. } => (true, *moves.end() as usize),
        };
        call.start_batch(draw.most_boards().unwrap_or(0));
        let boards = call.run(is_brief, || puzzle.draw(&draw, seed))?;
        call.start_batch(boards.len());
        Ok(Self { call, boards, batch_len: BRIEF_WORK.div_ceil(cells.max(moves)) })
    }

    fn next_batch(&mut self) -> PyResult<Option<Vec<DrawnBoard>>> {
        if self.boards.len() == 0 {
            return Ok(None);
        }
        let Self { call, boards, batch_len } = self;
        let batch = call.py.detach(|| boards.take(*batch_len).collect());
        // This comes before any objects are made. Those can run finalisers, which would swallow Ctrl-C.
        if boards.len() > 0 {
            call.attend()?;
        }
        Ok(Some(batch))
    }

    /// `take` is given each batch too.
    fn into_array(
        self,
        take: impl FnMut(&[DrawnBoard]) -> PyResult<()>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self.call.puzzle.goal().size().cells() {
            cells @ ..=256 => self.into_array_of(cells, |tile| tile as u8, take),
            cells => self.into_array_of(cells, |tile| tile, take),
        }
    }

    fn into_array_of<T: Element>(
        mut self,
        cells: usize,
        narrow: fn(u32) -> T,
        mut take: impl FnMut(&[DrawnBoard]) -> PyResult<()>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let array = zeros::<T>(self.call.py, &[self.boards.len(), cells])?;
        let mut writer = array.readwrite();
        let mut out = writer.as_slice_mut()?.iter_mut();
        while let Some(batch) = self.next_batch()? {
            let tiles = batch.iter().map(AsRef::as_ref).flat_map(Position::tiles);
            for (tile, cell) in tiles.zip(&mut out) {
                *cell = narrow(tile);
            }
            take(&batch)?;
        }
        self.call.finish_batch()?;
        Ok(array.into_any())
    }
}
