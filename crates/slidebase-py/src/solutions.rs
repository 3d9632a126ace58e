//! The sequence that `solve_many` gives.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple};
use slidebase_puzzle::SolutionList;

/// Many solutions, with None for an unsolvable board.
///
/// Making a string takes longer than solving a 3x3, so each is made when it is asked for.
#[pyclass(frozen, sequence, name = "Solutions", module = "slidebase")]
pub struct PySolutions(pub SolutionList);

#[pymethods]
impl PySolutions {
    /// All of them, as a list.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, (0..self.0.count()).map(|index| self.0.spell(index)))
    }

    /// The place of the first that equals `value`.
    #[pyo3(signature = (value, start=0, stop=isize::MAX, /))]
    fn index(&self, value: &Bound<'_, PyAny>, start: isize, stop: isize) -> PyResult<usize> {
        self.tolist(value.py())?.call_method1("index", (value, start, stop))?.extract()
    }

    /// How many equal `value`.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.tolist(value.py())?.as_sequence().count(value)
    }

    fn __len__(&self) -> usize {
        self.0.count()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = key.py();
        let len = self.0.count() as isize;
        if let Ok(slice) = key.cast::<PySlice>() {
            let span = slice.indices(len)?;
            let places = (0..span.slicelength).map(|n| span.start + n as isize * span.step);
            return Ok(
                PyList::new(py, places.map(|index| self.0.spell(index as usize)))?.into_any()
            );
        }
        match key.extract::<isize>()? {
            index if (-len..len).contains(&index) => {
                Ok(self.0.spell(index.rem_euclid(len) as usize).into_pyobject(py)?)
            }
            index => Err(PyIndexError::new_err(format!(
                "there is no index {index} among {len} solutions"
            ))),
        }
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.tolist(py)?.try_iter()
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.tolist(other.py())?.eq(other)
    }

    /// It comes back as a list.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<PyList>(), (self.tolist(py)?,)).into_pyobject(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let shown = self.0.count().min(6);
        let first = PyList::new(py, (0..shown).map(|index| self.0.spell(index)))?.repr()?;
        Ok(match self.0.count() - shown {
            0 => format!("Solutions({first})"),
            more => format!("Solutions({first} and {more} more)"),
        })
    }
}
