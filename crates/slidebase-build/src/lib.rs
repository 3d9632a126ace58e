//! Builds, saves, finds and verifies the tables that the [`slidebase`] crate reads.
//!
//! A [`Store`] is all that most programs need. It maps a table's file if there is one, and
//! otherwise builds tables of up to 10 cells in memory, in milliseconds:
//!
//! ```
//! use slidebase_build::Store;
//!
//! let store = Store::from_env();
//! let solver = store.solver("123804765".parse()?)?;
//! assert_eq!(solver.distance(&"283104765".parse()?)?, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Builder`] runs the search itself, and proves tables right.

mod builder;
mod error;
mod save;
mod search;
mod store;
mod verify;

pub use builder::{Builder, Progress, tables_to_build};
pub use error::{Error, Flaw, Mend};
pub use store::{Store, StoredTable, build_directory};
