//! Shortest sliding-puzzle solutions, looked up in a table.
//!
//! ```
//! use slidebase::{Board, Table};
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
//!
//! let table = Table::read("data/3x3-blank4.tbl")?;
//! let solver = table.solver("123804765".parse()?)?;
//!
//! let board: Board = "283104765".parse()?;
//! assert_eq!(solver.distance(&board)?, Some(4));
//! assert_eq!(solver.solve(&board)?.unwrap().to_string(), "uldr");
//!
//! let unsolvable: Board = "123456780".parse()?;
//! assert_eq!(solver.solve(&unsolvable)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Table`] holds the distance and first move of every board of one [`Size`]. It serves every
//! goal whose blank is in one cell, or in a mirror image of that cell; [`TableId::serving`] says
//! which table a goal needs. `slidebase build` writes tables, and the `slidebase-build` crate
//! finds or builds them for a program.
//!
//! A [`Move`] names the way the **blank** goes. Lookups never allocate, and no input or file
//! content makes them panic. Without the default `std` feature the crate is `no_std`, and tables
//! come from [`Table::from_bytes`].

#![cfg_attr(not(any(feature = "std", test)), no_std)]

mod body;
mod cursor;
mod error;
#[cfg(feature = "std")]
mod file;
#[cfg(feature = "std")]
mod first_reads;
mod framing;
mod header;
mod ranking;
mod rotation;
#[cfg(feature = "std")]
mod shown_path;
mod solver;
mod table;
mod table_id;
mod walk;

pub use cursor::Cursor;
pub use error::TableError;
#[cfg(feature = "std")]
pub use file::open_regular_file;
#[doc(hidden)]
pub use framing::{check_length, check_magic};
pub use header::Header;
#[cfg(feature = "std")]
pub use memmap2::Mmap;
pub use ranking::Ranking;
#[cfg(feature = "std")]
pub use shown_path::ShownPath;
pub use slidebase_board::{Board, BoardError, Metric, Mirror, Move, Order, Size, Solution};
pub use solver::Solver;
pub use table::Table;
pub use table_id::TableId;
