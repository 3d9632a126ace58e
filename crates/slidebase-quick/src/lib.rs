//! A short solution to any solvable board of up to 10,000 cells.
//!
//! ```
//! use slidebase_board::{Goal, Position};
//! use slidebase_cpu::{Budget, Meter};
//! use slidebase_quick::short_solution;
//!
//! let mut board: Position =
//!     "3 19 24 9 8/11 7 12 2 4/17 23 20 18 6/16 5 1 14 21/0 15 10 13 22".parse()?;
//! let goal = Goal::Ordered.at(board.size());
//! let steps = short_solution(&board, &goal, 0, None, &Meter::start(&Budget::new())).unwrap();
//! assert!((100..110).contains(&steps.len()));
//! assert_eq!(board.play(&steps), Ok(()));
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Up to 15 rows and columns, a beam search ranks boards by a learnt score. On a larger board the
//! tiles are first gathered near their homes, and the same search then settles a window at a time. One
//! that is only lightly scrambled is solved by following the trail of the scramble back.
//! Whatever a search leaves is placed tile by tile, which cannot fail.

mod attempt;
mod band;
mod beam;
mod carrier;
mod conveyor;
mod cycles;
mod direction;
mod effort;
mod gather;
mod grid;
mod improve;
mod job;
mod lineage;
mod orientation;
mod peel;
mod place;
mod polish;
mod remainder;
mod score;
mod selection;
mod solver;
mod stretch;
mod trail;
#[cfg(any(test, feature = "train"))]
#[doc(hidden)]
pub mod train;
mod weights;
mod widths;

pub use direction::Direction;
pub use effort::Effort;
pub use solver::{
    MAX_QUICK_CELLS, cheap_solution, is_searched_whole, short_solution, shortened,
    solution_of_one_round,
};
