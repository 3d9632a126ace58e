//! What one question can ask of a search.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::Ordering::Relaxed;

use slidebase_board::{Move, Position};
use slidebase_cpu::{Budget, Limit, Meter};
use slidebase_quick::{Effort, short_solution};
use slidebase_storage::StorageError;

use crate::bounds::Bounds;
use crate::deepening::Deepening;
use crate::forecast::Forecast;
use crate::reach::default_nodes;
use crate::searcher::Searcher;
use crate::walkers::Wanted;

/// One question's searches, under one budget. A board of another size is unsolvable here.
#[derive(Debug)]
pub struct Search<'s> {
    pub(crate) searcher: &'s Searcher<'s>,
    pub(crate) meter: Meter,
    forecast: Cell<Forecast>,
    /// Of the first board, which is the one that the question is about.
    known: OnceCell<Bounds>,
}

impl Searcher<'_> {
    /// Starts the clock on one question, which may take several searches.
    pub fn start(&self, budget: &Budget) -> Search<'_> {
        self.running.fetch_add(1, Relaxed);
        let meter = if budget.has_limit() || self.always_finishes() {
            Meter::start(budget)
        } else {
            Meter::start(&budget.clone().nodes(Some(default_nodes(self.goal.size()))))
        };
        Search { searcher: self, meter, forecast: Cell::default(), known: OnceCell::new() }
    }
}

impl Search<'_> {
    /// What the budget lets it prove about a board, or `None` if that is unsolvable. It need not look
    /// for a solution of more than `most` moves.
    pub fn bounds(
        &self,
        board: &Position,
        wanted: Wanted,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, StorageError> {
        if !board.reaches(&self.searcher.goal) {
            return Ok(None);
        }
        let bounds = self.deepening(board, wanted).run(0, most)?.into_bounds();
        self.known.get_or_init(|| bounds.clone());
        Ok(Some(bounds))
    }

    /// Like [`bounds`](Self::bounds), but it waits for no proof, and uses no tables. A glance solves
    /// an easy board and raises the lower bound of any other, which then gets a [`short_solution`].
    ///
    /// Of the budget's limits, only cancelling counts as one that stopped it.
    pub fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, StorageError> {
        // This takes a few percent of the time that the beams will.
        const NODES_TIMES_SIDE_PER_WIDTH: usize = 500;

        let Searcher { goal, order, .. } = self.searcher;
        let budget = self.meter.budget().clone().time(self.meter.time_left());
        let width = effort.unwrap_or_default().width();
        let nodes = NODES_TIMES_SIDE_PER_WIDTH * width / goal.size().narrow().rows();
        let glance_budget = budget.clone().nodes(Some(nodes as u64)).watch(|_| {});
        let threads = self.searcher.share_of_threads(&self.meter);
        let meter = Meter::start(&budget.nodes(None).threads(threads.0));

        let glancer = Searcher::for_glances(goal.clone(), *order);
        let glanced = glancer.start(&glance_budget).bounds(board, Wanted::First, None)?;
        let unsolved = glanced.as_ref().filter(|bounds| bounds.solution().is_none());
        let Some(lower) = unsolved.map(Bounds::lower) else { return Ok(glanced) };
        meter.set_bound(lower);
        let solution = short_solution(board, goal, lower, effort, &meter);
        let limit = meter.limit().filter(|&limit| limit == Limit::Cancelled);
        Ok(Some(Bounds::new(lower, solution, limit)))
    }

    /// Every shortest solution of a board at `distance`, in order. `None` if the budget runs out.
    pub fn solutions(
        &self,
        board: &Position,
        distance: u32,
    ) -> Result<Option<Vec<Vec<Move>>>, StorageError> {
        let deepening = self.deepening(board, Wanted::All).run(distance, Some(distance))?;
        Ok(deepening.is_over().then_some(deepening.solutions))
    }

    /// The distance of a board that is one move from a board at `distance`. `None` if the budget runs
    /// out.
    ///
    /// It is one less or one more, so a single short round decides.
    pub fn distance_beside(
        &self,
        board: &Position,
        distance: u32,
    ) -> Result<Option<u32>, StorageError> {
        let Some(less) = distance.checked_sub(1) else { return Ok(Some(1)) };
        // The estimate alone often decides, and then no round would look at the clock.
        if self.meter.limit().is_some() {
            return Ok(None);
        }
        let deepening = self.deepening(board, Wanted::Any).run(less, Some(less))?;
        let found = if deepening.solutions.is_empty() { distance + 1 } else { less };
        Ok(deepening.is_over().then_some(found))
    }

    /// Once the budget has run out, what is known about the board that it was first asked about.
    pub fn stopped(&self) -> Bounds {
        let limit = self.meter.limit().unwrap_or(Limit::OutOfReach);
        self.known.get().cloned().unwrap_or(Bounds::unknown(limit)).stopped_by(limit)
    }

    /// The boards generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    fn deepening<'a>(&'a self, board: &'a Position, wanted: Wanted) -> Deepening<'a> {
        Deepening::new(self.searcher, &self.meter, &self.forecast, board, wanted)
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.searcher.running.fetch_sub(1, Relaxed);
    }
}
