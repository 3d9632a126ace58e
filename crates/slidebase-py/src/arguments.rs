//! Python's values as slidebase's, and back.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyRange, PyRangeMethods, PySequence, PyString, PyTuple};
use slidebase_puzzle::{Position, Size};

use crate::errors::bad_value;

/// Past the largest board, a sequence is refused unread.
const MOST_CELLS: usize = Size::MAX_SIDE.pow(2);
const LONGEST_SPELLING: usize = 16 * MOST_CELLS;

/// A board or a goal as text, so that one grammar reads strings, lists, tuples and arrays.
pub struct Spelling(pub String);

impl FromPyObject<'_, '_> for Spelling {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let mut text = String::new();
        spell(&value, 0, &mut text)?;
        Ok(Self(text))
    }
}

/// `depth` is 0 for the board, 1 for its rows or cells, and 2 for the cells of a row.
fn spell(value: &Bound<'_, PyAny>, depth: usize, text: &mut String) -> PyResult<()> {
    if text.len() > LONGEST_SPELLING {
        return Err(no_board());
    } else if let Some(tile) = value.cast_exact::<PyInt>().ok().filter(|_| depth > 0) {
        let _ = write!(text, "{}", tile.extract().unwrap_or(i64::MAX));
    } else if let Ok(string) = value.cast::<PyString>() {
        text.push_str(&string.to_string_lossy());
    } else if depth > 0 && value.is_none() {
        text.push('x');
    } else if let Ok(len) = value.len() {
        if depth == 2 || len > MOST_CELLS {
            return Err(no_board());
        }
        let is_list = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
        if !is_list && let Ok(to_list) = value.getattr(intern!(value.py(), "tolist")) {
            return spell(to_list.call0()?.cast::<PyList>()?, depth, text);
        }
        value.cast::<PySequence>().map_err(|_| no_board())?;
        text.push('[');
        for (at, item) in value.try_iter()?.enumerate() {
            text.extend((at > 0).then_some(','));
            spell(&item?, depth + 1, text)?;
        }
        text.push(']');
    } else {
        let tile = value.extract::<f64>().ok().filter(|_| depth > 0).ok_or_else(no_board)?;
        let _ = write!(text, "{tile}");
    }
    Ok(())
}

fn no_board() -> PyErr {
    bad_value(
        "a board is a string, or a list, tuple or array of tiles or of their rows, up to 1000x1000",
    )
}

/// `"3x4"` or `(3, 4)`.
pub struct Dimensions(pub Size);

impl FromPyObject<'_, '_> for Dimensions {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let size = match value.extract::<[usize; 2]>() {
            Ok([rows, columns]) => Size::new(rows, columns),
            Err(_) => value.str()?.to_string_lossy().parse(),
        };
        size.map(Self).map_err(bad_value)
    }
}

/// A distance, a pair with both ends included, or a `range`.
pub struct Distances(pub RangeInclusive<u32>);

impl FromPyObject<'_, '_> for Distances {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let ends = match value.cast::<PyRange>() {
            Ok(range) if range.step()? == 1 => {
                Ok([range.start()?, range.stop()?.saturating_sub(1)])
            }
            Ok(_) => return Err(bad_value("a range of distances must have a step of 1")),
            Err(_) => value.extract().map(|one| [one, one]).or_else(|_| value.extract()),
        };
        match ends {
            Ok([low, high]) if (0..=high).contains(&low) => {
                let narrow = |end: isize| end.try_into().unwrap_or(u32::MAX);
                Ok(Self(narrow(low)..=narrow(high)))
            }
            _ => Err(bad_value("give distance as 20, or with the smaller first as (10, 15)")),
        }
    }
}

/// A time limit.
pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match value.extract::<f64>()? {
            seconds if seconds > 0.0 => {
                Ok(Self(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
            }
            _ => Err(bad_value("give time_limit as a number of seconds above 0")),
        }
    }
}

/// A metric, a notation or an order.
pub fn named<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(bad_value)
}

/// A board as a tuple of rows, which every function takes back.
pub fn rows<'py>(py: Python<'py>, board: &Position) -> PyResult<Bound<'py, PyTuple>> {
    let tiles = Vec::from_iter(board.tiles());
    let rows = tiles.chunks(board.size().columns()).map(|row| PyTuple::new(py, row));
    PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
}
