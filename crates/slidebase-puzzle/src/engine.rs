//! A puzzle made ready for one goal, and the one place that chooses between a table and a search.

use std::path::PathBuf;

use slidebase_board::{Board, BoardError, Goal, Order, Position, Scoring, Size, Steps};
use slidebase_cpu::Budget;
use slidebase_explore::{Hint, hints};
use slidebase_goals::GoalSolver;
use slidebase_quick::MAX_QUICK_CELLS;
use slidebase_search::{Bounds, Search, Searcher, Wanted};
use slidebase_storage::{Recipe, StorageError};

use crate::error::{Error, check_cancelled};
use crate::lookups::Lookups;
use crate::prover::{GoalProver, Prover};
use crate::tables::Tables;

/// Answers boards of one size towards one goal, from [`Puzzle::engine`](crate::Puzzle::engine).
///
/// Each board gets the whole budget, and `None` is the answer for one that is unsolvable. A call that
/// promises a distance or a shortest solution fails with [`Error::Unfinished`] if it has no proof.
#[derive(Debug)]
pub struct Engine<'p> {
    tables: &'p Tables,
    goal: Goal,
    /// A board that meets the goal.
    example: Position,
    pub(crate) scoring: Scoring,
    pub(crate) order: Order,
    pub(crate) budget: &'p Budget,
    pub(crate) backend: Backend<'p>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a lookup should not allocate")]
pub enum Backend<'p> {
    Table(Lookups<'p>),
    Search(Searcher<'p>),
    /// Any goal or scoring that those two cannot serve.
    AnyGoal(Box<GoalSolver<'p>>),
}

/// Getting ready.
impl<'p> Engine<'p> {
    /// It takes a full table if there is one, or one can be built at once, and otherwise searches.
    pub(crate) fn new(
        tables: &'p Tables,
        goal: &Goal,
        size: Size,
        scoring: Scoring,
        order: Order,
        budget: &'p Budget,
    ) -> Result<Self, Error> {
        let example = goal.at(size);
        let goal = goal.written_out(size);
        let key = full_table_key(&goal, size, &scoring);
        let backend = match key.map(|key| (key, tables.full().table_in(key, scoring.metric()))) {
            Some((key, Ok(table))) => {
                let solver = table.solver_in(key, scoring.metric())?.with_order(order);
                Backend::Table(Lookups::new(table, solver, budget))
            }
            None | Some((_, Err(StorageError::Missing { .. }))) => {
                if goal.is_usual_with(&scoring) {
                    Backend::Search(Searcher::new(tables.patterns(), example.clone(), order))
                } else {
                    let solver = goal_solver(tables, &goal, size, &scoring, order)?;
                    Backend::AnyGoal(solver.with_table_at_hand()?.into())
                }
            }
            Some((_, Err(cause))) => return Err(cause.into()),
        };
        Ok(Self { tables, goal, example, scoring, order, budget, backend })
    }

    /// The goal, with a board in place of any name that stands for one.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The size of its boards.
    pub fn size(&self) -> Size {
        self.example.size()
    }

    /// What a solution's length counts.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// Whether answers come from a search, and so may take long.
    pub fn searches(&self) -> bool {
        match &self.backend {
            Backend::Table(_) => false,
            Backend::Search(_) => true,
            Backend::AnyGoal(solver) => solver.searches(),
        }
    }

    /// Whether every board is proved in the end, unless the budget sets a limit.
    pub fn always_finishes(&self) -> bool {
        match &self.backend {
            Backend::Table(_) => true,
            Backend::Search(searcher) => searcher.always_finishes(),
            Backend::AnyGoal(solver) => solver.always_finishes(),
        }
    }

    /// Loads or builds now the tables that a hard board would wait for.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self) -> Result<bool, Error> {
        Ok(match &self.backend {
            Backend::Table(_) => true,
            Backend::Search(searcher) => searcher.prepare(self.budget)?,
            Backend::AnyGoal(solver) => solver.prepare(self.budget)?,
        })
    }

    /// How to build the files that would make its searches much quicker, if there could be any and
    /// are none.
    pub fn missing_tables(&self) -> Option<Recipe> {
        let lacks_files = match &self.backend {
            Backend::Table(_) => false,
            Backend::Search(searcher) => searcher.lacks_file(),
            Backend::AnyGoal(solver) => solver.lacks_files(),
        };
        lacks_files.then(|| Recipe {
            goal: self.goal.clone(),
            size: self.size(),
            scoring: self.scoring.clone(),
            directory: self.tables.full().places().named().map(PathBuf::from),
        })
    }

    /// Starts a search whose rounds a cluster can share. `None` for any other way of answering.
    #[doc(hidden)]
    pub fn start_search(&self) -> Option<Search<'_>> {
        Some(self.searcher()?.start(self.budget))
    }

    pub(crate) fn searcher(&self) -> Option<&Searcher<'p>> {
        match &self.backend {
            Backend::Search(searcher) => Some(searcher),
            Backend::Table(_) | Backend::AnyGoal(_) => None,
        }
    }

    /// Puts a question about one board, under the puzzle's budget.
    #[inline]
    pub(crate) fn ask<R>(
        &self,
        board: &Position,
        question: impl FnOnce(&dyn Prover) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.ask_within(self.budget, board, question)
    }

    #[inline]
    pub(crate) fn ask_within<R>(
        &self,
        budget: &Budget,
        board: &Position,
        question: impl FnOnce(&dyn Prover) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.check_board(board)?;
        match &self.backend {
            Backend::Table(lookups) => {
                check_cancelled(budget)?;
                question(lookups)
            }
            Backend::Search(searcher) => question(&searcher.start(budget)),
            Backend::AnyGoal(solver) => {
                check_cancelled(budget)?;
                let search = solver.start(budget);
                question(&GoalProver { search, scoring: &self.scoring, order: self.order })
            }
        }
    }

    /// Puts a question to a search that uses no tables, and ends after so many nodes.
    pub(crate) fn glance<R>(&self, nodes: u64, question: impl FnOnce(&dyn Prover) -> R) -> R {
        let budget = Budget::new().nodes(Some(nodes));
        match &self.backend {
            Backend::Table(lookups) => question(lookups),
            Backend::Search(_) => {
                question(&Searcher::for_glances(self.example.clone(), self.order).start(&budget))
            }
            Backend::AnyGoal(solver) => {
                let search = solver.start_glance(&budget);
                question(&GoalProver { search, scoring: &self.scoring, order: self.order })
            }
        }
    }

    pub(crate) fn example(&self) -> &Position {
        &self.example
    }

    #[inline]
    pub(crate) fn check_board(&self, board: &Position) -> Result<(), BoardError> {
        board.check_tiles_of(&self.example)
    }
}

