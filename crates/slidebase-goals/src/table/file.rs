//! Saving, mapping and verifying the table of a goal.

use std::io::Write;
use std::path::Path;

use slidebase::{TableError, check_length};
use slidebase_board::Metric;
use slidebase_cpu::{Budget, Meter};
use slidebase_storage::{PendingFile, Recipe, StorageError, has_magic, map_table};

use super::entries::{GoalTable, TableBody};
use super::header::{GoalHeader, HEADER_LEN, MAGIC, file_name};
use super::proof;
use super::ranking::MultisetRanking;
use super::space::Space;
use super::sweep::GoalSweep;

/// A file that holds, or will hold, the table of a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalFile(pub(crate) Space);

/// What such a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalFileSummary {
    /// The states that can reach the goal.
    pub states: usize,
    /// The distance of the hardest.
    pub largest_distance: u32,
    /// The file's size.
    pub bytes: usize,
    /// What counts as one move.
    pub metric: Metric,
}

impl GoalFile {
    /// The file's name.
    pub fn name(&self) -> String {
        file_name(&self.0)
    }

    /// The file's size, unless its distances turn out to need wider entries.
    pub fn bytes(&self) -> usize {
        HEADER_LEN + self.0.states() as usize * self.0.likely_width()
    }

    /// Whether a file starts as one of these does, or is named as one.
    pub fn is_at(path: &Path) -> bool {
        has_magic(path, MAGIC) || path.extension().is_some_and(|ending| ending == "goal")
    }

    /// Builds it into `directory`. Whatever happens, its name holds the old file or the whole new one.
    pub fn save(&self, directory: &Path, budget: &Budget) -> Result<GoalFileSummary, StorageError> {
        let file = PendingFile::create(directory, &self.name(), self.bytes())?;
        let mut sweep = GoalSweep::new(self.0.clone())?;
        sweep.advance(&Meter::start(budget))?;
        let table = sweep.finish();
        let body = table.entries().bytes;
        let header = GoalHeader {
            space: self.0.clone(),
            width: table.width,
            body_checksum: crc32fast::hash(body),
        };
        for part in [&header.to_bytes(), body] {
            file.as_file().write_all(part).map_err(|cause| file.failed(cause))?;
        }
        file.commit()?;
        Ok(GoalFileSummary::of(&table))
    }

    /// Checks a file's checksums, and proves every entry.
    pub fn verify(path: &Path, budget: &Budget) -> Result<GoalFileSummary, StorageError> {
        let table = open(path, None)?;
        if !proof::is_right(&table, &Meter::start(budget))? {
            return Err(StorageError::bad_table(path, "some of its distances are wrong", None));
        }
        Ok(GoalFileSummary::of(&table))
    }

    /// Maps the file at `path`, which must be this one. `recipe` would build it again.
    pub(crate) fn open(&self, path: &Path, recipe: &Recipe) -> Result<GoalTable, StorageError> {
        let recipe = Recipe { directory: Some(Recipe::beside(path)), ..recipe.clone() };
        let table = open(path, Some(&recipe))?;
        if table.space != self.0 {
            let flaw = "the file holds the table for another goal than its name says";
            return Err(StorageError::bad_table(path, flaw, Some(recipe)));
        }
        Ok(table)
    }
}

impl GoalFileSummary {
    fn of(table: &GoalTable) -> Self {
        let counts = table.counts();
        Self {
            states: counts.iter().sum(),
            largest_distance: counts.len().saturating_sub(1) as u32,
            bytes: HEADER_LEN + table.entries().bytes.len(),
            metric: table.space.metric,
        }
    }
}

/// A search cannot see an entry that is too high, so the whole checksum is checked before any use.
fn open(path: &Path, recipe: Option<&Recipe>) -> Result<GoalTable, StorageError> {
    let bad_table = |flaw: TableError| StorageError::bad_table(path, flaw, recipe.cloned());
    let file = map_table(path)?;
    let GoalHeader { space, width, body_checksum } = GoalHeader::read(&file).map_err(bad_table)?;
    check_length(&file, HEADER_LEN + space.states() as usize * width).map_err(bad_table)?;
    if crc32fast::hash(&file[HEADER_LEN..]) != body_checksum {
        return Err(bad_table(TableError::Checksum));
    }
    let body = TableBody::Mapped { file, path: path.into() };
    Ok(GoalTable { ranking: MultisetRanking::new(&space), space, width, body })
}
