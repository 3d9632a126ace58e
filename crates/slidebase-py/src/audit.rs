//! The native part of `audit`. `python/slidebase/_audit.py` calls the heuristic.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use slidebase_audit::{AuditError, Auditor, Sample};

use crate::arguments::{Blank, CostList, Dimensions, Spelling};
use crate::call::{Call, Keywords};
use crate::errors::bad_value;

/// The report, as JSON and as text. `values_of` takes an (N, cells) int64 array, and the number of
/// boards that are known to be left, and gives a float64 array.
#[pyfunction(name = "_audit")]
pub fn audit(
    values_of: &Bound<'_, PyAny>,
    goal: Option<Spelling>,
    size: Option<Dimensions>,
    blank: Option<Blank>,
    metric: &str,
    costs: Option<CostList>,
    sample: Option<usize>,
    seed: u64,
    threads: Option<NonZeroUsize>,
    tables: Option<PathBuf>,
) -> PyResult<(String, String)> {
    let keywords = Keywords { goal, size, blank, tables, metric, costs, ..Keywords::DEFAULT };
    let call = keywords.call(values_of.py())?.on_threads(threads);
    let puzzle = &call.puzzle;
    let sample = Sample { scrambles: sample.unwrap_or(Sample::default().scrambles), seed };
    let mut auditor = run(&call, || Auditor::new(puzzle, sample))?;
    while let Some(boards) = run(&call, || auditor.next_boards())? {
        let tiles = boards.iter().flat_map(|board| board.tiles()).map(i64::from);
        let array = PyArray1::from_iter(call.py, tiles)
            .reshape([boards.len(), boards[0].size().cells()])?;
        let values: PyReadonlyArray1<f64> =
            values_of.call1((array, auditor.boards_left()))?.extract()?;
        auditor.record(values.as_slice()?).map_err(bad_value)?;
    }
    let report = run(&call, || auditor.report())?;
    Ok((report.to_json(), report.to_string()))
}

fn run<T: Send>(call: &Call, work: impl FnOnce() -> Result<T, AuditError> + Send) -> PyResult<T> {
    match call.run_long(|| Ok(work()))? {
        Err(AuditError::Puzzle(cause)) => call.or_raise(Err(cause)),
        outcome => outcome.map_err(bad_value),
    }
}
