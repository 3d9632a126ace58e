//! Getting tables ready, in steps that a time limit can come between.

use std::fmt;

use slidebase_storage::{Places, Work};

use super::build::PatternBuild;
#[cfg(feature = "files")]
use super::file::{FileCheck, PatternFile};
use super::{Layout, Patterns, ShouldPause};
use crate::SearchError;

/// Tables that are not yet ready.
pub enum Loading {
    Building(PatternBuild),
    #[cfg(feature = "files")]
    Checking(FileCheck),
}

impl Loading {
    /// Opens the file for the layout's goal if there is one, and otherwise starts to build `small`.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub fn start(small: Layout, places: &Places) -> Result<Self, SearchError> {
        #[cfg(feature = "files")]
        if let Some(file) = PatternFile::serving(&small.goal())
            && let Some(path) = places.find(&file.name())?
        {
            return Ok(Self::Checking(FileCheck::start(&path)?));
        }
        Ok(Self::Building(PatternBuild::start(small)?))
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
