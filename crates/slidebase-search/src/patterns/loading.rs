//! Getting tables ready, in steps that a time limit can come between.

use std::fmt;
#[cfg(feature = "files")]
use std::path::PathBuf;

#[cfg(feature = "files")]
use slidebase_storage::StorageError;
use slidebase_storage::{Places, Work};

use super::build::PatternBuild;
#[cfg(feature = "files")]
use super::file::{FileCheck, file_name};
use super::{GoalKind, Layout, Patterns, ShouldPause};
use crate::SearchError;

/// Tables that are not yet ready.
pub enum Loading {
    Building(PatternBuild),
    #[cfg(feature = "files")]
    Checking(FileCheck),
}

/// Whether there is a file for these goals. One that cannot be read counts, so that loading it
/// says why.
#[cfg_attr(not(feature = "files"), expect(unused_variables))]
pub fn has_file(kind: GoalKind, places: &Places) -> bool {
    cfg_select! {
        feature = "files" => { !matches!(find_file(kind, places), Ok(None)) }
        _ => false,
    }
}

#[cfg(feature = "files")]
fn find_file(kind: GoalKind, places: &Places) -> Result<Option<PathBuf>, StorageError> {
    if kind.can_have_file() { places.find(&file_name(kind)) } else { Ok(None) }
}

impl Loading {
    /// Opens the goals' file if there is one, and otherwise starts to build small tables. `None` if
    /// there is neither.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub fn start(kind: GoalKind, places: &Places) -> Result<Option<Self>, SearchError> {
        #[cfg(feature = "files")]
        if let Some(path) = find_file(kind, places)? {
            return Ok(Some(Self::Checking(FileCheck::start(&path)?)));
        }
        let Some(layout) = Layout::small(kind) else { return Ok(None) };
        Ok(Some(Self::Building(PatternBuild::start(layout)?)))
    }

    /// Works until it should pause. Returns whether the tables are ready.
    pub fn advance(&mut self, work: Work, should_pause: ShouldPause) -> Result<bool, SearchError> {
        match self {
            Self::Building(build) => Ok(build.advance(work, should_pause)?),
            #[cfg(feature = "files")]
            Self::Checking(check) => check.advance(work.threads, should_pause),
        }
    }

    /// Call it once [`advance`](Self::advance) has returned `true`.
    pub fn finish(self) -> Patterns {
        match self {
            Self::Building(build) => build.finish(),
            #[cfg(feature = "files")]
            Self::Checking(check) => check.finish(),
        }
    }
}

impl fmt::Debug for Loading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Loading")
    }
}
