//! The ways of answering, and the one place that chooses among them.
//!
//! Another way is a file that implements [`Method`], and a variant of [`Chosen`].

mod method;
mod search;
mod table;

use slidebase_board::{Metric, Position};
use slidebase_build::StorageError;

pub use method::{Answered, Method, fill};
use search::BySearch;
use table::ByTable;

use crate::settings::Settings;
use crate::{Error, Tables};

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a lookup should not allocate")]
pub enum Chosen<'p> {
    Table(ByTable<'p>),
    Search(BySearch<'p>),
}

/// Evaluates `$body` with `$method` as whichever was chosen. A [`Method`] has generic functions,
/// so it cannot be a trait object.
macro_rules! with_method {
    ($chosen:expr, |$method:ident| $body:expr) => {
        match $chosen {
            $crate::methods::Chosen::Table($method) => $body,
            $crate::methods::Chosen::Search($method) => $body,
        }
    };
}
pub(crate) use with_method;

/// A full table if there is one, or one can be built at once, and otherwise a search.
pub fn choose<'p>(
    tables: &'p Tables,
    settings: &'p Settings,
    goal: Position,
) -> Result<Chosen<'p>, Error> {
    if let Ok(&key) = goal.as_board() {
        match tables.full().table_in(key, settings.metric) {
            Ok(table) => return Ok(Chosen::Table(ByTable::new(table, settings, key)?)),
            Err(StorageError::Missing { .. }) => {}
            Err(cause) => return Err(cause.into()),
        }
    }
    if settings.metric != Metric::SingleTile {
        return Err(Error::no_multi_tile_table(goal.size()));
    }
    Ok(Chosen::Search(BySearch::new(tables.patterns(), settings, goal)))
}
