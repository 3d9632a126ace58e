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
//! A [`Builder`] runs the search itself, and proves tables right.

mod builder;
mod compat;
mod search;
mod store;
mod stored;
#[cfg(feature = "files")]
mod verify;

pub use builder::{Builder, tables_to_build};
#[doc(hidden)]
pub use compat::Error;
pub use slidebase_storage::{Flaw, Mend, Places, Progress, Recipe, StorageError, Work};
#[cfg(feature = "files")]
pub use slidebase_storage::{PendingFile, build_directory};
pub use store::Store;
pub use stored::StoredTable;
