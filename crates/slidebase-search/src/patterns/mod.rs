//! Pattern tables: the reverse search over some of the tiles, with the rest made alike.
//!
//! A table counts only the moves of its own tiles, so the tables of disjoint patterns add up to an
//! estimate that is never too high (Korf and Felner, 2002). It also knows in which region of the
//! other cells the blank is (Clausecker and Reinefeld, 2019). Then a move changes one table's value
//! by exactly 1, and one bit an entry tells a search which way. `docs/format.md` has the index.

mod arrangement;
mod build;
mod catalogue;
mod cells;
mod classes;
mod descent;
#[cfg(feature = "files")]
mod file;
mod graph;
#[cfg(feature = "files")]
mod header;
mod index;
mod kind;
mod layout;
mod library;
mod loading;
mod lookup;
mod orders;
mod placement;
mod shuffle;
mod slide_set;
mod sweep;
mod symmetry;
mod tables;

pub use catalogue::Catalogue;
pub use cells::members;
pub use descent::Homes;
#[cfg(feature = "files")]
pub use file::PatternFile;
pub use kind::GoalKind;
pub use layout::{Layout, MOST_SMALL_CELLS};
pub use library::{medium_layout, small_layout};
pub use loading::{Loading, has_file};
pub use lookup::{EntryBits, Lookup, PendingLookup};
pub use placement::Placement;
pub use symmetry::slide_number;
pub use tables::Patterns;
