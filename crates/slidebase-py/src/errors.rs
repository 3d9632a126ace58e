//! The library's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyIndexError, PyMemoryError, PyValueError};
use pyo3::prelude::*;
use slidebase_puzzle::{BoardError, Error, Fault, Metric, PositionError, Recipe, Unfinished};

create_exception!(
    slidebase,
    TableError,
    PyException,
    "A table is missing or damaged, or could not be built or saved."
);

create_exception!(
    slidebase,
    UnfinishedError,
    PyException,
    "A search ran out of its budget. No solution is shorter than `lower_bound`. `upper_bound` is the \
     length of the best one found, or None."
);

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Call it only with the GIL held.
pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    match &error {
        Error::Board(cause) => bad_value(format_args!("board: {error}{}", size_advice(cause))),
        Error::Goal(PositionError::Other(BoardError::Unexpected { .. })) => bad_value(error),
        Error::Goal(cause) => bad_value(format_args!("goal: {error}{}", size_advice(cause))),
        Error::Moves { passes_in: Some(other), .. } => {
            bad_value(format_args!("{error}; these moves reach the goal with notation=\"{other}\""))
        }
        Error::NoSuchRank { .. } => PyIndexError::new_err(error.to_string()),
        Error::Unfinished(cause) => unfinished(*cause),
        _ => match error.fault() {
            Fault::Input => bad_value(error),
            Fault::Memory => PyMemoryError::new_err(error.to_string()),
            Fault::Table | Fault::Budget => {
                let advice = error.recipe().map(as_call).unwrap_or_default();
                TableError::new_err(format!("{error}{advice}"))
            }
        },
    }
}

fn size_advice(cause: &PositionError) -> &'static str {
    match cause {
        PositionError::Other(BoardError::NeedsShape { .. }) => " or give size=",
        _ => "",
    }
}

fn unfinished(cause: Unfinished) -> PyErr {
    let build = |size| format!("; slidebase.build(goal, size=\"{size}\") makes it much faster");
    let error = UnfinishedError::new_err(format!(
        "{cause}; time_limit= sets how long it may go on, and solve_quick needs no proof{}",
        cause.lacks_tables_for.map(build).unwrap_or_default()
    ));
    let set_bounds = |py: Python| {
        error.value(py).setattr("lower_bound", cause.at_least)?;
        error.value(py).setattr("upper_bound", cause.at_most)
    };
    match Python::attach(set_bounds) {
        Ok(()) => error,
        Err(failure) => failure,
    }
}

/// A Python user may have no `slidebase` command.
fn as_call(Recipe { goal, metric, directory }: Recipe) -> String {
    let metric =
        if metric == Metric::default() { String::new() } else { format!(", metric=\"{metric}\"") };
    let out = directory.map(|path| format!(", out={path:?}")).unwrap_or_default();
    format!(", or in Python: slidebase.build(\"{goal}\"{metric}{out})")
}
