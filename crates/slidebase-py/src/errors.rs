//! The library's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyIndexError, PyMemoryError, PyValueError};
use pyo3::prelude::*;
use slidebase_puzzle::{BoardError, Error, Fault, Metric, PositionError, Recipe};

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
    "A search ran out of its budget. No solution is shorter than `lower_bound`."
);

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let needs_size =
        |cause: &_| matches!(cause, PositionError::Other(BoardError::NeedsShape { .. }));
    let size = |cause| if needs_size(cause) { " or give size=" } else { "" };
    match &error {
        Error::Board(cause) => bad_value(format_args!("board: {error}{}", size(cause))),
        Error::Goal(PositionError::Other(BoardError::Unexpected { .. })) => bad_value(error),
        Error::Goal(cause) => bad_value(format_args!("goal: {error}{}", size(cause))),
        Error::Moves { passes_in: Some(other), .. } => {
            bad_value(format_args!("{error}; these moves reach the goal with notation=\"{other}\""))
        }
        Error::NoSuchRank { .. } => PyIndexError::new_err(error.to_string()),
        Error::Unfinished(unfinished) => Python::attach(|py| {
            let raised = UnfinishedError::new_err(format!(
                "{error}; time_limit= sets how long it may go on"
            ));
            raised.value(py).setattr("lower_bound", unfinished.at_least).err().unwrap_or(raised)
        }),
        _ => match error.fault() {
            Fault::Input => bad_value(error),
            Fault::Memory => PyMemoryError::new_err(error.to_string()),
            Fault::Table | Fault::Budget => TableError::new_err(format!(
                "{error}{}",
                error.recipe().map(as_call).unwrap_or_default()
            )),
        },
    }
}

/// A Python user may have no `slidebase` command.
fn as_call(Recipe { goal, metric, directory }: Recipe) -> String {
    let metric =
        if metric == Metric::default() { String::new() } else { format!(", metric=\"{metric}\"") };
    let out = directory.map(|path| format!(", out={path:?}")).unwrap_or_default();
    format!(", or in Python: slidebase.build(\"{goal}\"{metric}{out})")
}
