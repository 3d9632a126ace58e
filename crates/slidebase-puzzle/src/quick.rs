//! A solution that waits for no proof.

use std::time::Duration;

use slidebase_board::{Board, Position, Size, Steps};
use slidebase_cpu::Limit;
use slidebase_quick::{Effort, MAX_QUICK_CELLS};
use slidebase_search::{Bounds, Wanted};

use crate::engine::{Backend, Engine};
use crate::error::Error;

/// A view of [`Bounds`] that have a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuickSolution {
    /// The blank's steps.
    pub steps: Steps,
    /// The number of moves. In the multi-tile metric that is fewer than the steps, and with costs it
    /// is their cost.
    pub length: u64,
    /// No solution has fewer moves than this.
    pub lower_bound: u32,
}

impl QuickSolution {
    /// `None` if they have no solution.
    pub fn of(bounds: &Bounds) -> Option<Self> {
        let steps = bounds.solution()?.clone();
        Some(Self { steps, length: bounds.upper()?, lower_bound: bounds.lower() })
    }

    /// Whether it is proved shortest. One that is not may be shortest all the same.
    pub fn is_optimal(&self) -> bool {
        self.length == u64::from(self.lower_bound)
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        self.is_optimal().then_some(self.lower_bound)
    }
}

impl Engine<'_> {
    /// A short solution with a proven lower bound. It takes up to 10,000 cells, and up to 12 the
    /// solution is the first shortest one.
    ///
    /// With no `effort` it goes on improving until the budget's time is up, or if that has no limit,
    /// uses the default effort. To run out of time is no error here. To be cancelled is, and that error
    /// has the best solution so far.
    pub fn solve_quick(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<QuickSolution>, Error> {
        self.check_board(board)?;
        let cells = self.size().cells();
        let is_proved_soon = match &self.backend {
            Backend::AnyGoal(solver) => solver.always_finishes(),
            _ => cells <= Size::FIFTEEN_PUZZLE.cells(),
        };
        self.best_solution(|| match self.budget.time_limit() {
            _ if cells <= Board::MAX_CELLS => self.bounds(board),
            Some(time) if effort.is_none() && is_proved_soon => self.prove_or_improve(board, time),
            _ => self.ask(board, |prover| prover.quick_bounds(board, effort)),
        })
    }

    /// A proof gets half of the time. If that is not enough, short solutions get the rest.
    fn prove_or_improve(&self, board: &Position, time: Duration) -> Result<Option<Bounds>, Error> {
        let half = self.budget.clone().time(Some(time / 2));
        let tried =
            self.ask_within(&half, board, |prover| prover.bounds(board, Wanted::First, None))?;
        let Some(tried) = tried else { return Ok(None) };
        if tried.distance().is_some() || tried.limit() == Some(Limit::Cancelled) {
            return Ok(Some(tried));
        }
        let quick = self.ask_within(&half, board, |prover| prover.quick_bounds(board, None))?;
        Ok(quick.map(|quick| quick.joined_with(tried)))
    }

    /// The solution in the bounds that `search` gives. A size that might get none is refused first.
    pub(crate) fn best_solution(
        &self,
        search: impl FnOnce() -> Result<Option<Bounds>, Error>,
    ) -> Result<Option<QuickSolution>, Error> {
        let size = self.size();
        if size.cells() > MAX_QUICK_CELLS {
            return Err(Error::TooManyCells { size });
        }
        let Some(bounds) = search()? else { return Ok(None) };
        match QuickSolution::of(&bounds) {
            Some(solution) if bounds.limit() != Some(Limit::Cancelled) => Ok(Some(solution)),
            _ => Err(Error::Unfinished(bounds)),
        }
    }
}
