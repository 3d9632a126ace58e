//! Finding the table for a goal.

use std::path::PathBuf;

use once_cell::race::OnceBox;
use slidebase::{Board, Metric, Solver, TableId};
use slidebase_storage::Recipe;

use crate::{Budget, Places, StorageError, StoredTable, build_in_memory};

/// The narrow shapes have 2 to 6 rows and 2 or 3 columns.
const SLOTS: usize = 5 * 2 * Board::MAX_CELLS * Metric::ALL.len();

/// Finds tables, and keeps each one open once it has been asked for. It never writes a file.
///
/// 12-cell files are mapped: replace one only by renaming another over it, as a build does.
#[derive(Debug)]
pub struct Store {
    places: Places,
    /// By [`slot`]. Nothing here locks, so `fork` is safe.
    tables: Box<[OnceBox<StoredTable>]>,
}

impl Store {
    /// Looks in `directory` alone.
    pub fn new(directory: impl Into<PathBuf>) -> Self {
        Self::looking_in(Places::only(directory))
    }

    /// Looks in `$SLIDEBASE_TABLES`, or else in `./data` and then the user's data directory.
    #[cfg(feature = "files")]
    pub fn from_env() -> Self {
        Self::looking_in(Places::from_env())
    }

    /// Looks in any places, or none.
    pub fn looking_in(places: Places) -> Self {
        Self { places, tables: std::iter::repeat_with(OnceBox::new).take(SLOTS).collect() }
    }

    /// Where it looks.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Prepares single-tile lookups towards `goal`.
    pub fn solver(&self, goal: Board) -> Result<Solver<'_>, StorageError> {
        self.table_in(goal, Metric::SingleTile)?.solver_in(goal, Metric::SingleTile)
    }

    /// The table that serves `goal`, [loaded](Self::load_in) on first use.
    pub fn table_in(&self, goal: Board, metric: Metric) -> Result<&StoredTable, StorageError> {
        let id = TableId::serving(goal).with_metric(metric);
        self.tables[slot(id)].get_or_try_init(|| self.load_in(goal, metric).map(Box::new))
    }

    /// Opens the table that serves `goal`. With no file, up to 10 cells are built in memory.
    ///
    /// A damaged file is an error, and is never passed over.
    pub fn load_in(&self, goal: Board, metric: Metric) -> Result<StoredTable, StorageError> {
        let id = TableId::serving(goal).with_metric(metric);
        #[cfg(feature = "files")]
        if let Some(path) = self.places.find(&id.file_name())? {
            return StoredTable::open(&path);
        }
        if !id.is_large() {
            return build_in_memory(id, &Budget::new()).map(StoredTable::from);
        }
        let searched = self.places.searched().to_vec();
        let directory = self.places.named().map(PathBuf::from);
        let recipe = Recipe::for_board(goal.into(), metric, directory);
        Err(StorageError::Missing { table: id, searched, recipe: Box::new(recipe) })
    }
}

/// A number below [`SLOTS`] that no other table has.
fn slot(id: TableId) -> usize {
    let shape = 2 * (id.shape().rows() - 2) + (id.shape().columns() - 2);
    let goal = shape * Board::MAX_CELLS + id.goal().blank();
    goal * Metric::ALL.len() + id.metric() as usize
}
