//! Answering from the goal's own table.

use std::ops::RangeInclusive;
use std::sync::Arc;

use slidebase::TableError;
use slidebase_board::{Order, Position, Steps};
use slidebase_storage::{Recipe, StorageError};

use crate::ladder::Sight;
use crate::variant::Variant;

/// Matches are counted by blocks of this many states, so that finding one scans only a block.
const BLOCK: u32 = 1024;

/// The table of every state of one goal. Boards that differ only in interchangeable tiles are one state.
#[derive(Debug)]
pub struct WholeTable<'v> {
    pub(crate) variant: &'v Variant,
    pub(crate) recipe: &'v Recipe,
    pub(crate) sight: Arc<Sight>,
}

/// The states of a [`WholeTable`] that are within a range of distances.
#[derive(Debug)]
pub struct Shell<'v> {
    whole: WholeTable<'v>,
    distances: RangeInclusive<u32>,
    before_block: Vec<usize>,
    count: usize,
}

impl<'v> WholeTable<'v> {
    /// How many states are at each distance, from 0 to the largest.
    pub fn counts(&self) -> Vec<usize> {
        self.sight.table.counts()
    }

    /// Its states at some distances.
    pub fn within(self, distances: RangeInclusive<u32>) -> Shell<'v> {
        let mut shell = Shell { whole: self, distances, before_block: Vec::new(), count: 0 };
        for start in (0..shell.whole.sight.table.entries().count()).step_by(BLOCK as usize) {
            shell.before_block.push(shell.count);
            shell.count += shell.ranks_in_block(start).count();
        }
        shell
    }

    /// Of a solvable board.
    pub(crate) fn distance(&self, board: &Position) -> Result<u32, StorageError> {
        let Sight { lens, table } = &*self.sight;
        let kind = |tile: u32| lens.kind_of_group[self.variant.group_of(tile)];
        let rank = table.ranking.rank(board.tiles().map(kind));
        table.entries().distance(rank).ok_or_else(|| self.damage_error())
    }

    /// The first shortest solution of a solvable board.
    pub(crate) fn solution(&self, board: &Position, order: Order) -> Result<Steps, StorageError> {
        let mut steps = Steps::default();
        let mut board = board.clone();
        let mut distance = self.distance(&board)?;
        'moves: while distance > 0 {
            for push in board.pushes(self.variant.scoring.metric(), order) {
                let next = board.after_push(push);
                let left = self.distance(&next)?;
                let cost = self.variant.scoring.cost(next.tile(push.blank));
                if left.saturating_add(cost) == distance {
                    steps.append(&board.steps_of([push]));
                    board = next;
                    distance = left;
                    continue 'moves;
                }
            }
            return Err(self.damage_error());
        }
        Ok(steps)
    }

    /// One of the boards that are this state.
    fn board(&self, rank: u32) -> Result<Position, StorageError> {
        let mut tiles: Vec<_> =
            self.variant.groups.iter().map(|group| group.tiles.iter()).collect();
        // Here each group is a kind of its own, with the same number.
        let state = self.sight.table.state(rank);
        let tiles = state.into_iter().filter_map(|kind| tiles[usize::from(kind)].next().copied());
        self.variant.classes.example().rearranged(tiles.collect()).map_err(|_| self.damage_error())
    }

    fn damage_error(&self) -> StorageError {
        let path = self.sight.table.path().unwrap_or("the table in memory".as_ref());
        let recipe = Recipe { directory: Some(Recipe::beside(path)), ..self.recipe.clone() };
        StorageError::bad_table(path, TableError::Damaged, Some(recipe))
    }
}

impl Shell<'_> {
    /// The number of states.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The largest distance in the whole table.
    pub fn largest_distance(&self) -> u32 {
        self.whole.counts().len().saturating_sub(1) as u32
    }

    /// A board for one of the states, in the order of their ranks.
    pub fn board(&self, index: usize) -> Result<Position, StorageError> {
        let block = self.before_block.partition_point(|&before| before <= index) - 1;
        let rank = self.ranks_in_block(block as u32 * BLOCK).nth(index - self.before_block[block]);
        self.whole.board(rank.ok_or_else(|| self.whole.damage_error())?)
    }

    fn ranks_in_block(&self, start: u32) -> impl Iterator<Item = u32> {
        let entries = self.whole.sight.table.entries();
        (start..entries.count().min(start + BLOCK)).filter(move |&rank| {
            entries.distance(rank).is_some_and(|distance| self.distances.contains(&distance))
        })
    }
}
