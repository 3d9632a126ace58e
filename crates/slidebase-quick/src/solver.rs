use std::num::NonZeroUsize;

use slidebase_board::{Metric, Order, Position, Size};
use slidebase_cpu::Threads;
use slidebase_search::{Bounds, Budget, Meter, SearchError, Searcher};

use crate::grid::Grid;
use crate::improve::Improver;
use crate::job::Job;
use crate::{Effort, QuickSolution};

/// A goal that is too large for a [`QuickSolver`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} has {} cells, and quick solutions go up to 10,000, as on a 100x100", size.cells())]
#[non_exhaustive]
pub struct TooManyCells {
    /// The goal's size.
    pub size: Size,
}

/// Finds short solutions towards one goal, in single-tile moves.
#[derive(Clone, Debug)]
#[must_use]
pub struct QuickSolver {
    goal: Position,
    order: Order,
    threads: Threads,
    portable: bool,
}

impl QuickSolver {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 10_000;

    /// Refuses a goal of more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn new(goal: Position) -> Result<Self, TooManyCells> {
        if goal.size().cells() > Self::MAX_CELLS {
            return Err(TooManyCells { size: goal.size() });
        }
        Ok(Self { goal, order: Order::default(), threads: Threads::default(), portable: false })
    }

    /// Sets the order that picks among shortest solutions, where the board is easy enough to prove.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Limits the threads; `None` is one for each core. One board uses two at most.
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads: Threads(threads), ..self }
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// A short solution, or `None` if the board is unsolvable.
    ///
    /// With no `effort` it goes on until the budget's time is up, or if that has no limit, uses the
    /// default effort. If the time is up before the effort is spent, the solution is longer. Of the
    /// budget's other limits, cancelling is an error, and that on nodes does not apply.
    pub fn solve(
        &self,
        board: &Position,
        effort: Option<Effort>,
        budget: &Budget,
    ) -> Result<Option<QuickSolution>, SearchError> {
        let meter = Meter::start(budget.clone().nodes(None), self.goal.size());
        let Some(bounds) = self.try_to_prove(board, effort.unwrap_or_default(), budget)? else {
            return Ok(None);
        };
        if let Some(steps) = bounds.solution() {
            return Ok(Some(QuickSolution::shortest(steps.to_vec(), Metric::SingleTile)));
        }
        let lower_bound = bounds.lower();
        let job = Job::new(meter, self.portable, lower_bound);
        let grid = Grid::new(board, &self.goal);
        let improver = Improver { grid: &grid, job: &job, threads: self.threads };
        let steps = match effort {
            None if job.meter.time_left().is_some() => improver.until_time_is_up(),
            _ => improver.at_effort(effort.unwrap_or_default()),
        };
        job.meter.check_cancelled(lower_bound)?;
        Ok(Some(QuickSolution { length: steps.len() as u32, steps, lower_bound }))
    }

    /// A brief IDA*, which solves an easy board and raises the lower bound of any other.
    fn try_to_prove(
        &self,
        board: &Position,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Option<Bounds>, SearchError> {
        // This takes a few percent of the time that the beams will.
        const NODES_TIMES_SIDE_PER_WIDTH: usize = 500;
        let longer_side = self.goal.size().narrow().rows();
        let nodes = NODES_TIMES_SIDE_PER_WIDTH * effort.width() / longer_side;
        let unwatched = budget.clone().nodes(Some(nodes as u64)).watch(|_| {});
        let searcher = Searcher::without_tables(self.goal.clone()).with_order(self.order);
        searcher.threads(Threads::ONE.0).start(&unwatched).bounds(board, u32::MAX)
    }
}
