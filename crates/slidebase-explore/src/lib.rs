//! What follows from knowing distances. Each folder has one job:
//!
//! | folder | job |
//! | --- | --- |
//! | `paths` | hints, every shortest solution, and a table's statistics |
//! | `grading` | comparing somebody's answer with the best |
//! | `random` | boards from a seed, at any distance or at an exact one |
//! | `picture` | a solution as text or as SVG |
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

mod error;
mod grading;
mod paths;
mod picture;
mod random;

pub use error::ExploreError;
pub use grading::{Outcome, Review, review, without_loops};
pub use paths::{Hint, ShortestPaths, Stats, count_solutions, hints, hints_by, solutions, stats};
pub use picture::{Highlight, Picture};
pub use random::{Dealer, Sampler, Scrambler, Shuffler};
