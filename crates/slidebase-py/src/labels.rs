//! What is known of many boards, as a dictionary of columns.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use slidebase_puzzle::{Bounds, Engine, Notation, Position, Rows};

use crate::arguments::{Blank, CostList, Dimensions, Seconds, Spelling};
use crate::call::Keywords;
use crate::cells::{BoardArray, with_cells};
use crate::errors::bad_value;
use crate::progress::Listener;

/// One board's entries in the columns. A number that is not known is -1.
pub struct BoardLabel {
    distance: i64,
    lower_bound: i64,
    upper_bound: i64,
    moves: Option<String>,
}

impl BoardLabel {
    /// An unsolvable board has no bounds.
    pub fn new(board: &Position, bounds: Option<&Bounds>) -> Self {
        Self {
            distance: bounds.and_then(Bounds::distance).map_or(-1, i64::from),
            lower_bound: bounds.map_or(-1, |bounds| bounds.lower().into()),
            upper_bound: bounds.and_then(Bounds::upper).map_or(-1, u64::cast_signed),
            moves: bounds
                .and_then(Bounds::solution)
                .map(|steps| Notation::Blank.spell(board, steps)),
        }
    }
}

pub fn add_columns(columns: &Bound<'_, PyDict>, labels: &[BoardLabel]) -> PyResult<()> {
    let numbers =
        |field: fn(&BoardLabel) -> i64| PyArray1::from_iter(columns.py(), labels.iter().map(field));
    columns.set_item("distance", numbers(|label| label.distance))?;
    columns.set_item("lower_bound", numbers(|label| label.lower_bound))?;
    columns.set_item("upper_bound", numbers(|label| label.upper_bound))?;
    columns.set_item("moves", labels.iter().map(|label| label.moves.as_deref()).collect::<Vec<_>>())
}

/// Answers each board by `call`, which is "distance" or "solve", and measures the work that it takes.
///
/// The dictionary has the columns `nodes` and `seconds`, and all of `random_labelled`'s except `board`.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, call="distance", size=None, blank=None, metric="stm", costs=None, time_limit=None, threads=None, progress=None, tables=None))]
pub fn measure<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<Spelling>,
    call: &str,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    threads: Option<NonZeroUsize>,
    progress: Option<Listener<'py>>,
    tables: Option<PathBuf>,
) -> PyResult<Bound<'py, PyDict>> {
    let measure = match call {
        "distance" => Engine::measure_distance,
        "solve" => Engine::measure_solution,
        _ => return Err(bad_value("call is \"distance\" or \"solve\"")),
    };
    let keywords =
        Keywords { goal, size, blank, tables, metric, costs, time_limit, ..Keywords::DEFAULT };
    let call = keywords.batch(boards.py(), threads, progress)?;
    let cells = BoardArray::of(boards, &call.puzzle)?;
    let engine = call.engine(cells.size)?;
    let ask = |board: &Position| {
        let measured = measure(&engine, board)?;
        let label = BoardLabel::new(board, measured.bounds.as_ref());
        Ok((label, measured.nodes.cast_signed(), measured.time.as_secs_f64()))
    };
    let measured = with_cells!(cells, |tiles| {
        let rows = Rows::new(cells.size, tiles);
        call.run_batch(cells.count, false, || {
            engine.prepare().and_then(|_| engine.map_rows(rows, ask))
        })
    })?;
    let (labels, nodes, seconds): (Vec<_>, Vec<_>, Vec<_>) = measured.into_iter().collect();
    let columns = PyDict::new(call.py);
    add_columns(&columns, &labels)?;
    columns.set_item("nodes", PyArray1::from_vec(call.py, nodes))?;
    columns.set_item("seconds", PyArray1::from_vec(call.py, seconds))?;
    Ok(columns)
}
