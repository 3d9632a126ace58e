//! What the questions about one goal share.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use slidebase_board::{Board, Goal, Order, Scoring, Size};
use slidebase_cpu::{Budget, Meter};
use slidebase_storage::{Recipe, StorageError};

use crate::ladder::{Ladder, MOST_STATES_IN_MEMORY, Sight, Supply};
use crate::plan::{self, Lens, MOST_STATES_IN_A_FILE};
use crate::state::Terrain;
use crate::store::GoalStore;
use crate::variant::Variant;
use crate::whole::WholeTable;

/// Such a table is built sooner than anyone would notice. Every 3x3's is.
const MOST_STATES_AT_ONCE: u64 = 400_000;

/// Answers boards of one size, towards any goal and under any scoring.
#[derive(Debug)]
pub struct GoalSolver<'s> {
    store: &'s GoalStore,
    recipe: Recipe,
    pub(crate) variant: Variant,
    pub(crate) order: Order,
    whole_lens: Option<Lens>,
    /// The goal's own table, if it is there from the start.
    pub(crate) ready: Option<Arc<Sight>>,
    pub(crate) ladder: Ladder,
    terrain: OnceLock<Terrain>,
}

impl<'s> GoalSolver<'s> {
    /// It takes tables from `store` as boards need them. `order` picks among shortest solutions.
    ///
    /// The scoring must [fit](Scoring::check_fits) the goal's tiles.
    pub fn new(
        store: &'s GoalStore,
        goal: &Goal,
        size: Size,
        scoring: Scoring,
        order: Order,
    ) -> Self {
        let variant = Variant::new(goal.classes(size), scoring.clone());
        let directory = store.places().named().map(PathBuf::from);
        Self {
            store,
            recipe: Recipe { goal: goal.clone(), size, scoring, directory },
            whole_lens: plan::whole(&variant),
            variant,
            order,
            ready: None,
            ladder: Ladder::new(),
            terrain: OnceLock::new(),
        }
    }

    /// Takes the goal's own table now, if that has a file or takes no time to build.
    pub fn with_table_at_hand(mut self) -> Result<Self, StorageError> {
        self.ready = self.whole_sight(MOST_STATES_AT_ONCE, &Budget::new())?;
        Ok(self)
    }

    /// Whether answers may take a search.
    pub fn searches(&self) -> bool {
        self.ready.is_none()
    }

    /// Whether every search goes on to its end, unless its budget sets a limit.
    pub fn always_finishes(&self) -> bool {
        let size = self.variant.size();
        let is_known_4x4 = self.variant.has_pushes() || self.fits_file();
        size.cells() <= Board::MAX_CELLS
            || size == Size::FIFTEEN_PUZZLE && is_known_4x4
            || self.fits_memory()
            || !self.searches()
    }

    /// Builds now the tables that a hard board would wait for.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self, budget: &Budget) -> Result<bool, StorageError> {
        if !self.searches() {
            return Ok(true);
        }
        match self.ladder.climb(self.supply(), u64::MAX, &Meter::start(budget)) {
            Err(StorageError::Stopped(_)) => Ok(false),
            climbed => climbed.map(|_| true),
        }
    }

    /// How many states can reach the goal, or `None` if no table could have them.
    pub fn states(&self) -> Option<u64> {
        let states = self.whole_lens.as_ref()?.space.states();
        (states < u64::MAX)
            .then(|| if self.variant.classes.has_parity() { states / 2 } else { states })
    }

    /// Whether the goal's own table is small enough to be built without being asked for.
    pub fn fits_memory(&self) -> bool {
        self.whole_lens.as_ref().is_some_and(|lens| lens.space.states() <= MOST_STATES_IN_MEMORY)
    }

    /// Whether the goal's own table is small enough to be saved.
    pub fn fits_file(&self) -> bool {
        self.states().is_some_and(|states| states <= MOST_STATES_IN_A_FILE)
    }

    /// The goal's own table, from its file or built if it [fits in memory](Self::fits_memory).
    pub fn whole_table(&self, budget: &Budget) -> Result<Option<WholeTable<'_>>, StorageError> {
        let sight = self.whole_sight(MOST_STATES_IN_MEMORY, budget)?;
        Ok(sight.map(|sight| self.whole(sight)))
    }

    /// The tiles in sets, such that no distance depends on which of a set is which.
    pub fn interchangeable_tiles(&self) -> Vec<Vec<u32>> {
        self.variant.groups.iter().map(|group| group.tiles.clone()).collect()
    }

    /// What a tile costs on average, rounded down.
    pub fn mean_cost(&self) -> u32 {
        self.variant.mean_cost as u32
    }

    /// The command that builds its files.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// What a build would save: the goal's own table if that fits, or else any that guide its searches.
    #[cfg(feature = "files")]
    pub fn files(&self) -> Vec<crate::GoalFile> {
        let mut files: Vec<_> = self
            .file_plan()
            .into_iter()
            .flatten()
            .map(|lens| crate::GoalFile(lens.space))
            .collect();
        files.dedup();
        files
    }

    /// Whether a build would save files that make its searches much quicker, and has not been run.
    pub fn lacks_files(&self) -> bool {
        let is_missing =
            self.supply().has_files(&self.file_plan()).is_ok_and(|has_files| !has_files);
        self.searches() && !self.fits_memory() && is_missing
    }

    /// The goal's own table, if it is at hand or has no more than `most_built` states.
    fn whole_sight(
        &self,
        most_built: u64,
        budget: &Budget,
    ) -> Result<Option<Arc<Sight>>, StorageError> {
        let Some(lens) = self.whole_lens.clone().filter(|_| self.fits_file()) else {
            return Ok(None);
        };
        let table = if lens.space.states() <= most_built {
            Some(self.supply().table(&lens.space, &Meter::start(budget))?)
        } else {
            self.supply().at_hand(&lens.space)?
        };
        Ok(table.map(|table| Arc::new(Sight { lens, table })))
    }

    fn file_plan(&self) -> plan::TablePlan {
        match self.whole_lens.clone().filter(|_| self.fits_file()) {
            Some(lens) => vec![vec![lens]],
            None => plan::large_patterns(&self.variant),
        }
    }

    pub(crate) fn supply(&self) -> Supply<'_> {
        Supply { variant: &self.variant, store: self.store, recipe: &self.recipe }
    }

    pub(crate) fn whole(&self, sight: Arc<Sight>) -> WholeTable<'_> {
        WholeTable { variant: &self.variant, recipe: &self.recipe, sight }
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(&self.variant))
    }
}
