//! Tables stay open for the calls to come.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use slidebase::ShownPath;
use slidebase_puzzle::{Places, Tables};

/// The tables in a directory, or by default where the command line looks.
pub fn get(py: Python<'_>, directory: Option<PathBuf>) -> PyResult<Tables> {
    let places = places(py, directory)?;
    let mut open = lock(py);
    Ok(open.entry(places).or_insert_with_key(|places| Tables::looking_in(places.clone())).clone())
}

/// Warns of a directory that is given and does not exist.
pub fn places(py: Python<'_>, directory: Option<PathBuf>) -> PyResult<Places> {
    let Some(directory) = directory else { return Ok(Places::from_env()) };
    let places = Places::only(directory);
    let is_new = !lock(py).contains_key(&places);
    if is_new && let Some(directory) = places.absent_directory() {
        let name = ShownPath(directory);
        let message = format!("there is no directory {name}, so no table files are used");
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 1)?;
    }
    Ok(places)
}

/// Makes the next call look for its files afresh.
pub fn forget(py: Python<'_>) {
    lock(py).clear();
}

/// It is locked only under the GIL, which `fork` holds too, so no child finds it locked.
fn lock(_: Python<'_>) -> MutexGuard<'static, BTreeMap<Places, Tables>> {
    static OPEN: Mutex<BTreeMap<Places, Tables>> = Mutex::new(BTreeMap::new());
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}
