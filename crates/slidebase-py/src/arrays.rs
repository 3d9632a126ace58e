//! Many boards at once, from a NumPy array.

use std::path::PathBuf;

use numpy::{Element, PyArray1, PyArrayDescrMethods, PyReadonlyArrayDyn};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use slidebase::{Board, LookupError, Shape, Solver};

use crate::arguments::{Size, Spelling};
use crate::errors::{bad_board, bad_value};
use crate::puzzle::{Puzzle, look_up};

/// From this many boards on, one checksum of a large table is cheaper than a walk for each.
const WORTH_A_CHECKSUM: usize = 20_000;

/// The distance of each board in an (N, cells) or (N, rows, columns) integer array, as int16.
///
/// An unsolvable board gets -1. Other threads run meanwhile.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, tables=None))]
pub fn distances<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    size: Option<Size>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let (numpy, puzzle) = (boards.py().import("numpy")?, Puzzle::new(goal, size)?);
    let array = numpy.call_method1("asarray", (boards,))?.cast_into::<PyUntypedArray>()?;
    let dtype = array.dtype();
    if !b"iu".contains(&dtype.kind()) {
        return Err(bad_value(format_args!(
            "tiles must be integers, not {dtype}; use .astype(int)"
        )));
    }
    let goal = puzzle.goal_on(shape_of(array.shape(), puzzle.shape)?);
    // This copies only what is strided, unaligned or byte-swapped. Seen as unsigned, a negative
    // number is too large for a tile, so four types cover all.
    let plain = numpy
        .call_method1("require", (array, dtype.call_method1("newbyteorder", ("=",))?, "CA"))?;
    let unsigned = plain.call_method1("view", (format!("u{}", dtype.itemsize()),))?;
    let distances = match dtype.itemsize() {
        1 => answer::<u8>(&unsigned, goal, tables),
        2 => answer::<u16>(&unsigned, goal, tables),
        4 => answer::<u32>(&unsigned, goal, tables),
        _ => answer::<u64>(&unsigned, goal, tables),
    }?;
    Ok(PyArray1::from_vec(boards.py(), distances))
}

fn shape_of(dimensions: &[usize], expected: Option<Shape>) -> PyResult<Shape> {
    let shape = match *dimensions {
        [_, cells] => expected
            .or(Shape::new(cells.isqrt(), cells.isqrt()).ok())
            .filter(|shape| shape.cells() == cells),
        [_, rows, columns] => Shape::new(rows, columns).ok(),
        _ => None,
    };
    shape.filter(|&shape| expected.is_none_or(|expected| expected == shape)).ok_or_else(|| {
        bad_value(format_args!(
            "an array of shape {dimensions:?} does not fit: give (N, rows, columns) or (N, cells), \
             of at most 12 cells, in agreement with size= or the goal; flat boards are otherwise square"
        ))
    })
}

fn answer<T: Element + Copy + Into<u64>>(
    array: &Bound<'_, PyAny>,
    goal: Board,
    tables: Option<PathBuf>,
) -> PyResult<Vec<i16>> {
    let array: PyReadonlyArrayDyn<T> = array.extract()?;
    let cells = array.as_slice()?;
    // The same work twice, so that the 3x3's is compiled with its sizes as constants.
    let lookup = |solver: Solver| match goal.shape() {
        Shape::EIGHT_PUZZLE => look_up_each(&solver, Shape::EIGHT_PUZZLE, cells),
        shape => look_up_each(&solver, shape, cells),
    };
    array.py().detach(|| look_up(goal, tables, lookup)?)
}

/// The outer error is the table's, and the inner one a board's.
#[inline(always)]
fn look_up_each<T: Copy + Into<u64>>(
    solver: &Solver,
    shape: Shape,
    cells: &[T],
) -> Result<PyResult<Vec<i16>>, LookupError> {
    let boards = cells.chunks_exact(shape.cells());
    if boards.len() >= WORTH_A_CHECKSUM {
        solver.distances()?;
    }
    let mut distances = Vec::with_capacity(boards.len());
    for cells in boards {
        let tiles: [u8; Shape::MAX_CELLS] =
            std::array::from_fn(|at| cells.get(at).map_or(0, |&tile| tile.into().min(255) as u8));
        match Board::new(shape, &tiles[..cells.len()]) {
            Ok(board) => distances.push(solver.distance(&board)?.map_or(-1, i16::from)),
            Err(cause) => {
                return Ok(Err(bad_board(format_args!("board {}", distances.len()), cause)));
            }
        }
    }
    Ok(Ok(distances))
}
