//! The way in: the settings that the searches share, and their answers in slidebase's own terms.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use slidebase_board::{Estimator, Goal, Heuristic, Order, Position, Scoring, Size, Steps};
use slidebase_cpu::{Budget, Limit, Meter};

use crate::guidance::{BuiltIn, OwnHeuristic, SearchHeuristic};
use crate::problem::Problem;
use crate::searches::{GoalTest, PlainSearch};
use crate::tally::{Counts, WorkTally};
use crate::tiles::{MOST_CELLS, Nibbles, PackedTiles};
use crate::{Algorithm, Strategy, TextbookError, Trace};

/// Runs the searches on boards of one size, towards one goal.
///
/// Each search gets the whole budget, and `None` is the answer for a board that is unsolvable.
#[derive(Clone, Debug)]
#[must_use]
pub struct Textbook {
    problem: Problem,
    scoring: Scoring,
    /// Whether only one board meets the goal.
    has_one_goal: bool,
    estimator: Estimator,
    goal_test: GoalTest,
    budget: Budget,
    most_bytes: usize,
    traced_expansions: u64,
}

/// What one search did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchWork {
    /// The blank's steps, or why the search stopped first. Only some [algorithms](Algorithm) find the
    /// shortest.
    pub solution: Result<Steps, Limit>,
    /// How much work it was.
    pub counts: Counts,
    /// How long it took.
    pub time: Duration,
    /// Its first expansions, if they were [asked for](Textbook::tracing).
    pub trace: Trace,
}

/// Evaluates `$body` with `$packed` as the smallest form that holds a board of `$size`.
macro_rules! with_packing {
    ($size:expr, $packed:ident => $body:expr) => {
        with_packing!($size, $packed, $body, Nibbles, [u8; 25], [u8; MOST_CELLS])
    };
    ($size:expr, $packed:ident, $body:expr, $($form:ty),*) => {
        $(if $size.cells() <= <$form>::ROOM {
            type $packed = $form;
            $body
        } else)* {
            unreachable!("a larger board has been refused")
        }
    };
}

/// Setting it up.
impl Textbook {
    /// With no limit on nodes or time, a search stops after it has generated this many boards.
    pub const DEFAULT_NODES: u64 = 200_000_000;
    /// What a search may hold, unless it is [told otherwise](Self::with_memory).
    pub const DEFAULT_BYTES: usize = 1_000_000_000;

    /// The size may have up to 100 cells.
    pub fn new(goal: &Goal, size: Size, scoring: Scoring) -> Result<Self, TextbookError> {
        let size = goal.size().unwrap_or(size);
        if size.cells() > MOST_CELLS {
            return Err(TextbookError::TooLarge { size });
        }
        let has_one_goal = matches!(goal.written_out(size), Goal::Board(_));
        let goal = goal.classes(size);
        scoring.check_fits(goal.example())?;
        Ok(Self {
            estimator: Estimator::new(goal.clone(), scoring.clone()),
            problem: Problem::new(goal, &scoring, Order::default()),
            scoring,
            has_one_goal,
            goal_test: GoalTest::default(),
            budget: Budget::new(),
            most_bytes: Self::DEFAULT_BYTES,
            traced_expansions: 0,
        })
    }

    /// Sets the order in which a board's children are made.
    pub fn with_order(self, order: Order) -> Self {
        Self { problem: Problem::new(self.problem.goal, &self.scoring, order), ..self }
    }

    /// Sets when a board is tested for being a goal.
    pub fn with_goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }

    /// Sets the time and the nodes that each search may take, and what cancels it.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets the memory that each search may hold.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { most_bytes: bytes, ..self }
    }

    /// Keeps a [`Trace`] of each search's first expansions.
    pub fn tracing(self, expansions: u64) -> Self {
        Self { traced_expansions: expansions, ..self }
    }
}

/// Searching.
impl Textbook {
    /// Runs one search.
    pub fn search(
        &self,
        board: &Position,
        strategy: Strategy,
    ) -> Result<Option<SearchWork>, TextbookError> {
        if !self.is_solvable(board)? {
            return Ok(None);
        }
        Ok(Some(with_packing!(board.size(), T => {
            self.run::<T>(board, strategy, self.built_in(strategy.heuristic()))
        })))
    }

    /// Runs A\* with a heuristic of the caller's own, which need not be admissible or consistent.
    pub fn a_star_with(
        &self,
        board: &Position,
        heuristic: impl FnMut(&Position) -> f64,
    ) -> Result<Option<SearchWork>, TextbookError> {
        if !self.is_solvable(board)? {
            return Ok(None);
        }
        let a_star = Strategy::new(Algorithm::AStar);
        let heuristic = OwnHeuristic { problem: &self.problem, function: heuristic };
        Ok(Some(with_packing!(board.size(), T => self.run::<T>(board, a_star, heuristic))))
    }

    /// From the boards that every such search must expand to those that any may, however it breaks ties,
    /// or why they were not all counted. Only A\* and uniform-cost search have such a range, and only
    /// with no weight and with the goal tested on expansion. For any other this is `None`.
    pub fn expansion_range(
        &self,
        board: &Position,
        strategy: Strategy,
    ) -> Result<Option<Result<RangeInclusive<u64>, Limit>>, TextbookError> {
        let goes_by_sum = matches!(strategy.algorithm(), Algorithm::AStar | Algorithm::UniformCost);
        let is_plain = strategy.weight().is_none() && self.goal_test == GoalTest::OnExpansion;
        if !(self.is_solvable(board)? && goes_by_sum && is_plain) {
            return Ok(None);
        }
        Ok(Some(with_packing!(board.size(), T => {
            self.start::<T, _>(board, strategy, self.built_in(strategy.heuristic())).expansion_range()
        })))
    }

    fn is_solvable(&self, board: &Position) -> Result<bool, TextbookError> {
        board.check_tiles_of(self.problem.goal.example())?;
        Ok(self.problem.goal.is_reached_from(board))
    }

    fn built_in(&self, heuristic: Heuristic) -> BuiltIn<'_> {
        BuiltIn::new(&self.estimator, heuristic, &self.scoring)
    }

    fn start<T: PackedTiles, H: SearchHeuristic<T>>(
        &self,
        board: &Position,
        strategy: Strategy,
        heuristic: H,
    ) -> PlainSearch<'_, T, H> {
        let default_nodes = if self.budget.has_limit() { u64::MAX } else { Self::DEFAULT_NODES };
        let most_nodes = self.budget.node_limit().unwrap_or(default_nodes);
        let meter = Meter::start(&self.budget);
        PlainSearch {
            problem: &self.problem,
            start: T::of(board),
            no_move: self.problem.no_move(board),
            only_goal: self.has_one_goal.then(|| T::of(self.problem.goal.example())),
            goal_test: self.goal_test,
            algorithm: strategy.algorithm(),
            heuristic,
            weighting: strategy.weighting(H::PER_MOVE),
            tally: WorkTally::new(meter, most_nodes, self.most_bytes, self.traced_expansions),
        }
    }

    fn run<T: PackedTiles>(
        &self,
        board: &Position,
        strategy: Strategy,
        heuristic: impl SearchHeuristic<T>,
    ) -> SearchWork {
        let started = Instant::now();
        let mut search = self.start(board, strategy, heuristic);
        let solution = search.run().map(|path| self.problem.steps(&path));
        let time = started.elapsed();
        SearchWork { solution, counts: search.tally.counts, time, trace: Trace::of(&mut search) }
    }
}
