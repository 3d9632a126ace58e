//! A table of distances over the arrangements of a multiset.
//!
//! A `space` says what the states are, `ranking` numbers them, and the `sweep` fills in their
//! `entries`. None of this knows whether the table is a goal's own or only guides a search.

mod entries;
#[cfg(feature = "files")]
mod file;
#[cfg(feature = "files")]
mod header;
mod odometer;
#[cfg(feature = "files")]
mod proof;
mod ranking;
mod space;
mod sweep;

pub use entries::{Entries, GoalTable};
#[cfg(feature = "files")]
pub use file::{GoalFile, GoalFileSummary};
pub use space::{BLANK, MOST_CELLS, MOST_KINDS, Space, TileKind};
pub use sweep::GoalSweep;
