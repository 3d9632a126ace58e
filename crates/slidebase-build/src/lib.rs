//! Builds, saves, finds and verifies the tables that the [`slidebase`] crate reads.
//!
//! A [`Store`] is all that most programs need. It opens a table's file if there is one, and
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
//! [`build_file`] runs the search itself, and [`verify`] proves a table right.

mod builder;
mod search;
mod store;
mod stored;
#[cfg(feature = "files")]
mod verify;

#[cfg(feature = "files")]
pub use builder::build_file;
pub use builder::build_in_memory;
pub use slidebase_cpu::Budget;
pub use slidebase_storage::{Places, StorageError};
pub use store::Store;
pub use stored::StoredTable;
#[cfg(feature = "files")]
pub use verify::verify;
