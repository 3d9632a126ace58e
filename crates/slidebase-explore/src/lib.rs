//! What follows from knowing distances: every solution, hints, grades, puzzles of an exact
//! difficulty and statistics, and the notations and pictures of a solution.
//!
//! What needs a whole table takes a [`Solver`](slidebase::Solver). Hints and reviews take any
//! [`Oracle`], which a search can be too.
//!
//! ```
//! use slidebase_build::Store;
//! use slidebase_explore::{Sampler, count_solutions, hints_by};
//!
//! let store = Store::from_env();
//! let solver = store.solver("123456780".parse()?)?;
//! assert_eq!(count_solutions(&solver, "867254301".parse()?)?, 40);
//!
//! let puzzle = Sampler::new(&solver, Some(20..=20), 7)?.next().unwrap();
//! assert_eq!(hints_by(&solver, &puzzle.into())?.unwrap()[0].distance, 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod census;
mod compat;
mod excerpt;
mod generator;
mod hints;
mod notation;
mod oracle;
mod picture;
mod reading;
mod review;
mod review_text;
mod sampler;
mod scrambler;
mod shuffler;
mod solutions;
mod stats;
mod wording;

pub use answer::{Answer, Replay};
#[doc(hidden)]
pub use compat::{Grade, Verdict, draw, grade, hints, svg};
pub use excerpt::Excerpt;
pub use hints::{Hint, hints_by};
pub use notation::{Notation, NotationError};
pub use oracle::Oracle;
pub use picture::{Highlight, Picture, PictureTooLarge};
pub use review::{Outcome, Review, review};
pub use sampler::{Sampler, TooFew};
pub use scrambler::Scrambler;
pub use shuffler::Shuffler;
pub use solutions::{Solutions, count_solutions, solutions};
pub use stats::{Stats, stats};
