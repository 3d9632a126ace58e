//! What only a full table can answer: every solution, hints, grades, puzzles of an exact
//! difficulty and statistics, and pictures of a solution.
//!
//! Everything that needs a table takes a [`Solver`](slidebase::Solver), and so works for every
//! shape and goal.
//!
//! ```
//! use slidebase_build::Store;
//! use slidebase_explore::{Sampler, count_solutions, hints};
//!
//! let store = Store::from_env();
//! let solver = store.solver("123456780".parse()?)?;
//! assert_eq!(count_solutions(&solver, "867254301".parse()?)?, 40);
//!
//! let puzzle = Sampler::new(&solver, Some(20..=20), 7)?.next().unwrap();
//! assert_eq!(hints(&solver, puzzle)?.unwrap()[0].distance, 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod grade;
mod hints;
mod notation;
mod random;
mod slides;
mod solutions;
mod stats;
mod svg;

pub use draw::{Highlight, draw};
pub use grade::{Answer, Grade, Verdict, grade};
pub use hints::{Hint, hints};
pub use notation::{Notation, NotationError};
pub use random::{Sampler, TooFew};
pub use solutions::{Solutions, count_solutions, solutions};
pub use stats::{Stats, stats};
pub use svg::svg;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
