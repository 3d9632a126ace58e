//! NumPy's arrays as rows of cells, without a copy.

use std::fmt::Display;

use numpy::{
    Element, PyArray1, PyArrayDescr, PyArrayDescrMethods, PyArrayDyn, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use slidebase_puzzle::{BoardError, Engine, Puzzle, Size};

use crate::arguments::Spelling;
use crate::errors::bad_value;

/// This many lookups end before anyone could press a key, and so does other work on this many cells.
pub const BRIEF: usize = 200_000;

/// An array of boards.
pub struct BoardArray<'py> {
    /// Contiguous and unsigned. A negative number is then too large for a tile.
    pub array: Bound<'py, PyUntypedArray>,
    pub size: Size,
    pub count: usize,
    /// The type that its tiles came in.
    own_type: Bound<'py, PyArrayDescr>,
}

impl<'py> BoardArray<'py> {
    pub fn of(boards: &Bound<'py, PyAny>, puzzle: &Puzzle) -> PyResult<Self> {
        let array = as_array(boards)?;
        // Strings, and cells with a blank of their own, go through the grammar.
        let is_text = array.ndim() == 1 && b"OSTU".contains(&array.dtype().kind());
        let is_written = (is_text || puzzle.blank().is_some()) && !array.is_empty();
        let array =
            if is_written { read_each(&array, puzzle)? } else { integers(&array, "tiles")? };
        let size = match *array.shape() {
            [0] => Some(puzzle.goal().size()),
            [_, cells] => Size::holding(cells, puzzle.size()),
            [_, rows, columns] => Size::new(rows, columns).ok(),
            _ => None,
        };
        let agrees = |&size: &Size| puzzle.size().is_none_or(|expected| expected == size);
        let Some(size) = size.filter(agrees) else {
            return Err(bad_value(format_args!(
                "an array of shape {:?} does not fit: give (N, rows, columns) or (N, cells), in \
                 agreement with size= or the goal; flat boards are otherwise square",
                array.shape()
            )));
        };
        let unsigned = array.call_method1("view", (format!("u{}", array.dtype().itemsize()),))?;
        Ok(Self {
            array: unsigned.cast_into()?,
            size,
            count: array.shape()[0],
            own_type: array.dtype(),
        })
    }

    /// Whether it is brief work to look at each of its cells.
    pub fn is_small(&self) -> bool {
        self.count * self.size.cells() <= BRIEF
    }

    /// Whether it is brief work for an engine to answer its boards.
    pub fn is_brief_for(&self, engine: &Engine) -> bool {
        !engine.searches() && self.count <= BRIEF
    }

    /// The shape of one of its boards: flat, or as rows.
    pub fn board_shape(&self) -> &[usize] {
        &self.array.shape()[1..]
    }

    /// An array of unsigned tiles, as the type that its own came in.
    pub fn in_own_type(&self, boards: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        boards.call_method1("view", (&self.own_type,))
    }
}

/// The boards as an (N, rows, columns) array.
fn read_each<'py>(
    boards: &Bound<'py, PyAny>,
    puzzle: &Puzzle,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let mut size = None;
    let mut tiles: Vec<u32> = Vec::new();
    for (index, board) in boards.try_iter()?.enumerate() {
        let refusal = |cause: &dyn Display| bad_value(format_args!("board {index}: {cause}"));
        let Spelling(text) =
            board?.extract().map_err(|cause: PyErr| refusal(cause.value(boards.py())))?;
        let board = puzzle.read(&text).map_err(|cause| refusal(&cause))?;
        let expected = *size.get_or_insert(board.size());
        if board.size() != expected {
            return Err(refusal(&BoardError::OtherSize { found: board.size(), expected }));
        }
        tiles.extend(board.tiles());
    }
    let size = size.unwrap_or(Size::EIGHT_PUZZLE);
    let flat = PyArray1::from_vec(boards.py(), tiles);
    Ok(flat.call_method1("reshape", (-1, size.rows(), size.columns()))?.cast_into()?)
}

fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    Ok(numpy(value.py())?.call_method1("asarray", (value,))?.cast_into()?)
}

/// Evaluates `$body` with `$slice` as the cells, in whichever width they have.
macro_rules! with_cells {
    ($cells:ident, |$slice:ident| $body:expr) => {
        crate::cells::with_cells!($cells, $slice, $body, 1 => u8, 2 => u16, 4 => u32, _ => u64)
    };
    ($cells:ident, $slice:ident, $body:expr, $($bytes:pat => $tile:ty),*) => {{
        use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
        match $cells.array.dtype().itemsize() {
            $($bytes => {
                let reader: numpy::PyReadonlyArrayDyn<$tile> = $cells.array.extract()?;
                let $slice = reader.as_slice()?;
                $body
            })*
        }
    }};
}
pub(crate) use with_cells;

/// A new array with items of the shape `$each` for each board, which `$fill` fills as a batch. If its type
/// follows that of the cells, `$erase` makes one type of them all.
macro_rules! fill_from_rows {
    ($call:ident, $cells:ident, $each:expr, $is_brief:expr, |$rows:ident, $out:ident| $fill:expr $(=> $erase:path)?) => {
        crate::cells::with_cells!($cells, |tiles| {
            let each: &[usize] = $each;
            let answers = crate::cells::zeros($call.py, &[&[$cells.count], each].concat())?;
            let mut writer = numpy::PyArrayMethods::readwrite(&answers);
            let $out = writer.as_slice_mut()?;
            let $rows = slidebase_puzzle::Rows::new($cells.size, tiles);
            $call.run_batch($cells.count, $is_brief, || $fill).map(|()| answers)$(.map($erase))?
        })
    };
}
pub(crate) use fill_from_rows;

/// A list of numbers, one for each board.
pub fn flat_integers<'py>(
    value: &Bound<'py, PyAny>,
    what: &str,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let array = integers(value, what)?;
    if array.ndim() != 1 {
        return Err(bad_value(format_args!("give the {what} as a flat array")));
    }
    Ok(numpy(value.py())?.call_method1("asarray", (array, "i8"))?.cast_into()?)
}

/// This copies only what is strided, unaligned or byte-swapped.
fn integers<'py>(value: &Bound<'py, PyAny>, what: &str) -> PyResult<Bound<'py, PyUntypedArray>> {
    let array = as_array(value)?;
    let is_native = array.dtype().is_native_byteorder() != Some(false);
    if b"iu".contains(&array.dtype().kind())
        && is_native
        && array.is_c_contiguous()
        && array.is_aligned()
    {
        return Ok(array);
    }
    let numpy = numpy(value.py())?;
    let dtype = match array.dtype() {
        dtype if b"iu".contains(&dtype.kind()) => dtype.call_method1("newbyteorder", ("=",))?,
        // NumPy takes an empty list for floats.
        _ if array.is_empty() => numpy.getattr("uint8")?,
        dtype => {
            return Err(bad_value(format_args!(
                "{what} must be integers, not {dtype}; use .astype(int)"
            )));
        }
    };
    Ok(numpy.call_method1("require", (array, dtype, "CA"))?.cast_into()?)
}

/// NumPy allocates, so that too little memory is a MemoryError.
pub fn zeros<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let arguments = (shape.to_vec(), numpy::dtype::<T>(py));
    Ok(numpy(py)?.call_method1("zeros", arguments)?.cast_into()?)
}

/// To import it anew would be much of a call on a few boards.
fn numpy(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static NUMPY: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(NUMPY.get_or_try_init(py, || py.import("numpy").map(Bound::unbind))?.bind(py))
}
