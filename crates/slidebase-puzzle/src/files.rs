//! Building and proving table files of either kind.

use std::path::{Path, PathBuf};

use slidebase::{Header, TableId};
use slidebase_board::{Metric, Position};
use slidebase_build::{build_file, verify};
use slidebase_cpu::Budget;
use slidebase_search::PatternFile;

use crate::{Error, Puzzle};

/// A file that a build can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box could not be copied")]
pub enum TableFile {
    /// Every board of up to 12 cells.
    Full(TableId),
    /// Pattern tables, for 13 to 25 cells.
    Patterns(PatternFile),
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Where it is.
    pub path: PathBuf,
    /// Its boards, or the entries of its patterns.
    pub entries: usize,
    /// `None` for pattern tables.
    pub largest_distance: Option<u8>,
    /// Its size.
    pub bytes: usize,
}

impl TableFile {
    /// The files for a puzzle's goal. With no goal given, all of a size's up to 10 cells.
    pub fn all_for(puzzle: &Puzzle) -> Result<Vec<Self>, Error> {
        let goal = puzzle.goal();
        let metric = puzzle.metric();
        if let Some(&key) = goal.as_board() {
            let id = TableId::serving(key);
            let is_alone = puzzle.given_goal().is_some() || id.is_large();
            let ids = if is_alone { vec![id] } else { TableId::all(key.shape()).collect() };
            return Ok(ids.into_iter().map(|id| Self::Full(id.with_metric(metric))).collect());
        }
        if metric != Metric::SingleTile {
            return Err(Error::no_multi_tile_table(goal.size()));
        }
        Ok(vec![Self::patterns_for(&goal).ok_or(Error::NothingToBuild { size: goal.size() })?])
    }

    /// The pattern tables for a goal of 13 to 25 cells, or `None` for any other.
    pub fn patterns_for(goal: &Position) -> Option<Self> {
        PatternFile::for_goal(goal).map(Self::Patterns)
    }

    /// The file's size.
    pub fn bytes(self) -> usize {
        match self {
            Self::Full(id) => id.file_len(),
            Self::Patterns(file) => file.entries_and_bytes().1,
        }
    }

    /// The file's name.
    pub fn name(self) -> String {
        match self {
            Self::Full(id) => id.file_name(),
            Self::Patterns(file) => file.name(),
        }
    }

    /// Builds it into `directory`. [`Tables`](crate::Tables) that have the old one open keep it.
    pub fn save(self, directory: &Path, budget: &Budget) -> Result<Report, Error> {
        let path = directory.join(self.name());
        Ok(match self {
            Self::Full(id) => Report::of_table(path, build_file(id, directory, budget)?),
            Self::Patterns(file) => {
                file.save(directory, budget)?;
                Report::of_patterns(path, file)
            }
        })
    }

    /// Proves every entry of a file of either kind, and that it is in `metric`, if one is given.
    pub fn verify(path: &Path, metric: Option<Metric>, budget: &Budget) -> Result<Report, Error> {
        let report;
        let found;
        if PatternFile::is_at(path) {
            report = Report::of_patterns(path.into(), PatternFile::verify(path, budget)?);
            found = Metric::SingleTile;
        } else {
            let header = verify(path, budget)?;
            report = Report::of_table(path.into(), header);
            found = header.id.metric();
        }
        match metric {
            Some(expected) if expected != found => {
                Err(Error::OtherMetric { path: path.into(), found, expected })
            }
            _ => Ok(report),
        }
    }
}

impl Report {
    fn of_table(path: PathBuf, Header { id, largest_distance, .. }: Header) -> Self {
        Self {
            path,
            entries: id.boards(),
            largest_distance: Some(largest_distance),
            bytes: id.file_len(),
        }
    }

    fn of_patterns(path: PathBuf, file: PatternFile) -> Self {
        let (entries, bytes) = file.entries_and_bytes();
        Self { path, entries, largest_distance: None, bytes }
    }
}
