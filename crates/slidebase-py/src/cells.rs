//! NumPy's arrays as rows of cells, without a copy.

use numpy::{Element, PyArrayDescrMethods, PyArrayDyn, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use slidebase_puzzle::{Puzzle, Size};

use crate::errors::bad_value;

/// An array of boards.
pub struct BoardArray<'py> {
    /// Contiguous and unsigned. A negative number is then too large for a tile.
    pub array: Bound<'py, PyUntypedArray>,
    pub size: Size,
    pub count: usize,
}

impl<'py> BoardArray<'py> {
    pub fn of(boards: &Bound<'py, PyAny>, puzzle: &Puzzle) -> PyResult<Self> {
        let array = integers(boards, "tiles")?;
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
        Ok(Self { array: unsigned.cast_into()?, size, count: array.shape()[0] })
    }
}

/// Evaluates `$body` with `$slice` as the cells, in whichever width they have.
macro_rules! with_cells {
    ($cells:ident, |$slice:ident| $body:expr) => {
        with_cells!($cells, $slice, $body, 1 => u8, 2 => u16, 4 => u32, _ => u64)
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

/// This copies only what is strided, unaligned or byte-swapped.
pub fn integers<'py>(
    value: &Bound<'py, PyAny>,
    what: &str,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let numpy = value.py().import("numpy")?;
    let array = numpy.call_method1("asarray", (value,))?.cast_into::<PyUntypedArray>()?;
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
    Ok(py.import("numpy")?.call_method1("zeros", arguments)?.cast_into()?)
}
