use std::sync::Arc;

use slidebase_build::Store;
use slidebase_goals::GoalStore;
use slidebase_search::PatternStore;
use slidebase_storage::Places;

/// A place for tables of every kind. Each is loaded once, and clones share what is loaded.
#[derive(Clone, Debug)]
pub struct Tables(Arc<Stores>);

#[derive(Debug)]
struct Stores {
    full: Store,
    patterns: PatternStore,
    goals: GoalStore,
}

impl Tables {
    /// Looks for files in `places`, and builds in memory what is small enough.
    pub fn looking_in(places: Places) -> Self {
        let full = Store::looking_in(places.clone());
        let goals = GoalStore::looking_in(places.clone());
        Self(Arc::new(Stores { full, goals, patterns: PatternStore::looking_in(places) }))
    }

    /// Looks where the command line does.
    #[cfg(feature = "files")]
    pub fn from_env() -> Self {
        Self::looking_in(Places::from_env())
    }

    /// Looks for no files.
    pub fn in_memory() -> Self {
        Self::looking_in(Places::default())
    }

    /// The full tables.
    pub fn full(&self) -> &Store {
        &self.0.full
    }

    pub(crate) fn uses_files(&self) -> bool {
        !self.full().places().searched().is_empty()
    }

    pub(crate) fn patterns(&self) -> &PatternStore {
        &self.0.patterns
    }

    pub(crate) fn goals(&self) -> &GoalStore {
        &self.0.goals
    }
}
