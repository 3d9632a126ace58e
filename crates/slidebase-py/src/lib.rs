//! The native part of the Python package. `python/slidebase/_native.pyi` gives its types.

mod arguments;
mod arrays;
mod errors;
mod lookups;
mod puzzle;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arrays::distances;
    #[pymodule_export]
    use crate::errors::TableError;
    #[pymodule_export]
    use crate::lookups::{
        count_solutions, distance, hints, random_boards, rank, solutions, solve, unrank,
    };
    #[pymodule_export]
    use crate::table::{Table, build};

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
