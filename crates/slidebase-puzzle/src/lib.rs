//! One [`Puzzle`] answers any board: from a full table where there is one, and otherwise by search.
//!
//! ```
//! use slidebase_puzzle::{Notation, Puzzle, Tables};
//!
//! let puzzle = Puzzle::new(Tables::from_env());
//! let board = puzzle.read("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12")?;
//! let solution = puzzle.solve(&board)?.expect("it is solvable");
//! assert_eq!(Notation::Blank.spell(&board, &solution), "uuurrddrd");
//! assert_eq!(puzzle.distance(&puzzle.read("867254301")?)?, Some(31));
//! # Ok::<(), slidebase_puzzle::Error>(())
//! ```
//!
//! Where a proof is out of reach, [`Puzzle::bounds`] still has a solution, with a lower bound. The
//! command line and the Python and JavaScript packages are thin layers over these calls. For many
//! boards of one size, keep an [`Engine`].

mod array_moves;
mod batches;
mod dealing;
mod drawn;
mod engine;
mod engine_cache;
mod error;
mod estimates;
#[cfg(feature = "files")]
mod files;
mod grading;
mod guide;
mod lookups;
mod measuring;
mod prover;
mod puzzle;
mod quick;
mod random;
mod ranks;
mod rows;
mod solution_list;
mod tables;
mod whole_tables;

pub use drawn::{Draw, Drawing, DrawnBoard};
pub use engine::Engine;
pub use engine_cache::EngineCache;
pub use error::{Error, Fault};
#[cfg(feature = "files")]
pub use files::{Report, TableFile};
pub use guide::Guide;
pub use measuring::Measured;
pub use puzzle::{Mismatch, Puzzle};
pub use quick::QuickSolution;
pub use rows::Rows;
pub use slidebase_board::{
    BoardError, Costs, Estimates, Estimator, Goal, Heuristic, Metric, Move, Notation, Order,
    Position, Scoring, Size, StepSlice, Steps,
};
pub use slidebase_cpu::{Budget, Limit, Status};
pub use slidebase_explore::{Hint, Outcome, Review, Stats};
pub use slidebase_quick::Effort;
pub use slidebase_search::Bounds;
pub use slidebase_storage::{Places, Recipe};
pub use solution_list::SolutionList;
pub use tables::Tables;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
