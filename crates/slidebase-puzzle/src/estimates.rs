//! The heuristics, for one board or an array.

use slidebase_board::{Estimates, Estimator, Heuristic, Order, Position, Size};
use slidebase_search::{PatternEstimator, Searcher};

use crate::engine::check_answerable;
use crate::rows::narrowed;
use crate::{Error, Puzzle, Rows};

/// Estimating distances. The calls for arrays fill one item for each row, on every core.
impl Puzzle {
    /// The textbook heuristics, made ready for many boards of one size.
    pub fn estimator(&self, size: Size) -> Result<Estimator, Error> {
        check_answerable(self.goal_or_default(), size, self.scoring())?;
        Ok(Estimator::new(self.goal_or_default().classes(size), self.scoring().clone()))
    }

    /// The textbook heuristics in single-tile moves, and the lower bound that they give in the metric.
    pub fn estimates(&self, board: &Position) -> Result<Estimates, Error> {
        Ok(self.estimator_for(board)?.estimates(board))
    }

    /// A heuristic's value in the metric, whether or not the board is solvable.
    pub fn estimate(&self, board: &Position, heuristic: Heuristic) -> Result<u64, Error> {
        Ok(self.estimator_for(board)?.value(heuristic, board))
    }

    /// The value of the pattern tables that a search would use, or `None` if the board is unsolvable.
    /// It takes up to 25 cells, with the usual kind of goal and metric.
    pub fn pattern_estimate(&self, board: &Position) -> Result<Option<u32>, Error> {
        board.check_tiles_of(&self.goal_at(board.size()))?;
        Ok(self.pattern_estimator(board.size())?.value(board)?)
    }

    /// Writes each row's [`estimate`](Self::estimate) to `out`.
    pub fn fill_estimates<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        heuristic: Heuristic,
        out: &mut [i32],
    ) -> Result<(), Error> {
        let estimator = self.estimator(rows.size())?;
        self.fill_one_each(rows, out, |board| narrowed(estimator.value(heuristic, board)))
    }

    /// Writes each row's [lower bound](Estimates::lower_bound) to `out`, or -1 if it is unsolvable.
    pub fn fill_lower_bounds<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i32],
    ) -> Result<(), Error> {
        let estimator = self.estimator(rows.size())?;
        self.fill_one_each(rows, out, |board| {
            let is_solvable = estimator.classes().is_reached_from(board);
            if is_solvable {
                narrowed(estimator.estimates(board).lower_bound().into())
            } else {
                Ok(-1)
            }
        })
    }

    /// Writes each row's [`pattern_estimate`](Self::pattern_estimate) to `out`, or -1 if it is unsolvable.
    pub fn fill_pattern_estimates<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i32],
    ) -> Result<(), Error> {
        let estimator = self.pattern_estimator(rows.size())?;
        self.fill_one_each(rows, out, |board| {
            Ok(estimator.value(board)?.map_or(-1, u32::cast_signed))
        })
    }

    fn estimator_for(&self, board: &Position) -> Result<Estimator, Error> {
        let estimator = self.estimator(board.size())?;
        board.check_tiles_of(estimator.classes().example())?;
        Ok(estimator)
    }

    fn pattern_estimator(&self, size: Size) -> Result<PatternEstimator<'_>, Error> {
        if !self.goal_or_default().is_usual_with(self.scoring()) {
            return Err(Error::NoPatterns);
        }
        let searcher = Searcher::new(self.tables.patterns(), self.goal_at(size), Order::default());
        searcher.pattern_estimator(self.budget())?.ok_or(Error::NoPatterns)
    }
}
