//! The native part of the Python package. `python/slidebase/_native.pyi` gives its types.

#![expect(clippy::too_many_arguments, reason = "they are Python's keywords")]

mod arguments;
mod array_moves;
mod arrays;
mod audit;
mod call;
mod cells;
mod cluster;
mod errors;
mod estimates;
mod grade;
mod guide;
mod labels;
mod lookups;
mod open_tables;
mod progress;
mod quick;
mod random;
mod solutions;
mod stats;
mod svg;
mod table;

// `open_tables` relies on the GIL, so a free-threaded Python must keep it.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::array_moves::{after_moves, are_solved, legal_moves, neighbours};
    #[pymodule_export]
    use crate::arrays::{
        best_moves, distance_bounds, distances, ranks, solve_many, solve_quick_many, unranks,
    };
    #[pymodule_export]
    use crate::audit::audit;
    #[pymodule_export]
    use crate::cluster::ClusterBoard;
    #[pymodule_export]
    use crate::errors::{TableError, UnfinishedError};
    #[pymodule_export]
    use crate::estimates::{estimates, lower_bounds, pattern_estimates};
    #[pymodule_export]
    use crate::grade::{PyGrade, check, check_many};
    #[pymodule_export]
    use crate::guide::{PyGuide, guide};
    #[pymodule_export]
    use crate::labels::measure;
    #[pymodule_export]
    use crate::lookups::{
        apply, count_solutions, distance, hints, is_solvable, lower_bound, rank, solutions, solve,
        unrank,
    };
    #[pymodule_export]
    use crate::quick::{PyQuickSolution, solve_quick};
    #[pymodule_export]
    use crate::random::{random_array, random_boards, random_labelled};
    #[pymodule_export]
    use crate::solutions::PySolutions;
    #[pymodule_export]
    use crate::stats::{PyStats, stats};
    #[pymodule_export]
    use crate::svg::{Svg, svg};
    #[pymodule_export]
    use crate::table::{PyTable, build};

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        pyo3::types::PySequence::register::<PySolutions>(module.py())
    }
}
