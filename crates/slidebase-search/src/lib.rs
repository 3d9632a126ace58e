//! What can be known about a board that no full table covers: a proof by IDA* where one is in reach,
//! and otherwise a short solution with a lower bound.
//!
//! ```
//! use slidebase_board::{Goal, Order, Size};
//! use slidebase_cpu::Budget;
//! use slidebase_search::{PatternStore, Searcher, Wanted};
//!
//! let store = PatternStore::default();
//! let searcher = Searcher::new(&store, Goal::Ordered.at(Size::FIFTEEN_PUZZLE), Order::default());
//! let board = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2".parse()?;
//! let bounds = searcher.start(&Budget::new()).bounds(&board, Wanted::First, None)?;
//! assert_eq!(bounds.unwrap().distance(), Some(52));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search starts with Manhattan distance and linear conflicts, which need no tables. Up to 25
//! cells, a board that proves hard gets [`Patterns`], from a file or built in memory. A proved answer
//! is the same either way, and on any number of threads.

mod bounds;
mod branches;
mod deepening;
mod forecast;
mod iteration;
mod pattern_estimator;
mod patterns;
mod reach;
mod round_parts;
mod search;
mod searcher;
mod store;
mod upper_bound;
mod walkers;

pub use bounds::Bounds;
pub use forecast::GROWTH;
pub use pattern_estimator::PatternEstimator;
#[cfg(feature = "files")]
pub use patterns::PatternFile;
pub use patterns::{Layout, Patterns};
pub use reach::{TIME_FOR_LARGE_TABLES, is_always_in_reach};
pub use round_parts::RoundPart;
pub use search::Search;
pub use searcher::Searcher;
pub use store::PatternStore;
pub use upper_bound::first_solution_allowance;
pub use walkers::Wanted;
