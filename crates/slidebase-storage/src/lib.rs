//! What every kind of slidebase table needs beside its search: the places where files are kept,
//! atomic saves, and errors that name the command that mends them.
//!
//! ```
//! use slidebase_storage::Places;
//!
//! let places = Places::only("tables");
//! assert_eq!(places.find("absent.tbl")?, None);
//! # Ok::<(), slidebase_storage::StorageError>(())
//! ```

mod error;
#[cfg(feature = "files")]
mod map;
mod places;
mod recipe;
#[cfg(feature = "files")]
mod save;

pub use error::StorageError;
#[cfg(feature = "files")]
pub use map::{has_magic, map_table};
pub use places::Places;
#[cfg(feature = "files")]
pub use places::build_directory;
pub use recipe::Recipe;
#[cfg(feature = "files")]
pub use save::{PendingFile, write_atomically};
