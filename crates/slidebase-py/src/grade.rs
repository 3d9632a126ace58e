//! Somebody's answer, reviewed.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_puzzle::Checked;

use crate::arguments::{Dimensions, Seconds, Spelling, parse_name};
use crate::call::Keywords;

/// Replays an answer, or the word "unsolvable", and compares it with the shortest.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank", metric="stm", time_limit=None, tables=None))]
pub fn check(
    py: Python<'_>,
    board: Spelling,
    moves: &str,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    notation: &str,
    metric: &str,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<PyGrade> {
    let call = Keywords { goal, size, tables, metric, time_limit, ..Keywords::DEFAULT }.call(py)?;
    let board = call.read(&board)?;
    let notation = parse_name(notation)?;
    let Checked { review, passes_in, .. } =
        call.ask(&board, |question| question.check(&board, moves, notation))?;
    Ok(PyGrade {
        verdict: review.outcome.name().into(),
        is_right: review.outcome.is_right(),
        length: review.length,
        distance: review.distance,
        passes_in: passes_in.map(|notation| notation.to_string()),
        summary: review.to_string(),
        lost_ground: review.lost_ground,
    })
}

/// How an answer fared. As a string, it is the command line's verdict.
#[pyclass(frozen, eq, name = "Grade", module = "slidebase")]
#[derive(PartialEq)]
pub struct PyGrade {
    /// "optimal", "too-long", "illegal", "off-goal" or "unsolvable".
    #[pyo3(get)]
    verdict: String,
    /// Whether the answer is right, if not the shortest.
    #[pyo3(get)]
    is_right: bool,
    /// The number of moves in the answer.
    #[pyo3(get)]
    length: usize,
    /// The fewest moves that solve the board, or None if it is unsolvable.
    #[pyo3(get)]
    distance: Option<u32>,
    /// The places, from 1, of the moves that led no nearer to the goal.
    #[pyo3(get)]
    lost_ground: Vec<usize>,
    /// If the answer is wrong, another notation in which it would be right.
    #[pyo3(get)]
    passes_in: Option<String>,
    summary: String,
}

#[pymethods]
impl PyGrade {
    #[staticmethod]
    fn _unpickle(
        verdict: String,
        is_right: bool,
        length: usize,
        distance: Option<u32>,
        lost_ground: Vec<usize>,
        passes_in: Option<String>,
        summary: String,
    ) -> Self {
        Self { verdict, is_right, length, distance, lost_ground, passes_in, summary }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Self { verdict, is_right, length, distance, lost_ground, passes_in, summary } = self;
        let fields = (verdict, is_right, length, distance, lost_ground, passes_in, summary);
        (py.get_type::<Self>().getattr("_unpickle")?, fields).into_pyobject(py)
    }

    fn __str__(&self) -> &str {
        &self.summary
    }

    fn __repr__(&self) -> String {
        format!("<Grade {}>", self.summary)
    }
}
