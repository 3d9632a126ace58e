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
//! The command line and the Python and JavaScript packages are thin layers over it. For many boards
//! of one size, keep an [`Engine`].

mod compat;
mod engine;
mod engine_cache;
mod error;
#[cfg(feature = "files")]
mod files;
mod glance;
mod grading;
mod guide;
mod methods;
mod puzzle;
mod question;
mod quick;
mod random;
mod ranks;
mod rows;
mod settings;
mod solution_list;
mod tables;
#[cfg(feature = "files")]
mod upper_bound;

#[doc(hidden)]
#[expect(deprecated)]
pub use compat::Solutions;
pub use engine::Engine;
pub use engine_cache::EngineCache;
pub use error::{Error, Fault};
#[cfg(feature = "files")]
pub use files::{Report, TableFile};
pub use grading::Checked;
pub use guide::Guide;
pub use methods::Answered;
pub use puzzle::{Mismatch, Puzzle};
pub use question::Question;
pub use random::Boards;
pub use rows::Rows;
pub use slidebase_board::{
    BoardError, Goal, Metric, Move, Order, Position, PositionError, ShapeError, Size, Target,
};
#[cfg(feature = "files")]
pub use slidebase_build::build_directory;
pub use slidebase_build::{Builder, Places, Recipe};
pub use slidebase_explore::{
    Excerpt, Highlight, Hint, Notation, NotationError, Outcome, Picture, PictureTooLarge, Review,
    Stats,
};
pub use slidebase_quick::{Effort, EffortError, QuickSolution, TooManyCells};
pub use slidebase_search::{Bounds, Budget, Estimates, Limit, Status, Unfinished};
#[doc(hidden)]
pub use slidebase_search::{GROWTH, RoundPart, Search};
pub use solution_list::SolutionList;
pub use tables::Tables;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
