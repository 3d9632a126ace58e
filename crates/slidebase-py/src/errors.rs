//! Bad input is a `ValueError`, and trouble with a table a `TableError`.

use std::fmt::Display;

use pyo3::exceptions::{PyException, PyValueError};
use pyo3::{PyErr, create_exception};
use slidebase::BoardError;

create_exception!(
    slidebase,
    TableError,
    PyException,
    "A table is missing or damaged, or could not be built or saved."
);

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn bad_board(what: impl Display, cause: BoardError) -> PyErr {
    let needs_size = matches!(cause, BoardError::NeedsShape { .. });
    bad_value(format_args!("{what}: {cause}{}", if needs_size { " or give size=" } else { "" }))
}

/// A Python user may have no `slidebase` command, so a mend is repeated as a call.
pub fn bad_table(cause: slidebase_build::Error) -> PyErr {
    use slidebase_build::Error::{BadTable, Missing};
    let (Missing { mend, .. } | BadTable { mend: Some(mend), .. }) = &cause else {
        return TableError::new_err(cause.to_string());
    };
    let out = mend.directory.as_ref().map(|path| format!(", out={path:?}")).unwrap_or_default();
    TableError::new_err(format!("{cause}, or in Python: slidebase.build(\"{}\"{out})", mend.goal))
}
