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
//! A [`Position`] has any [`Size`] up to 1000x1000, and needs the default `alloc` feature. A
//! [`Board`] has a [`Shape`] of at most 12 cells: it is `Copy`, and is the key of a full table.
//! One grammar reads both. The crate is `no_std`.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod board;
mod compat;
mod error;
mod goal;
mod metric;
mod mirror;
mod moves;
#[cfg(feature = "alloc")]
mod position;
mod shape;
mod size;
mod solution;
mod spelling;
#[cfg(feature = "alloc")]
mod target;
mod tiles;

pub use board::Board;
pub use error::{BoardError, PositionError};
pub use goal::Goal;
pub use metric::{Metric, MetricError};
pub use mirror::Mirror;
pub use moves::{Move, MoveError, Order};
#[cfg(feature = "alloc")]
pub use position::Position;
pub use shape::Shape;
pub use size::{ShapeError, Size};
pub use solution::Solution;
pub use spelling::{Outline, is_rule, split_label};
#[cfg(feature = "alloc")]
pub use target::Target;
