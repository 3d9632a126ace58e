//! The native part of the Python package. `python/slidebase/_native.pyi` gives its types.

#![expect(clippy::too_many_arguments, reason = "they are Python's keywords")]

mod arguments;
mod arrays;
mod call;
mod cells;
mod errors;
mod lookups;
mod random;
mod reports;
mod solutions;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arrays::{best_moves, distances, ranks, solve_many, unranks};
    #[pymodule_export]
    use crate::errors::{TableError, UnfinishedError};
    #[pymodule_export]
    use crate::lookups::{
        apply, count_solutions, distance, hints, is_solvable, rank, solutions, solve, unrank,
    };
    #[pymodule_export]
    use crate::random::{random_array, random_boards};
    #[pymodule_export]
    use crate::reports::{Grade, Stats, Svg, check, stats, svg};
    #[pymodule_export]
    use crate::solutions::Solutions;
    #[pymodule_export]
    use crate::table::{Table, build};

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        pyo3::types::PySequence::register::<Solutions>(module.py())
    }
}
