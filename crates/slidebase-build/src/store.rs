//! Finding the table for a goal.

use std::path::PathBuf;

use once_cell::race::OnceBox;
use slidebase::{Board, Metric, Shape, Solver, TableId};

use crate::{Builder, Error, Mend, Places, StoredTable};

/// Finds tables, and keeps each one open once it has been asked for. It never writes a file.
///
/// 12-cell files are mapped: replace one only by renaming another over it, as a build does.
#[derive(Debug)]
pub struct Store {
    places: Places,
    /// By the single-tile id, and then by metric. Nothing here locks, so `fork` is safe.
    tables: Vec<(TableId, [OnceBox<StoredTable>; 2])>,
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
        let ids = Shape::all().filter(|s| s.rows() >= s.columns()).flat_map(TableId::all);
        Self { places, tables: ids.map(|id| (id, Default::default())).collect() }
    }

    /// Where it looks.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Prepares single-tile lookups towards `goal`.
    pub fn solver(&self, goal: Board) -> Result<Solver<'_>, Error> {
        self.table(goal)?.solver(goal)
    }

    /// The single-tile table that serves `goal`, [loaded](Self::load) on first use.
    pub fn table(&self, goal: Board) -> Result<&StoredTable, Error> {
        self.table_in(goal, Metric::SingleTile)
    }

    /// Like [`table`](Self::table), in either metric.
    pub fn table_in(&self, goal: Board, metric: Metric) -> Result<&StoredTable, Error> {
        let id = TableId::serving(goal);
        let (_, slots) = self.tables.iter().find(|slot| slot.0 == id).expect("all ids are listed");
        slots[metric as usize].get_or_try_init(|| self.load_in(goal, metric).map(Box::new))
    }

    /// Opens the single-tile table that serves `goal`. With no file, up to 10 cells are built in
    /// memory.
    ///
    /// A damaged file is an error, and is never passed over.
    pub fn load(&self, goal: Board) -> Result<StoredTable, Error> {
        self.load_in(goal, Metric::SingleTile)
    }

    /// Like [`load`](Self::load), in either metric.
    pub fn load_in(&self, goal: Board, metric: Metric) -> Result<StoredTable, Error> {
        let id = TableId::serving(goal).with_metric(metric);
        #[cfg(feature = "files")]
        if let Some(path) = self.places.find(&id.file_name())? {
            return StoredTable::open(&path);
        }
        if !id.is_large() {
            return Builder::new().in_memory(id).map(StoredTable::from);
        }
        let searched = self.places.searched().to_vec();
        let mend = Mend { goal, directory: self.places.named().map(PathBuf::from) };
        Err(match metric {
            Metric::SingleTile => Error::Missing { searched, mend },
            Metric::MultiTile => Error::MissingMultiTile { searched, mend },
        })
    }
}
