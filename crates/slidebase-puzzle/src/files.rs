//! Building and proving table files of any kind.

use std::path::{Path, PathBuf};

use slidebase::{Header, TableId};
use slidebase_board::Metric;
use slidebase_build::{build_file, verify};
use slidebase_cpu::Budget;
use slidebase_goals::{GoalFile, GoalFileSummary};
use slidebase_search::PatternFile;

use crate::engine::full_table_key;
use crate::{Error, Puzzle, Recipe, Tables};

/// A file that a build can write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableFile {
    /// Every board of up to 12 cells.
    Full(TableId),
    /// Pattern tables, for 13 to 25 cells.
    Patterns(Box<PatternFile>),
    /// Every state of any other goal or scoring.
    Goal(GoalFile),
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
    pub largest_distance: Option<u32>,
    /// Its size.
    pub bytes: usize,
}

impl TableFile {
    /// The files for a puzzle's goal. With no goal given, all of a size's up to 10 cells.
    pub fn all_for(puzzle: &Puzzle) -> Result<Vec<Self>, Error> {
        let example = puzzle.goal();
        let size = example.size();
        let scoring = puzzle.scoring();
        if let Some(key) = full_table_key(puzzle.goal_or_default(), size, scoring) {
            let id = TableId::serving(key);
            let is_alone = puzzle.given_goal().is_some() || id.is_large();
            let ids = if is_alone { vec![id] } else { TableId::all(key.shape()).collect() };
            return Ok(ids
                .into_iter()
                .map(|id| Self::Full(id.with_metric(scoring.metric())))
                .collect());
        }
        if puzzle.goal_or_default().is_usual_with(scoring) {
            let file = PatternFile::for_goal(&example).ok_or(Error::NothingToBuild { size })?;
            return Ok(vec![Self::Patterns(file.into())]);
        }
        let solver = puzzle.goal_solver(size)?;
        match solver.files() {
            files if files.is_empty() => {
                Err(Error::TableTooLarge { what: "a build", states: solver.states() })
            }
            files => Ok(files.into_iter().map(Self::Goal).collect()),
        }
    }

    /// The size of all the files that a recipe builds.
    pub fn bytes_of(recipe: &Recipe) -> usize {
        let puzzle = Puzzle::new(Tables::in_memory())
            .towards(recipe.goal.clone())
            .with_metric(recipe.scoring.clone());
        let files = puzzle
            .with_goal_text(None, Some(recipe.size))
            .and_then(|puzzle| Self::all_for(&puzzle));
        files.iter().flatten().map(Self::bytes).sum()
    }

    /// The file's size.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Full(id) => id.file_len(),
            Self::Patterns(file) => file.entries_and_bytes().1,
            Self::Goal(file) => file.bytes(),
        }
    }

    /// The file's name.
    pub fn name(&self) -> String {
        match self {
            Self::Full(id) => id.file_name(),
            Self::Patterns(file) => file.name(),
            Self::Goal(file) => file.name(),
        }
    }

    /// Builds it into `directory`. [`Tables`](crate::Tables) that have the old one open keep it.
    pub fn save(&self, directory: &Path, budget: &Budget) -> Result<Report, Error> {
        let path = directory.join(self.name());
        Ok(match self {
            Self::Full(id) => Report::of_table(path, build_file(*id, directory, budget)?),
            Self::Patterns(file) => {
                file.save(directory, budget)?;
                Report::of_patterns(path, **file)
            }
            Self::Goal(file) => Report::of_goal(path, file.save(directory, budget)?),
        })
    }

    /// Proves every entry of a file of any kind, and that it is in `metric`, if one is given.
    pub fn verify(path: &Path, metric: Option<Metric>, budget: &Budget) -> Result<Report, Error> {
        let report;
        let found;
        if PatternFile::is_at(path) {
            report = Report::of_patterns(path.into(), PatternFile::verify(path, budget)?);
            found = Metric::SingleTile;
        } else if GoalFile::is_at(path) {
            let summary = GoalFile::verify(path, budget)?;
            report = Report::of_goal(path.into(), summary);
            found = summary.metric;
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
            largest_distance: Some(largest_distance.into()),
            bytes: id.file_len(),
        }
    }

    fn of_goal(path: PathBuf, summary: GoalFileSummary) -> Self {
        let GoalFileSummary { states, largest_distance, bytes, .. } = summary;
        Self { path, entries: states, largest_distance: Some(largest_distance), bytes }
    }

    fn of_patterns(path: PathBuf, file: PatternFile) -> Self {
        let (entries, bytes) = file.entries_and_bytes();
        Self { path, entries, largest_distance: None, bytes }
    }
}
