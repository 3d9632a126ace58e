//! A short solution with a proven bound.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_puzzle::QuickSolution;

use crate::arguments::{Blank, CostList, Dimensions, EffortLevel, Seconds, Spelling};
use crate::call::Keywords;

/// A short solution to a board of up to 10,000 cells, or None if it is unsolvable.
///
/// `effort` is from 1 to 9. With `time_limit` and no effort, it improves until the time is up.
/// `progress(lower_bound, best)` is called during a long search, which ends if it raises.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, blank=None, effort=None, notation="blank", metric="stm", costs=None, time_limit=None, progress=None, tables=None))]
pub fn solve_quick<'py>(
    py: Python<'py>,
    board: Spelling,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    effort: Option<EffortLevel>,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    progress: Option<Bound<'py, PyAny>>,
    tables: Option<PathBuf>,
) -> PyResult<Option<PyQuickSolution>> {
    let keywords = Keywords {
        goal,
        size,
        blank,
        tables,
        metric,
        costs,
        time_limit,
        notation,
        ..Keywords::DEFAULT
    };
    let call = keywords.call(py)?.reporting_to(progress);
    let board = call.read(&board)?;
    let effort = effort.map(Into::into);
    let Some(solution) = call.ask(&board, |engine| engine.solve_quick(&board, effort))? else {
        return Ok(None);
    };
    Ok(Some(PyQuickSolution::new(call.notation.spell(&board, &solution.steps), &solution)))
}

/// A solution, with a proven bound on how much shorter one could be.
#[pyclass(frozen, eq, get_all, name = "QuickSolution", module = "slidebase")]
#[derive(PartialEq)]
pub struct PyQuickSolution {
    /// The moves, in the notation that was asked for.
    moves: String,
    /// The number of moves.
    length: u64,
    /// No solution has fewer moves than this.
    lower_bound: u32,
    /// Whether it is proved shortest.
    optimal: bool,
    /// The least number of moves, if it is proved.
    distance: Option<u32>,
}

impl PyQuickSolution {
    pub fn new(moves: String, solution: &QuickSolution) -> Self {
        Self {
            moves,
            length: solution.length,
            lower_bound: solution.lower_bound,
            optimal: solution.is_optimal(),
            distance: solution.distance(),
        }
    }
}

#[pymethods]
impl PyQuickSolution {
    #[staticmethod]
    fn _unpickle(moves: String, length: u64, lower_bound: u32, distance: Option<u32>) -> Self {
        Self { moves, length, lower_bound, optimal: distance.is_some(), distance }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (&self.moves, self.length, self.lower_bound, self.distance);
        (py.get_type::<Self>().getattr("_unpickle")?, fields).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        format!("<QuickSolution length={} lower_bound={}>", self.length, self.lower_bound)
    }
}
