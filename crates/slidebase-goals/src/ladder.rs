//! Ever larger tables for one variant.
//!
//! A search starts with none. It goes up a rung once the boards so far have cost about as much time as
//! the next tables will, so an easy board never waits for them. The top rung may be the goal's own table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use slidebase_cpu::Meter;
use slidebase_storage::{Recipe, StorageError};

use crate::plan::{self, Lens, TablePlan};
use crate::store::GoalStore;
use crate::table::{GoalTable, Space};
use crate::variant::Variant;

/// The most states of a table on each rung.
const RUNGS: [u64; 3] = [100_000, 1_000_000, MOST_STATES_IN_MEMORY];
/// The most states of a table that is built without being asked for.
pub const MOST_STATES_IN_MEMORY: u64 = 8_000_000;
/// To search a board takes about as long as to build this many entries, less what the tables will save.
const STATES_PER_NODE: u64 = 4;
/// To map a file and check it takes about as long as to search so many boards.
const NODES_OF_A_FILE: u64 = 300_000;

/// A table, and how boards are seen in it.
#[derive(Clone, Debug)]
pub struct Sight {
    pub lens: Lens,
    pub table: Arc<GoalTable>,
}

/// The tables of one rung.
#[derive(Clone, Debug)]
pub enum Rung {
    /// The distances in each list add up to a lower bound.
    Patterns(Arc<Vec<Vec<Sight>>>),
    Whole(Arc<Sight>),
}

#[derive(Debug)]
pub struct Ladder {
    /// Of all the boards so far.
    pub nodes: AtomicU64,
    climb: Mutex<Climb>,
}

#[derive(Debug)]
struct Climb {
    rung: Rung,
    /// The next is the last. `None` until a search first needs them.
    above: Option<Vec<RungPlan>>,
}

#[derive(Debug)]
struct RungPlan {
    lenses: TablePlan,
    is_whole: bool,
    /// The nodes after which it is worth having.
    worth: u64,
}

/// Where tables come from.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub variant: &'a Variant,
    pub store: &'a GoalStore,
    pub recipe: &'a Recipe,
}

/// The rung to search on.
pub struct Footing {
    pub rung: Rung,
    /// Once all boards have cost this many nodes, it is time for the next one.
    pub good_until: u64,
    pub rungs_above: usize,
}

impl Footing {
    /// With no rung above it.
    pub fn last(rung: Rung) -> Self {
        Self { rung, good_until: u64::MAX, rungs_above: 0 }
    }
}

impl Rung {
    pub fn none() -> Self {
        Self::Patterns(Arc::default())
    }
}

impl Ladder {
    pub fn new() -> Self {
        let climb = Climb { rung: Rung::none(), above: None };
        Self { nodes: 0.into(), climb: Mutex::new(climb) }
    }

    /// Goes up to the highest rung that is worth `nodes`, or costs nothing. While one thread builds,
    /// the others wait here.
    pub fn climb(
        &self,
        supply: Supply,
        nodes: u64,
        meter: &Meter,
    ) -> Result<Footing, StorageError> {
        let mut climb = self.lock();
        let Climb { rung, above } = &mut *climb;
        let above = match above {
            Some(above) => above,
            None => above.insert(supply.rungs()?),
        };
        if let Some(index) = above.iter().position(|plan| plan.worth <= nodes) {
            *rung = supply.tables(&above[index], meter)?;
            above.truncate(index);
        }
        let good_until = above.last().map_or(u64::MAX, |next| next.worth);
        Ok(Footing { rung: rung.clone(), good_until, rungs_above: above.len() })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    fn lock(&self) -> MutexGuard<'_, Climb> {
        self.climb.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Supply<'_> {
    /// From the top down.
    fn rungs(self) -> Result<Vec<RungPlan>, StorageError> {
        let large = plan::large_patterns(self.variant);
        if !large.is_empty() && self.has_files(&large)? {
            let worth = self.worth(&large).min(NODES_OF_A_FILE);
            return Ok(vec![RungPlan { lenses: large, is_whole: false, worth }]);
        }
        let whole = plan::whole(self.variant);
        let mut rungs: Vec<RungPlan> = Vec::new();
        for most_states in RUNGS {
            let whole = whole.clone().filter(|lens| lens.space.states() <= most_states);
            let is_whole = whole.is_some();
            let lenses = match whole {
                Some(lens) => vec![vec![lens]],
                None => plan::patterns(self.variant, most_states),
            };
            if !lenses.is_empty() && rungs.first().is_none_or(|below| below.lenses != lenses) {
                rungs.insert(0, RungPlan { worth: self.worth(&lenses), lenses, is_whole });
            }
        }
        Ok(rungs)
    }

    pub fn has_files(self, lenses: &TablePlan) -> Result<bool, StorageError> {
        for lens in lenses.iter().flatten() {
            if !self.store.has_file(&lens.space)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn worth(self, lenses: &TablePlan) -> u64 {
        let mut unbuilt: Vec<&Space> = Vec::new();
        for Lens { space, .. } in lenses.iter().flatten() {
            if !unbuilt.contains(&space) && self.store.recall(space).is_none() {
                unbuilt.push(space);
            }
        }
        // A state has more moves if it has more blanks.
        let work = |space: &&Space| space.states() * u64::from(space.kinds[0].count.min(4));
        unbuilt.iter().map(work).sum::<u64>() / STATES_PER_NODE
    }

    fn tables(self, plan: &RungPlan, meter: &Meter) -> Result<Rung, StorageError> {
        let mut sums = Vec::new();
        for lenses in &plan.lenses {
            let mut sum = Vec::new();
            for lens in lenses {
                sum.push(Sight { lens: lens.clone(), table: self.table(&lens.space, meter)? });
            }
            sums.push(sum);
        }
        Ok(if plan.is_whole {
            Rung::Whole(sums.remove(0).remove(0).into())
        } else {
            Rung::Patterns(sums.into())
        })
    }

    /// From memory, or from a file, or else built.
    pub fn table(self, space: &Space, meter: &Meter) -> Result<Arc<GoalTable>, StorageError> {
        match self.at_hand(space)? {
            Some(table) => Ok(table),
            None => self.store.build(space, meter),
        }
    }

    /// From memory, or from a file.
    pub fn at_hand(self, space: &Space) -> Result<Option<Arc<GoalTable>>, StorageError> {
        match self.store.recall(space) {
            None => self.store.open(space, self.recipe),
            recalled => Ok(recalled),
        }
    }
}
