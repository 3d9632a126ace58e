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
mod error;
mod places;
mod recipe;
#[cfg(feature = "files")]
mod save;
mod search;
mod store;
mod stored;
#[cfg(feature = "files")]
mod verify;
mod work;

pub use builder::{Builder, tables_to_build};
pub use error::{Error, Flaw};
pub use places::Places;
#[cfg(feature = "files")]
pub use places::build_directory;
pub use recipe::{Mend, Recipe};
#[cfg(feature = "files")]
pub use save::PendingFile;
pub use store::Store;
pub use stored::StoredTable;
pub use work::{Progress, Work};
