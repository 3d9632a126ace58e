//! Python's values as slidebase's, and back.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyByteArray, PyBytes, PyDict, PyInt, PyList, PyRange, PyRangeMethods, PySequence, PyString,
    PyTuple,
};
use slidebase_puzzle::{BoardError, Budget, Costs, Effort, Error, Position, Size};

use crate::errors::bad_value;

/// Past the largest board, a sequence is refused unread.
const MOST_CELLS: usize = Size::MAX_SIDE.pow(2);
const LONGEST_SPELLING: usize = 16 * MOST_CELLS;

/// A board or a goal as text, so that one grammar reads strings, lists, tuples and arrays.
pub struct Spelling(pub String);

impl FromPyObject<'_, '_> for Spelling {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Some(text) = bytes_as_text(&value)? {
            return Ok(Self(text));
        }
        let mut text = String::new();
        spell_board(&value, &mut text)?;
        Ok(Self(text))
    }
}

/// Bytes are text, as from a file or a pipe, unless they are tiles. Tiles always include a 1.
fn bytes_as_text(value: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if !value.is_instance_of::<PyBytes>() && !value.is_instance_of::<PyByteArray>() {
        return Ok(None);
    }
    if value.len()? > LONGEST_SPELLING {
        return Err(no_board());
    }
    let bytes: Vec<u8> = value.extract()?;
    Ok((!bytes.contains(&1)).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}

fn spell_board(board: &Bound<'_, PyAny>, text: &mut String) -> PyResult<()> {
    match board.cast::<PyString>() {
        Ok(string) => text.push_str(&string.to_string_lossy()),
        Err(_) => spell_sequence(board, 1, text)?,
    }
    Ok(())
}

/// `depth` is 1 for the board, and 2 for a row.
fn spell_sequence(sequence: &Bound<'_, PyAny>, depth: usize, text: &mut String) -> PyResult<()> {
    let len = sequence.len().map_err(|_| no_board())?;
    if depth > 2 || len > MOST_CELLS {
        return Err(no_board());
    }
    let is_list = sequence.is_instance_of::<PyList>() || sequence.is_instance_of::<PyTuple>();
    if !is_list && let Ok(to_list) = sequence.getattr(intern!(sequence.py(), "tolist")) {
        return spell_sequence(to_list.call0()?.cast::<PyList>()?, depth, text);
    }
    sequence.cast::<PySequence>().map_err(|_| no_board())?;
    text.push('[');
    for (index, item) in sequence.try_iter()?.enumerate() {
        if text.len() > LONGEST_SPELLING {
            return Err(no_board());
        }
        if index > 0 {
            text.push(',');
        }
        spell_item(&item?, depth, text)?;
    }
    text.push(']');
    Ok(())
}

/// A cell or a row, in a sequence at `depth`.
fn spell_item(item: &Bound<'_, PyAny>, depth: usize, text: &mut String) -> PyResult<()> {
    if let Ok(tile) = item.cast_exact::<PyInt>() {
        let _ = write!(text, "{}", tile.extract().unwrap_or(i64::MAX));
    } else if let Ok(string) = item.cast::<PyString>() {
        text.push_str(&string.to_string_lossy());
    } else if item.is_none() {
        text.push('x');
    } else if item.len().is_ok() {
        spell_sequence(item, depth + 1, text)?;
    } else {
        let tile: f64 = item.extract().map_err(|_| no_board())?;
        let _ = write!(text, "{tile}");
    }
    Ok(())
}

fn no_board() -> PyErr {
    bad_value(
        "a board is a string, or a list, tuple or array of tiles or of their rows, up to 1000x1000",
    )
}

/// The number, letter or mark that is the blank.
pub struct Blank(pub String);

impl FromPyObject<'_, '_> for Blank {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(value.str()?.to_string_lossy().into_owned()))
    }
}

/// Moves as text, so that one grammar reads a string, and a list, tuple or array of moves.
pub struct WrittenMoves(pub String);

impl FromPyObject<'_, '_> for WrittenMoves {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = value.cast::<PyString>() {
            return Ok(Self(text.to_string_lossy().into_owned()));
        }
        let has_order = value.hasattr(intern!(value.py(), "__getitem__"))?;
        let is_other = value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyDict>();
        if !has_order || is_other || value.len().is_err() {
            return Err(PyTypeError::new_err(
                "moves are a string like \"uldr\", or a list of moves",
            ));
        }
        let mut moves = Vec::new();
        for step in value.try_iter()? {
            moves.push(step?.str()?.to_string_lossy().into_owned());
        }
        Ok(Self(format!("[{}]", moves.join(", "))))
    }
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

/// What each tile costs, as a sequence of numbers or as text.
pub struct CostList(pub Costs);

impl FromPyObject<'_, '_> for CostList {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Spelling(text) = value.extract().map_err(|_: PyErr| bad_value(BoardError::NotCosts))?;
        parse_name(&text).map(Self)
    }
}

/// A number of moves, a pair with both ends included, or a `range`.
pub struct Distances(pub RangeInclusive<u32>);

impl FromPyObject<'_, '_> for Distances {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let ends = match value.cast::<PyRange>() {
            Ok(range) if range.step()? == 1 => {
                Ok([range.start()?, range.stop()?.saturating_sub(1)])
            }
            Ok(_) => return Err(bad_value("a range of moves must have a step of 1")),
            Err(_) => value.extract().map(|only| [only, only]).or_else(|_| value.extract()),
        };
        match ends {
            Ok([low, high]) if (0..=high).contains(&low) => {
                let narrow = |end: isize| end.try_into().unwrap_or(u32::MAX);
                Ok(Self(narrow(low)..=narrow(high)))
            }
            _ => Err(bad_value("give the moves as 20, or with the smaller first as (10, 15)")),
        }
    }
}

/// A time limit.
pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let time = Budget::time_from_seconds(value.extract()?);
        time.map(Self).ok_or_else(|| bad_value("give time_limit as a number of seconds above 0"))
    }
}

/// An effort from 1 to 9.
#[derive(Clone, Copy)]
pub struct EffortLevel(pub Effort);

impl FromPyObject<'_, '_> for EffortLevel {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Effort::new(value.extract().unwrap_or(0)).map(Self).ok_or_else(|| bad_value(Error::Effort))
    }
}

impl From<EffortLevel> for Effort {
    fn from(EffortLevel(effort): EffortLevel) -> Self {
        effort
    }
}

/// A metric, a notation, an order or a heuristic.
pub fn parse_name<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(bad_value)
}

/// A board as a tuple of rows, which every function takes back.
pub fn rows<'py>(py: Python<'py>, board: &Position) -> PyResult<Bound<'py, PyTuple>> {
    let tiles = board.tiles().collect::<Vec<_>>();
    let rows = tiles.chunks(board.size().columns()).map(|row| PyTuple::new(py, row));
    PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
}
