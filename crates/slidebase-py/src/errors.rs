//! The library's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyIndexError, PyMemoryError, PyValueError};
use pyo3::prelude::*;
use slidebase_puzzle::{BoardError, Bounds, Error, Fault, Goal, Metric, Recipe, Scoring, Steps};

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
    "A proof is out of reach, or its time is up. No solution is shorter than `lower_bound`. `moves` \
     is the best one found and `upper_bound` its length, or both are None."
);

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Call it only with the GIL held.
pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    match &error {
        Error::Board(cause) => bad_value(format_args!("board: {error}{}", size_advice(cause))),
        Error::Goal(BoardError::Unexpected { .. }) => bad_value(error),
        Error::Goal(cause) => bad_value(format_args!("goal: {error}{}", size_advice(cause))),
        Error::Moves { passes_in: Some(other), .. } => {
            bad_value(format_args!("{error}; these moves reach the goal with notation=\"{other}\""))
        }
        Error::NoSuchRank { .. } => PyIndexError::new_err(error.to_string()),
        Error::Unfinished(bounds) => {
            unfinished(bounds, bounds.solution().and_then(Steps::letters), None)
        }
        _ => match error.fault() {
            Fault::Input => bad_value(error),
            Fault::Memory => PyMemoryError::new_err(error.to_string()),
            Fault::Table | Fault::Budget => {
                let advice =
                    error.recipe().map(|recipe| format!(", or in Python: {}", as_call(recipe)));
                TableError::new_err(format!("{error}{}", advice.unwrap_or_default()))
            }
        },
    }
}

fn size_advice(cause: &BoardError) -> &'static str {
    match cause {
        BoardError::NeedsShape { .. } => " or give size=",
        _ => "",
    }
}

/// `moves` are the bounds' solution as the caller wants it written.
pub fn unfinished(bounds: &Bounds, moves: Option<String>, missing_tables: Option<Recipe>) -> PyErr {
    let build = |recipe| format!("; proofs are much faster after {}", as_call(&recipe));
    let error = UnfinishedError::new_err(format!(
        "{bounds}; time_limit= sets how long it may go on, and solve_quick needs no proof{}",
        missing_tables.map(build).unwrap_or_default()
    ));
    let set_fields = |py: Python| {
        error.value(py).setattr("lower_bound", bounds.lower())?;
        error.value(py).setattr("upper_bound", bounds.upper())?;
        error.value(py).setattr("moves", moves)
    };
    match Python::attach(set_fields) {
        Ok(()) => error,
        Err(failure) => failure,
    }
}

/// A Python user may have no `slidebase` command.
fn as_call(Recipe { goal, size, scoring, directory }: &Recipe) -> String {
    let size =
        if matches!(goal, Goal::Board(_)) { String::new() } else { format!(", size=\"{size}\"") };
    let metric = match scoring {
        Scoring::Moves(Metric::SingleTile) => String::new(),
        Scoring::Listed(costs) => format!(", costs=\"{costs}\""),
        _ => format!(", metric=\"{scoring}\""),
    };
    let out = directory.as_ref().map(|path| format!(", out={path:?}")).unwrap_or_default();
    format!("slidebase.build(\"{goal}\"{size}{metric}{out})")
}
