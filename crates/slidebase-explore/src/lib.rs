//! What follows from knowing distances: every solution, hints, grades, puzzles of an exact
//! difficulty and statistics, and the notations and pictures of a solution.
//!
//! What needs a whole table takes a [`Solver`](slidebase::Solver). Hints and reviews take any
//! [`Oracle`], which a search can be too.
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

mod answer;
mod generator;
mod grade;
mod hints;
mod notation;
mod oracle;
mod picture;
mod random;
mod review;
mod sampler;
mod solutions;
mod stats;
mod wording;

pub use answer::{Answer, Replay};
pub use grade::{Grade, Verdict, grade};
pub use hints::{Hint, hints, hints_by};
pub use notation::{Notation, NotationError};
pub use oracle::Oracle;
pub use picture::{Highlight, Picture, draw, svg};
pub use random::{Scrambler, Shuffler};
pub use review::{Outcome, Review, review};
pub use sampler::{Sampler, TooFew};
pub use solutions::{Solutions, count_solutions, solutions};
pub use stats::{Stats, stats};
