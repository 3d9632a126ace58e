//! Keeps the tables of goals between questions.

use std::sync::{Arc, Mutex, MutexGuard};

use slidebase_cpu::Meter;
use slidebase_storage::{Places, Recipe, StorageError};

use crate::table::{GoalSweep, GoalTable, Space};

/// Past this, the tables that were used longest ago are let go. There is no end to the goals that
/// could be asked for.
const MOST_BYTES: usize = 256 << 20;
const MOST_TABLES: usize = 256;

/// Finds the files of goals, and remembers the latest tables. It never writes a file.
#[derive(Debug, Default)]
pub struct GoalStore {
    places: Places,
    /// The latest is the last.
    recent: Mutex<Vec<Arc<GoalTable>>>,
    /// The table that a time limit last interrupted.
    paused: Mutex<Option<GoalSweep>>,
}

impl GoalStore {
    /// Looks for files in any places, or none.
    pub fn looking_in(places: Places) -> Self {
        Self { places, ..Self::default() }
    }

    pub(crate) fn places(&self) -> &Places {
        &self.places
    }

    /// A table that has been built or opened lately.
    pub(crate) fn recall(&self, space: &Space) -> Option<Arc<GoalTable>> {
        let mut recent = briefly_locked(&self.recent)?;
        let index = recent.iter().position(|table| table.space == *space)?;
        recent[index..].rotate_left(1);
        recent.last().cloned()
    }

    /// Builds a table. If the meter stops that, the next call for it goes on from there.
    pub(crate) fn build(
        &self,
        space: &Space,
        meter: &Meter,
    ) -> Result<Arc<GoalTable>, StorageError> {
        let paused = briefly_locked(&self.paused)
            .and_then(|mut paused| paused.take_if(|sweep| sweep.space() == space));
        let mut sweep = match paused {
            Some(sweep) => sweep,
            None => GoalSweep::new(space.clone())?,
        };
        if let Err(cause) = sweep.advance(meter) {
            if let Some(mut paused) = briefly_locked(&self.paused) {
                *paused = Some(sweep);
            }
            return Err(cause);
        }
        Ok(self.keep(sweep.finish()))
    }

    fn keep(&self, table: GoalTable) -> Arc<GoalTable> {
        let table = Arc::new(table);
        let Some(mut recent) = briefly_locked(&self.recent) else { return table };
        let bytes_in_memory = |tables: &[Arc<GoalTable>]| -> usize {
            let built = tables.iter().filter(|table| table.path().is_none());
            built.map(|table| table.entries().bytes.len()).sum()
        };
        while recent.len() >= MOST_TABLES || bytes_in_memory(&recent) > MOST_BYTES {
            recent.remove(0);
        }
        recent.push(Arc::clone(&table));
        table
    }

    /// Whether a table has a file.
    pub(crate) fn has_file(&self, space: &Space) -> Result<bool, StorageError> {
        Ok(self.find(space)?.is_some())
    }

    /// The table from its file, if there is one. A damaged file is an error that names `recipe`.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub(crate) fn open(
        &self,
        space: &Space,
        recipe: &Recipe,
    ) -> Result<Option<Arc<GoalTable>>, StorageError> {
        #[cfg(feature = "files")]
        if let Some(path) = self.find(space)? {
            return Ok(Some(self.keep(crate::GoalFile(space.clone()).open(&path, recipe)?)));
        }
        Ok(None)
    }

    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    fn find(&self, space: &Space) -> Result<Option<std::path::PathBuf>, StorageError> {
        cfg_select! {
            feature = "files" => self.places.find(&crate::GoalFile(space.clone()).name()),
            _ => Ok(None),
        }
    }
}

/// It never waits for long. A child of `fork` may find the lock held for good, and then does without.
fn briefly_locked<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    const TRIES: usize = 1000;
    (0..TRIES).find_map(|_| mutex.try_lock().inspect_err(|_| std::thread::yield_now()).ok())
}
