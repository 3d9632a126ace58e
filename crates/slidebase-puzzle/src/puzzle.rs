use slidebase_board::{
    Answer, Board, BoardError, Goal, Metric, Move, Notation, NotationError, Order, Position,
    Scoring, Size, Steps,
};
use slidebase_cpu::Budget;
use slidebase_explore::{Hint, Review};
use slidebase_goals::GoalSolver;
use slidebase_quick::Effort;
use slidebase_search::{Bounds, is_always_in_reach};

use crate::engine::goal_solver;
use crate::{Engine, Error, QuickSolution, Tables};

/// A goal, a metric and a place for tables. It answers a board of any size.
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzle {
    pub(crate) tables: Tables,
    goal: Option<Goal>,
    size: Option<Size>,
    blank: Option<String>,
    scoring: Scoring,
    order: Order,
    budget: Budget,
}

/// Why a board cannot reach the goal: their parities differ. Swapping any two tiles changes that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The goal.
    pub goal: Goal,
    /// A named goal that the board can reach.
    pub reachable: Option<&'static str>,
}

/// Setting it up.
impl Puzzle {
    /// The goal `ordered`, in the single-tile metric.
    pub fn new(tables: Tables) -> Self {
        Self {
            tables,
            goal: None,
            size: None,
            blank: None,
            scoring: Scoring::default(),
            order: Order::default(),
            budget: Budget::new(),
        }
    }

    /// Reads the goal, and sets the size that every board must have. What is `None` stays as it
    /// was, except that a goal which is a board sets the size.
    pub fn with_goal_text(mut self, goal: Option<&str>, size: Option<Size>) -> Result<Self, Error> {
        if let Some(text) = goal {
            // The size so far gives a flat goal its shape, and does not bind one that has its own.
            let read = |size| Goal::parse(text, size, self.blank());
            let goal = read(size).or_else(|_| read(size.or(self.size)));
            self = self.towards(goal.map_err(Error::Goal)?);
        }
        if let Some(expected) = size {
            if let Some(found) = self.goal.as_ref().and_then(Goal::size)
                && found != expected
            {
                return Err(Error::Goal(BoardError::OtherSize { found, expected }));
            }
            self.size = size;
        }
        Ok(self)
    }

    /// Names the number, letter or mark that is the blank, in any goal or board that it reads after.
    pub fn with_blank(self, blank: Option<String>) -> Self {
        Self { blank, ..self }
    }

    /// Sets the goal. One that is a board also sets the size.
    pub fn towards(self, goal: impl Into<Goal>) -> Self {
        let goal = goal.into();
        Self { size: goal.size().or(self.size), goal: Some(goal), ..self }
    }

    /// Sets what a solution's length counts: the moves of a [`Metric`], some [`Costs`](crate::Costs),
    /// or any other [`Scoring`].
    pub fn with_metric(self, scoring: impl Into<Scoring>) -> Self {
        Self { scoring: scoring.into(), ..self }
    }

    /// Sets the order that picks among shortest solutions.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Sets what each board may cost, and what cancels or watches the work.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.scoring.metric()
    }

    /// What a solution's length counts.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// What each board may cost.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The size that every board must have, if there is one.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// How the blank is written, if that was given.
    pub fn blank(&self) -> Option<&str> {
        self.blank.as_deref()
    }

    /// The goal, if one was given.
    pub fn given_goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// The goal, given or not.
    pub fn goal_or_default(&self) -> &Goal {
        static DEFAULT: Goal = Goal::Ordered;
        self.goal.as_ref().unwrap_or(&DEFAULT)
    }

    /// A board that meets the goal, where no board gives the size. That is then the puzzle's own, or 3x3.
    pub fn goal(&self) -> Position {
        self.goal_at(self.size.unwrap_or(Size::EIGHT_PUZZLE))
    }

    /// A board of a size that meets the goal. For most goals it is the only one.
    pub fn goal_at(&self, size: Size) -> Position {
        self.goal_or_default().at(size)
    }

    /// Reads a board in any spelling. It has alike tiles or several blanks only if the goal has the same.
    pub fn read(&self, text: &str) -> Result<Position, Error> {
        Ok(match self.goal_or_default().board_with_repeats() {
            Some(goal) => goal.parse_rearranged(text, self.blank())?,
            None => Position::parse_with_blank(text, self.size, self.blank())?,
        })
    }

    /// Gets ready for boards of one size.
    pub fn engine(&self, size: Size) -> Result<Engine<'_>, Error> {
        match self.size {
            Some(expected) if expected != size => {
                Err(BoardError::OtherSize { found: size, expected }.into())
            }
            _ => self.engine_for(self.goal_or_default(), size, self.scoring.clone()),
        }
    }

    /// Gets ready for boards that have a goal and a scoring of their own.
    pub(crate) fn engine_for(
        &self,
        goal: &Goal,
        size: Size,
        scoring: Scoring,
    ) -> Result<Engine<'_>, Error> {
        Engine::new(&self.tables, goal, size, scoring, self.order, &self.budget)
    }

    /// It has opened or built no table yet.
    pub(crate) fn goal_solver(&self, size: Size) -> Result<GoalSolver<'_>, Error> {
        goal_solver(&self.tables, self.goal_or_default(), size, &self.scoring, self.order)
    }

    /// The goal at a size, if it is of the usual kind. `what` needs that, and is named in the error.
    pub fn usual_goal_at(&self, size: Size, what: &'static str) -> Result<Position, Error> {
        if self.goal_or_default().is_usual() {
            Ok(self.goal_at(size))
        } else {
            Err(Error::UsualGoalOnly { what })
        }
    }
}

