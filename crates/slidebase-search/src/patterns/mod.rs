//! Pattern tables: the reverse search over some of the tiles, with the rest made alike.
//!
//! A table counts only the moves of its own tiles, so the tables of disjoint patterns add up to an
//! estimate that is never too high (Korf and Felner, 2002). It also knows in which region of the
//! other cells the blank is (Clausecker and Reinefeld, 2019). Then a move changes one table's value
//! by exactly 1, and one bit an entry tells a search which way. `docs/format.md` has the index.

mod build;
mod classes;
#[cfg(feature = "files")]
mod file;
#[cfg(feature = "files")]
mod header;
mod index;
mod layout;
mod loading;
mod placement;
mod shuffle;
mod sweep;
mod tables;

#[cfg(feature = "files")]
pub use file::PatternFile;
pub use layout::{Layout, MOST_PATTERNS};
pub use loading::Loading;
pub use placement::Placement;
pub use tables::{Lookup, Patterns};

/// Says whether long work should pause. It is asked every millisecond or so, from any thread.
type ShouldPause<'a> = &'a (dyn Fn() -> bool + Sync);
