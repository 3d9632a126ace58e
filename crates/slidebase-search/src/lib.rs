//! Shortest solutions for boards that no full table covers, by IDA*.
//!
//! ```
//! use slidebase_board::{Goal, Size};
//! use slidebase_search::{Budget, PatternStore, Searcher};
//!
//! let store = PatternStore::default();
//! let searcher = Searcher::new(&store, Goal::Ordered.at(Size::FIFTEEN_PUZZLE));
//! let board = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2".parse()?;
//! assert_eq!(searcher.start(&Budget::new()).first(&board)?.unwrap().len(), 52);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search starts with Manhattan distance and linear conflicts, which need no tables. Up to 25
//! cells, a board that proves hard gets [`Patterns`] from a file, if there is one. Up to 16, it
//! otherwise gets small ones built in memory. The answer is the same either way, and on any number
//! of threads.

mod bounds;
mod branches;
mod budget;
mod compat;
mod deepening;
mod error;
mod estimates;
mod iteration;
mod meter;
mod patterns;
mod quick;
mod round_parts;
mod search;
mod searcher;
mod store;
mod walkers;

pub use bounds::Bounds;
#[doc(hidden)]
pub use branches::GROWTH;
pub use budget::{Budget, Status};
#[doc(hidden)]
pub use compat::{Error, Flaw};
pub use error::{Limit, PatternFlaw, SearchError, Unfinished};
pub use estimates::Estimates;
#[doc(hidden)]
pub use meter::Meter;
#[cfg(feature = "files")]
pub use patterns::PatternFile;
pub use patterns::{Layout, Patterns};
#[doc(hidden)]
pub use quick::{QuickFinder, QuickRequest};
#[doc(hidden)]
pub use round_parts::RoundPart;
pub use search::Search;
pub use searcher::Searcher;
pub use store::PatternStore;
