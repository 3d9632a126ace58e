//! The pattern tables as a heuristic, for those who search by themselves.

use slidebase_board::Position;
use slidebase_cpu::{Budget, Limit, Meter};
use slidebase_storage::StorageError;

use crate::Searcher;
use crate::walkers::Viewer;

/// The value of one goal's pattern tables, for any board.
pub struct PatternEstimator<'t> {
    viewer: Viewer<'t>,
    goal: Position,
}

impl<'s> Searcher<'s> {
    /// Loads the goal's file, or else builds its small tables. `None` if it is too large for either.
    pub fn pattern_estimator(
        &self,
        budget: &Budget,
    ) -> Result<Option<PatternEstimator<'s>>, StorageError> {
        let Some((slot, table_size)) = self.usual_tables() else { return Ok(None) };
        let meter = Meter::start(budget);
        let stopped = || StorageError::Stopped(meter.limit().unwrap_or(Limit::Cancelled));
        let patterns = slot.load(table_size, &meter)?.ok_or_else(stopped)?;
        let viewer = Viewer::new(patterns, &self.goal);
        Ok(Some(PatternEstimator { viewer, goal: self.goal.clone() }))
    }
}

impl PatternEstimator<'_> {
    /// The largest sum over any partition of the tiles, or `None` if the board is unsolvable.
    pub fn value(&self, board: &Position) -> Result<Option<u32>, StorageError> {
        if !board.reaches(&self.goal) {
            return Ok(None);
        }
        Ok(Some(self.viewer.view(board, &self.goal)?.best_estimate()))
    }
}
