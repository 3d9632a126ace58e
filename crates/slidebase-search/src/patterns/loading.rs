//! Getting tables ready, in steps that a time limit can come between.

use std::fmt;
#[cfg(feature = "files")]
use std::path::PathBuf;

use slidebase_cpu::Meter;
use slidebase_storage::{Places, StorageError};

use super::build::PatternBuild;
#[cfg(feature = "files")]
use super::file::{FileCheck, file_name};
use super::library::large_layout;
use super::{GoalKind, Layout, Patterns};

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
    /// Starts to build tables in memory.
    pub fn building(layout: Layout) -> Result<Self, StorageError> {
        PatternBuild::start(layout).map(Self::Building)
    }

    /// Opens the goals' file if there is one, and otherwise starts to build large tables.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub fn large(kind: GoalKind, places: &Places) -> Result<Self, StorageError> {
        #[cfg(feature = "files")]
        if let Some(path) = find_file(kind, places)? {
            return FileCheck::start(&path).map(Self::Checking);
        }
        Self::building(large_layout(kind))
    }

    /// Works until the tables are ready. If the meter stops it, it can be called again.
    pub fn advance(&mut self, meter: &Meter) -> Result<(), StorageError> {
        match self {
            Self::Building(build) => build.advance(meter),
            #[cfg(feature = "files")]
            Self::Checking(check) => check.advance(meter),
        }
    }

    /// Call it once [`advance`](Self::advance) has succeeded.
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
