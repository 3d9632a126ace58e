//! Which boards get a shortest solution when a quick one is asked for.

use std::time::Duration;

use slidebase_board::{Position, Size};
use slidebase_quick::{Effort, QuickSolution, QuickSolver};
use slidebase_search::{Bounds, Budget};

use crate::{Error, Question};

impl Question<'_> {
    /// A short solution with a proven lower bound, or `None` if the board is unsolvable. It takes up
    /// to 10,000 cells, and up to 12 the solution is the first shortest one.
    ///
    /// With no `effort` it goes on improving until the budget's time is up, or if that has no limit,
    /// uses the default effort. To run out of time is no error here, but to be cancelled is.
    pub fn solve_quick(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<QuickSolution>, Error> {
        let size = self.goal.size();
        let has_time_to_use = effort.is_none() && self.settings.budget.time_limit().is_some();
        let has_pattern_tables = size.cells() <= Size::FIFTEEN_PUZZLE.cells();
        if self.goal.as_board().is_ok() || (has_time_to_use && has_pattern_tables) {
            return self.best_within_budget(board, self.bounds(board)?);
        }
        Ok(self.quick_solver()?.solve(board, effort, &self.settings.budget)?)
    }

    /// The solution in `bounds` if that is a shortest one, and otherwise the shorter of it and a quick
    /// one.
    pub(crate) fn best_within_budget(
        &self,
        board: &Position,
        bounds: Option<Bounds>,
    ) -> Result<Option<QuickSolution>, Error> {
        let Some(bounds) = bounds else { return Ok(None) };
        if let Some(steps) = bounds.solution().filter(|_| bounds.distance().is_some()) {
            return Ok(Some(QuickSolution::shortest(steps.to_vec(), self.settings.metric)));
        }
        let budget = self.budget_for_fallback();
        let mut quick = self.quick_solver()?.solve(board, Some(Effort::default()), &budget)?;
        if let Some(quick) = &mut quick {
            quick.lower_bound = quick.lower_bound.max(bounds.lower());
            if let Some(steps) = bounds.solution().filter(|steps| steps.len() < quick.steps.len()) {
                quick.steps = steps.to_vec();
                quick.length = steps.len() as u32;
            }
        }
        Ok(quick)
    }

    /// Once a search has used the budget up, a quick one gets as long again, and at least enough for
    /// the default effort on a 10x10.
    pub(crate) fn budget_for_fallback(&self) -> Budget {
        const LEAST_TIME: Duration = Duration::from_secs(2);
        let budget = &self.settings.budget;
        budget.clone().time(budget.time_limit().map(|time| time.max(LEAST_TIME)))
    }

    pub(crate) fn quick_solver(&self) -> Result<QuickSolver, Error> {
        Ok(QuickSolver::new(self.goal.clone())?
            .with_order(self.settings.order)
            .threads(self.spare_threads().0)
            .portable(self.settings.portable))
    }
}
