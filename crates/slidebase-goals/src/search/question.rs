//! One question's searches, under one budget.

use std::cell::{OnceCell, RefCell};

use slidebase_board::Position;
use slidebase_cpu::{Budget, Limit, Meter};
use slidebase_quick::Effort;
use slidebase_search::Bounds;
use slidebase_storage::StorageError;

use super::deepening::{Finding, GoalDeepening, Sought};
use super::reach::default_nodes;
use super::visited::Visited;
use crate::short::short_steps;
use crate::solver::GoalSolver;

/// One question's searches, from [`GoalSolver::start`]. A board with other tiles is unsolvable here.
pub struct GoalSearch<'s> {
    solver: &'s GoalSolver<'s>,
    meter: Meter,
    /// A glance uses no tables that it would have to build, and finds no short solution.
    is_glance: bool,
    visited: RefCell<Visited>,
    /// Of the first board, which is the one that the question is about.
    known: OnceCell<Bounds>,
}

impl GoalSolver<'_> {
    /// Starts the clock on one question, which may take several searches.
    pub fn start(&self, budget: &Budget) -> GoalSearch<'_> {
        let meter = if budget.has_limit() || self.always_finishes() {
            Meter::start(budget)
        } else {
            Meter::start(&budget.clone().nodes(Some(default_nodes(self.variant.size()))))
        };
        GoalSearch {
            solver: self,
            meter,
            is_glance: false,
            visited: RefCell::default(),
            known: OnceCell::new(),
        }
    }

    /// Starts a search that builds no tables and finds no short solutions. With a limit on the nodes,
    /// what it proves is the same on every machine.
    pub fn start_glance(&self, budget: &Budget) -> GoalSearch<'_> {
        GoalSearch { is_glance: true, ..self.start(budget) }
    }
}

impl GoalSearch<'_> {
    /// What the budget lets it prove about a board, or `None` if that is unsolvable. It need not look
    /// for a solution that is longer than `most`.
    pub fn bounds(
        &self,
        board: &Position,
        most: Option<u32>,
    ) -> Result<Option<Bounds>, StorageError> {
        if !self.solver.variant.classes.is_reached_from(board) {
            return Ok(None);
        }
        let sought = Sought {
            at_least: 0,
            at_most: most,
            wants_fallback: !self.is_glance,
            may_build: !self.is_glance,
        };
        let bounds = self.as_bounds(board, self.deepen(board, sought)?);
        self.known.get_or_init(|| bounds.clone());
        Ok(Some(bounds))
    }

    /// Like [`bounds`](Self::bounds), but it waits for no proof. A glance solves an easy board and
    /// raises the lower bound of any other, which then gets a short solution.
    pub fn quick_bounds(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<Bounds>, StorageError> {
        const NODES_TIMES_CELLS_PER_WIDTH: usize = 10_000;

        let budget = self.meter.budget().clone().time(self.meter.time_left());
        let meter = Meter::start(&budget.clone().nodes(None));
        let width = effort.unwrap_or_default().width();
        let nodes = NODES_TIMES_CELLS_PER_WIDTH * width / board.size().cells();
        let glance = self.solver.start_glance(&budget.nodes(Some(nodes as u64)).watch(|_| {}));
        let glanced = glance.bounds(board, None)?;
        let unfinished = glanced.as_ref().filter(|bounds| bounds.limit().is_some());
        let Some(lower) = unfinished.map(Bounds::lower) else { return Ok(glanced) };
        meter.set_bound(lower);
        let solution = short_steps(self.solver, board, effort, &meter);
        let limit = meter.limit().filter(|&limit| limit == Limit::Cancelled);
        Ok(Some(self.as_bounds(board, Finding { lower, solution, limit })))
    }

    /// The distance of a solvable board, straight from the goal's own table if that is at hand.
    pub fn look_up(&self, board: &Position) -> Option<Result<u32, StorageError>> {
        let sight = self.solver.ready.clone()?;
        let is_solvable = self.solver.variant.classes.is_reached_from(board);
        is_solvable.then(|| self.solver.whole(sight).distance(board))
    }

    /// The distance of a solvable board that is known to be no nearer than `at_least`, or else `at_most`
    /// if that is less. `None` if the budget runs out.
    pub fn distance_between(
        &self,
        board: &Position,
        at_least: u32,
        at_most: u32,
    ) -> Result<Option<u32>, StorageError> {
        if let Some(distance) = self.look_up(board) {
            return Ok(Some(distance?.min(at_most)));
        }
        let sought = Sought {
            at_least,
            at_most: Some(at_most.saturating_sub(1)),
            wants_fallback: false,
            may_build: !self.is_glance,
        };
        let finding = self.deepen(board, sought)?;
        Ok(finding.limit.is_none().then_some(finding.lower.min(at_most)))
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

    fn deepen(&self, board: &Position, sought: Sought) -> Result<Finding, StorageError> {
        let visited = &mut self.visited.borrow_mut();
        GoalDeepening::new(self.solver, &self.meter, visited, board, sought).run()
    }

    fn as_bounds(&self, board: &Position, Finding { lower, solution, limit }: Finding) -> Bounds {
        Bounds::scored(board, &self.solver.variant.scoring, lower, solution, limit)
    }
}
