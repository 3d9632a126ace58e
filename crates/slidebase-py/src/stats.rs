//! The distribution of a full table's distances.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Blank, CostList, Dimensions, Spelling, rows};
use crate::call::Keywords;

/// How many boards are at each distance from a goal that has a table.
#[pyfunction]
#[pyo3(signature = (goal=None, *, size=None, blank=None, metric="stm", costs=None, tables=None))]
pub fn stats(
    py: Python<'_>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    tables: Option<PathBuf>,
) -> PyResult<PyStats> {
    let call =
        Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT }.call(py)?;
    let puzzle = &call.puzzle;
    let stats = call.run_long(|| puzzle.stats())?;
    let hardest = stats.hardest.iter().map(|board| rows(py, board).map(Bound::unbind));
    Ok(PyStats {
        hardest: hardest.collect::<PyResult<_>>()?,
        largest_distance: stats.largest_distance(),
        mean: stats.mean(),
        counts: stats.counts,
    })
}

/// The whole distribution of distances to one goal.
#[pyclass(frozen, get_all, name = "Stats", module = "slidebase")]
pub struct PyStats {
    /// How many boards are at each distance, from 0 to the largest.
    counts: Vec<usize>,
    /// The boards at the largest distance.
    hardest: Vec<Py<PyTuple>>,
    /// The distance of the hardest boards.
    largest_distance: usize,
    /// The mean distance of the solvable boards.
    mean: f64,
}

#[pymethods]
impl PyStats {
    #[staticmethod]
    fn _unpickle(
        counts: Vec<usize>,
        hardest: Vec<Py<PyTuple>>,
        largest_distance: usize,
        mean: f64,
    ) -> Self {
        Self { counts, hardest, largest_distance, mean }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (&self.counts, &self.hardest, self.largest_distance, self.mean);
        (py.get_type::<Self>().getattr("_unpickle")?, fields).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let Self { largest_distance, mean, .. } = self;
        let boards: usize = self.counts.iter().sum();
        format!("<Stats {boards} boards, up to {largest_distance} moves, {mean:.2} on average>")
    }
}
