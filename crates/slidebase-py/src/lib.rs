//! The native part of the Python package. `python/slidebase/_native.pyi` gives its types.

#![expect(clippy::too_many_arguments, reason = "they are Python's keywords")]

mod arguments;
mod arrays;
mod call;
mod cells;
mod cluster;
mod errors;
mod grade;
mod guide;
mod lookups;
mod open_tables;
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
    use crate::arrays::{
        best_moves, distance_bounds, distances, lower_bounds, ranks, solve_many, solve_quick_many,
        unranks,
    };
    #[pymodule_export]
    use crate::cluster::ClusterBoard;
    #[pymodule_export]
    use crate::errors::{TableError, UnfinishedError};
    #[pymodule_export]
    use crate::grade::{PyGrade, check, check_many};
    #[pymodule_export]
    use crate::guide::{PyGuide, guide};
    #[pymodule_export]
    use crate::lookups::{
        apply, count_solutions, distance, hints, is_solvable, lower_bound, rank, solutions, solve,
        unrank,
    };
    #[pymodule_export]
    use crate::quick::{PyQuickSolution, solve_quick};
    #[pymodule_export]
    use crate::random::{random_array, random_boards};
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
