//! The searches that a course teaches, written plainly, with exact counts of their work.
//!
//! ```
//! use slidebase_board::{Goal, Heuristic, Scoring, Size};
//! use slidebase_textbook::{Algorithm, Strategy, Textbook};
//!
//! let textbook = Textbook::new(&Goal::BlankFirst, Size::EIGHT_PUZZLE, Scoring::default())?;
//! let board = "6 1 8/4 0 2/7 3 5".parse()?;
//! let a_star = Strategy::new(Algorithm::AStar).guided_by(Heuristic::Manhattan);
//! let work = textbook.search(&board, a_star)?.expect("it is solvable");
//! assert_eq!(work.solution.unwrap().len(), 20);
//!
//! let range = textbook.expansion_range(&board, a_star)?;
//! assert_eq!(range, Some(Ok(293..=711)));
//! assert!((293..=711).contains(&work.counts.expanded));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! They use no tables, and are for small boards and easy ones. To read them, start with `problem.rs`,
//! and then take `searches/` in the order `breadth_first`, `best_first`, `deepening`.

mod error;
mod guidance;
mod problem;
mod searches;
mod strategy;
mod tally;
mod textbook;
mod tiles;
mod trace;
mod tree;

pub use error::TextbookError;
pub use searches::GoalTest;
pub use strategy::{Algorithm, Strategy, Weight};
pub use tally::Counts;
pub use textbook::{SearchWork, Textbook};
pub use trace::{Trace, TracedBoard};
