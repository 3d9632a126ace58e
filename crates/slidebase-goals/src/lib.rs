//! Any goal and any scoring: part of a board, alike tiles, several blanks, costs, and pushes.
//!
//! ```
//! use slidebase_board::{Goal, Order, Scoring, Size};
//! use slidebase_cpu::Budget;
//! use slidebase_goals::{GoalSolver, GoalStore};
//!
//! let store = GoalStore::default();
//! let size = Size::EIGHT_PUZZLE;
//! let solver = GoalSolver::new(&store, &Goal::Rows, size, Scoring::default(), Order::default());
//! let bounds = solver.start(&Budget::new()).bounds(&"867254301".parse()?, None)?;
//! assert_eq!(bounds.unwrap().distance(), Some(23));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! They are all one problem. Tiles of one class and cost are interchangeable, so a state is an
//! arrangement of a multiset, and one reverse search fills a table of those. Where that table would be
//! too large, tables that tell fewer tiles apart guide IDA*. Where no proof is in reach, the quick solver
//! gives a short solution.

mod ladder;
mod plan;
mod search;
mod short;
mod solver;
mod state;
mod store;
mod table;
mod variant;
mod whole;

pub use search::GoalSearch;
pub use solver::GoalSolver;
pub use store::GoalStore;
#[cfg(feature = "files")]
pub use table::{GoalFile, GoalFileSummary};
pub use whole::{Shell, WholeTable};
