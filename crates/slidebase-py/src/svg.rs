//! Pictures of solutions.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use slidebase_explore::Picture;

use crate::arguments::{Blank, CostList, Dimensions, Seconds, Spelling, WrittenMoves};
use crate::call::Keywords;
use crate::errors::raise;

/// Draws `moves`, or else the shortest solution, as an animation or a `still` of every step.
///
/// An unsolvable board with no moves is drawn alone.
#[pyfunction]
#[pyo3(signature = (board, moves=None, goal=None, *, size=None, blank=None, still=false, notation="blank", metric="stm", costs=None, time_limit=None, tables=None))]
pub fn svg(
    py: Python<'_>,
    board: Spelling,
    moves: Option<WrittenMoves>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    still: bool,
    notation: &str,
    metric: &str,
    costs: Option<CostList>,
    time_limit: Option<Seconds>,
    tables: Option<PathBuf>,
) -> PyResult<Svg> {
    let call = Keywords {
        goal,
        size,
        blank,
        tables,
        metric,
        costs,
        time_limit,
        notation,
        ..Keywords::DEFAULT
    }
    .call(py)?;
    let board = call.read(&board)?;
    let steps = if let Some(WrittenMoves(moves)) = moves {
        let (_end, steps) = call.puzzle.apply(&board, &moves, call.notation).map_err(raise)?;
        steps
    } else {
        call.ask(&board, |engine| engine.solution(&board))?.unwrap_or_default()
    };
    let picture = Picture::new(&board, &steps).metric(call.puzzle.metric()).notation(call.notation);
    let text = if still { picture.to_still() } else { picture.to_animation() };
    text.map(Svg).map_err(raise)
}

/// A picture that shows itself in a notebook. As a string, it is the file's text.
#[pyclass(frozen, module = "slidebase")]
pub struct Svg(String);

#[pymethods]
impl Svg {
    #[staticmethod]
    fn _unpickle(text: String) -> Self {
        Self(text)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("_unpickle")?, (&self.0,)).into_pyobject(py)
    }

    fn __str__(&self) -> &str {
        &self.0
    }

    fn _repr_svg_(&self) -> &str {
        &self.0
    }
}
