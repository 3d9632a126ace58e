//! Somebody's answer, reviewed.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_puzzle::Checked;

use crate::arguments::{Dimensions, EffortLevel, Seconds, Spelling, parse_name};
use crate::call::Keywords;
use crate::errors::bad_value;

/// Replays an answer, or the word "unsolvable", and compares it with the shortest.
///
/// With `quick`, or if the shortest is not found in time, it is compared with a lower bound and
/// a quick solution.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank", metric="stm", quick=false, effort=None, time_limit=None, tables=None))]
pub fn check(
    py: Python<'_>,
    board: Spelling,
    moves: &str,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    notation: &str,
    metric: &str,
    quick: bool,
    effort: Option<EffortLevel>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<PyGrade> {
    let call = Keywords { goal, size, tables, metric, time_limit, ..Keywords::DEFAULT }.call(py)?;
    let board = call.read(&board)?;
    let notation = parse_name(notation)?;
    if effort.is_some() && !quick {
        return Err(bad_value("effort= is for a quick check; give quick=True too"));
    }
    let Checked { review, passes_in, .. } = call.ask(&board, |question| {
        if quick {
            question.check_quick(&board, moves, notation, effort.map(Into::into))
        } else {
            question.check(&board, moves, notation)
        }
    })?;
    Ok(PyGrade {
        verdict: review.outcome.name().into(),
        is_right: review.outcome.is_right(),
        length: review.length,
        distance: review.distance,
        lower_bound: review.lower_bound,
        best: review.best,
        passes_in: passes_in.map(|notation| notation.to_string()),
        summary: review.to_string(),
        lost_ground: review.lost_ground,
    })
}

/// How an answer fared. As a string, it is the command line's verdict.
#[pyclass(frozen, eq, name = "Grade", module = "slidebase")]
#[derive(PartialEq)]
pub struct PyGrade {
    /// "optimal", "solved", "too-long", "illegal", "off-goal" or "unsolvable".
    #[pyo3(get)]
    verdict: String,
    /// Whether the answer is right, if not the shortest.
    #[pyo3(get)]
    is_right: bool,
    /// The number of moves in the answer.
    #[pyo3(get)]
    length: usize,
    /// The fewest moves that solve the board, or None if it is unsolvable or they are not proved.
    #[pyo3(get)]
    distance: Option<u32>,
    /// No solution is shorter than this. None if the board is unsolvable.
    #[pyo3(get)]
    lower_bound: Option<u32>,
    /// The length of the solution that the answer was compared with, if there was one.
    #[pyo3(get)]
    best: Option<u32>,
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
    /// A pickle without `bounds` is of a grade whose distance was known.
    #[staticmethod]
    #[pyo3(signature = (verdict, is_right, length, distance, lost_ground, passes_in, summary, bounds=None))]
    fn _unpickle(
        verdict: String,
        is_right: bool,
        length: usize,
        distance: Option<u32>,
        lost_ground: Vec<usize>,
        passes_in: Option<String>,
        summary: String,
        bounds: Option<(Option<u32>, Option<u32>)>,
    ) -> Self {
        let (lower_bound, best) = bounds.unwrap_or((distance, distance));
        Self {
            verdict,
            is_right,
            length,
            distance,
            lower_bound,
            best,
            lost_ground,
            passes_in,
            summary,
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Self { verdict, is_right, length, distance, lost_ground, passes_in, summary, .. } =
            self;
        let bounds = (self.lower_bound, self.best);
        let fields = (verdict, is_right, length, distance, lost_ground, passes_in, summary, bounds);
        (py.get_type::<Self>().getattr("_unpickle")?, fields).into_pyobject(py)
    }

    fn __str__(&self) -> &str {
        &self.summary
    }

    fn __repr__(&self) -> String {
        format!("<Grade {}>", self.summary)
    }
}
