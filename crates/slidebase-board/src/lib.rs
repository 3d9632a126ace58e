//! The rules of sliding puzzles: sizes, boards, moves, goals, parity, and how people write them.
//!
//! ```
//! use slidebase_board::{Goal, Move, Position};
//!
//! let mut board: Position = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 _ 15".parse()?;
//! let goal = Goal::Ordered.at(board.size());
//! assert!(board.reaches(&goal));
//! assert_eq!(board.slide(Move::Right), Some(15));
//! assert_eq!(board, goal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] has any [`Size`] up to 1000x1000. A [`Board`] has at most 12 cells: it is `Copy`,
//! and is the key of a full table. One grammar reads both. Moves are written in a [`Notation`], and
//! read as an [`Answer`]. A [`Goal`] of any kind comes down to [`Classes`] of interchangeable tiles, and a
//! [`Scoring`] says what a solution's length counts. An [`Estimator`] has the textbook heuristics.
//!
//! The crate is `no_std`. Positions, goals and the text of moves need the default `alloc` feature.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
mod answers;
mod board;
mod checked;
#[cfg(feature = "alloc")]
mod classes;
mod error;
#[cfg(feature = "alloc")]
mod goal;
#[cfg(feature = "alloc")]
mod heuristics;
mod metric;
mod mirror;
mod moves;
#[cfg(feature = "alloc")]
mod position;
#[cfg(feature = "alloc")]
mod scoring;
mod size;
mod solution;
mod spelling;
#[cfg(feature = "alloc")]
mod steps;
mod tiles;

#[cfg(feature = "alloc")]
pub use answers::{Answer, Excerpt, Notation, NotationError, Replay};
pub use board::Board;
#[cfg(feature = "alloc")]
pub use classes::{Classes, arrangements};
pub use error::BoardError;
#[cfg(feature = "alloc")]
pub use goal::{Goal, PartialBoard};
#[cfg(feature = "alloc")]
pub use heuristics::{Estimates, Estimator, Heuristic};
pub use metric::Metric;
pub use mirror::Mirror;
pub use moves::{Move, Order};
#[cfg(feature = "alloc")]
pub use position::Position;
#[cfg(feature = "alloc")]
pub use scoring::{Costs, Scoring};
pub use size::Size;
pub use solution::Solution;
pub use spelling::{Assumption, Outline, is_rule, split_label};
#[cfg(feature = "alloc")]
pub use steps::{Push, StepSlice, Steps};