/// Asking about one board. An [`Engine`] says what each gives.
#[expect(missing_docs, reason = "they are an engine's")]
impl Puzzle {
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.engine(board.size())?.bounds(board)
    }

    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.engine(board.size())?.distance(board)
    }

    /// The blank's steps in the [first shortest solution](Engine::solution).
    pub fn solve(&self, board: &Position) -> Result<Option<Steps>, Error> {
        self.engine(board.size())?.solution(board)
    }

    pub fn solve_quick(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<QuickSolution>, Error> {
        self.engine(board.size())?.solve_quick(board, effort)
    }

    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint>>, Error> {
        self.engine(board.size())?.hints(board)
    }

    pub fn check(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Review, Error> {
        self.engine(board.size())?.check(board, moves, notation)
    }

    pub fn check_quick(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        effort: Option<Effort>,
    ) -> Result<Review, Error> {
        self.engine(board.size())?.check_quick(board, moves, notation, effort)
    }
}

/// What needs no table, at any size.
impl Puzzle {
    /// Whether the board meets the goal.
    pub fn is_solved(&self, board: &Position) -> bool {
        self.goal_or_default().is_met_by(board)
    }

    /// Whether the board can reach the goal.
    pub fn is_solvable(&self, board: &Position) -> bool {
        self.goal_or_default().is_reached_from(board)
    }

    /// Whether any board of its size has its distance within moments, even with no files.
    pub fn has_quick_distances(&self) -> bool {
        let size = self.goal().size();
        if self.goal_or_default().is_usual_with(&self.scoring) {
            return is_always_in_reach(size);
        }
        size.cells() <= Board::MAX_CELLS
            || self.goal_solver(size).is_ok_and(|solver| solver.fits_memory())
    }

    /// Why the board cannot reach the goal, or `None` if it can.
    pub fn mismatch(&self, board: &Position) -> Option<Mismatch> {
        if self.is_solvable(board) {
            return None;
        }
        let named = Goal::NAMED.iter().find(|(_, goal)| goal.is_reached_from(board));
        let goal = self.goal_or_default().written_out(board.size());
        Some(Mismatch { goal, reachable: named.map(|&(name, _)| name) })
    }

    /// The board after `moves`, and the blank's steps in them.
    pub fn apply(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<(Position, Steps), Error> {
        self.scoring.check_fits(board).map_err(Error::Scoring)?;
        let unreadable = |cause| Error::Moves { cause, passes_in: None };
        let answer = Answer::read(board.clone(), moves, notation, self.scoring.clone());
        let answer = answer.map_err(unreadable)?;
        if answer.gives_up() {
            // A word such as `unsolvable` is an answer to check, but no moves to apply.
            let found = moves.chars().find(|&c| c != ' ' && Move::try_from(c).is_err());
            let found = found.unwrap_or(' ');
            return Err(unreadable(NotationError::Unexpected { found, notation }));
        }
        let replay = answer.replay(self.goal_or_default());
        match replay.illegal {
            Some(position) => Err(Error::Illegal { position }),
            None => Ok((replay.end, replay.steps)),
        }
    }
}