/// The goal as the key of a full table, if one of those serves it.
pub fn full_table_key(goal: &Goal, size: Size, scoring: &Scoring) -> Option<Board> {
    let could_have_table =
        size.cells() <= Board::MAX_CELLS && goal.is_usual() && !scoring.has_costs();
    if could_have_table { goal.at(size).as_board().copied() } else { None }
}

/// Refuses what cannot be combined, and sizes past the limit.
pub fn check_answerable(goal: &Goal, size: Size, scoring: &Scoring) -> Result<(), Error> {
    let size = goal.size().unwrap_or(size);
    if size.cells() > MAX_QUICK_CELLS && !goal.is_usual() {
        return Err(Error::GoalTooLarge { size });
    }
    scoring.check_fits(&goal.at(size)).map_err(Error::Scoring)
}

pub fn goal_solver<'t>(
    tables: &'t Tables,
    goal: &Goal,
    size: Size,
    scoring: &Scoring,
    order: Order,
) -> Result<GoalSolver<'t>, Error> {
    check_answerable(goal, size, scoring)?;
    let size = goal.size().unwrap_or(size);
    Ok(GoalSolver::new(tables.goals(), goal, size, scoring.clone(), order))
}

/// Asking about one board.
impl Engine<'_> {
    /// What is known once the board is solved, the budget has run out, or a proof is plainly out of
    /// reach. None of those is an error here.
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.ask(board, |prover| prover.bounds(board, Wanted::First, None))
    }

    /// Like [`bounds`](Self::bounds), but any shortest solution will do, which can be much quicker.
    pub fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.ask(board, |prover| prover.bounds(board, Wanted::Any, None))
    }

    /// The least number of moves.
    #[inline]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.ask(board, |prover| prover.distance(board))
    }

    /// The blank's steps in the first shortest solution.
    pub fn solution(&self, board: &Position) -> Result<Option<Steps>, Error> {
        self.solution_within(board, None)
    }

    /// Like [`solution`](Self::solution), but also `None` if the board needs more than `most` moves.
    pub fn solution_within(
        &self,
        board: &Position,
        most: Option<u32>,
    ) -> Result<Option<Steps>, Error> {
        let bounds = self.ask(board, |prover| prover.bounds(board, Wanted::First, most))?;
        let is_near_enough = |bounds: &Bounds| most.is_none_or(|most| bounds.lower() <= most);
        let Some(bounds) = bounds.filter(is_near_enough) else { return Ok(None) };
        bounds.into_shortest().map(Some).map_err(Error::Unfinished)
    }

    /// Every shortest solution, in order.
    pub fn solutions(&self, board: &Position) -> Result<Vec<Steps>, Error> {
        self.ask(board, |prover| prover.solutions(board))
    }

    /// How many shortest solutions there are, and their length.
    pub fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        self.ask(board, |prover| prover.count_solutions(board))
    }

    /// Every legal move, best first.
    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint>>, Error> {
        self.ask(board, |prover| {
            let Some(distance) = prover.distance(board)? else { return Ok(None) };
            let distance_of = |next: &Position, cost| prover.distance_beside(next, distance, cost);
            hints(board, &self.scoring, self.order, distance_of).map(Some)
        })
    }
}
