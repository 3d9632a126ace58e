use std::ops::RangeInclusive;

use slidebase::{Board, Ranking};
use slidebase_board::{
    Answer, BoardError, Goal, Metric, Move, Notation, NotationError, Order, Position, Size,
};
use slidebase_cpu::Budget;
use slidebase_explore::{Hint, Review, Stats, stats};
use slidebase_quick::Effort;
use slidebase_search::{Bounds, Estimates};
use slidebase_storage::StorageError;

use crate::error::check_cancelled;
use crate::random::{self, Boards};
use crate::rows::{ROWS_PER_TASK, first_items};
use crate::{Engine, Error, QuickSolution, Rows, Tables, ranks};

/// A goal, a metric and a place for tables. It answers a board of any size.
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzle {
    tables: Tables,
    goal: Option<Goal>,
    size: Option<Size>,
    blank: Option<String>,
    metric: Metric,
    order: Order,
    budget: Budget,
}

/// Why a board cannot reach the goal: their parities differ. Swapping any two tiles changes that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The goal.
    pub goal: Position,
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
            metric: Metric::default(),
            order: Order::default(),
            budget: Budget::new(),
        }
    }

    /// Reads the goal, and sets the size that every board must have. What is `None` stays as it
    /// was, except that a goal which is a board sets the size.
    pub fn with_goal_text(mut self, goal: Option<&str>, size: Option<Size>) -> Result<Self, Error> {
        if let Some(text) = goal {
            // The size so far gives a flat goal its shape, and does not bind one that has its own.
            let goal =
                self.read_goal(text, size).or_else(|_| self.read_goal(text, size.or(self.size)));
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

    fn read_goal(&self, text: &str, size: Option<Size>) -> Result<Goal, BoardError> {
        match Goal::named(text) {
            Some(goal) => Ok(goal),
            None => Position::parse_with_blank(text, size, self.blank()).map(Goal::from),
        }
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

    /// Sets what counts as one move.
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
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
        self.metric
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

    /// The goal where no board gives the size. That is then the puzzle's own, or 3x3.
    pub fn goal(&self) -> Position {
        self.goal_at(self.size.unwrap_or(Size::EIGHT_PUZZLE))
    }

    /// The goal for boards of a size.
    pub fn goal_at(&self, size: Size) -> Position {
        match &self.goal {
            Some(goal) => goal.at(size),
            None => Goal::default().at(size),
        }
    }

    /// Reads a board in any spelling.
    pub fn read(&self, text: &str) -> Result<Position, Error> {
        Ok(Position::parse_with_blank(text, self.size, self.blank())?)
    }

    /// Gets ready for boards of one size.
    pub fn engine(&self, size: Size) -> Result<Engine<'_>, Error> {
        match self.size {
            Some(expected) if expected != size => {
                Err(BoardError::OtherSize { found: size, expected }.into())
            }
            _ => self.engine_towards(self.goal_at(size)),
        }
    }

    /// Gets ready for boards that have a goal of their own.
    pub fn engine_towards(&self, goal: Position) -> Result<Engine<'_>, Error> {
        Engine::new(&self.tables, goal, self.metric, self.order, &self.budget)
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
    pub fn solve(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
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
    /// Whether the board can reach the goal.
    pub fn is_solvable(&self, board: &Position) -> bool {
        board.reaches(&self.goal_at(board.size()))
    }

    /// The textbook heuristics, which bound the distance in single-tile moves.
    pub fn estimates(&self, board: &Position) -> Result<Estimates, Error> {
        let goal = self.goal_at(board.size());
        let other_size = BoardError::OtherSize { found: board.size(), expected: goal.size() };
        Ok(Estimates::of(board, &goal).ok_or(other_size)?)
    }

    /// Writes each row's [lower bound](Estimates::lower_bound) to `out`, or -1 if it is unsolvable.
    pub fn fill_lower_bounds<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i32],
    ) -> Result<(), Error> {
        let parts = first_items(out, rows.count())?.chunks_mut(ROWS_PER_TASK);
        rows.share(&self.budget, parts, |rows, out| {
            for (index, lower_bound) in out.iter_mut().enumerate() {
                let board = rows.position(index)?;
                let bound = self.estimates(&board)?.lower_bound() as i32;
                *lower_bound = if self.is_solvable(&board) { bound } else { -1 };
            }
            Ok(())
        })
    }

    /// Why the board cannot reach the goal, or `None` if it can.
    pub fn mismatch(&self, board: &Position) -> Option<Mismatch> {
        let goal = self.goal_at(board.size());
        if board.reaches(&goal) {
            return None;
        }
        let named = Goal::NAMED.iter().find(|(_, goal)| board.reaches(&goal.at(board.size())));
        Some(Mismatch { goal, reachable: named.map(|&(name, _)| name) })
    }

    /// The board after `moves`, and the blank's steps in them.
    pub fn apply(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<(Position, Vec<Move>), Error> {
        let unreadable = |cause| Error::Moves { cause, passes_in: None };
        let answer = Answer::read(board.clone(), moves, notation).map_err(unreadable)?;
        if answer.gives_up() {
            // A word such as `unsolvable` is an answer to check, but no moves to apply.
            let found = moves.chars().find(|&c| c != ' ' && Move::try_from(c).is_err());
            let found = found.unwrap_or(' ');
            return Err(unreadable(NotationError::Unexpected { found, notation }));
        }
        let replay = answer.replay(&self.goal_at(board.size()), self.metric);
        match replay.illegal {
            Some(position) => Err(Error::Illegal { position }),
            None => Ok((replay.end, replay.steps)),
        }
    }

    /// `count` different solvable boards. The same seed gives the same boards in every release.
    ///
    /// They are uniformly drawn, except at given `distances` with no full table: past 12 cells,
    /// and at 12 with [`Tables::in_memory`].
    pub fn random(
        &self,
        count: usize,
        distances: Option<RangeInclusive<u32>>,
        seed: Option<u64>,
    ) -> Result<Boards<'_>, Error> {
        check_cancelled(&self.budget)?;
        random::draw(&self.tables, self.metric, &self.budget, self.goal(), count, distances, seed)
    }

    /// `count` different boards at each of the `distances`, the nearest first, or all that there are
    /// at one that has fewer. Where there is a full table, `None` means every distance.
    pub fn random_per_distance(
        &self,
        count: usize,
        distances: Option<RangeInclusive<u32>>,
        seed: Option<u64>,
    ) -> Result<Vec<Position>, Error> {
        let size = self.goal().size();
        if distances.is_none() && size.cells() > Board::MAX_CELLS {
            return Err(Error::NeedsDistances { size });
        }
        let distances = distances.unwrap_or(0..=u32::MAX);
        random::draw_per_distance(distances, count, |count, distances| {
            // A distance's boards do not depend on the range that it is in.
            let seed = seed.map(|seed| seed ^ (u64::from(*distances.start()) << 32));
            self.random(count, Some(distances), seed)
        })
    }
}

/// What only a size of up to 12 cells has.
impl Puzzle {
    /// How many boards are at each distance.
    pub fn stats(&self) -> Result<Stats, Error> {
        check_cancelled(&self.budget)?;
        let goal = table_key(&self.goal(), "counting the boards at each distance")?;
        let table = self.tables.full().table_in(goal, self.metric())?;
        let solver = table.solver_in(goal, self.metric())?;
        stats(&solver).map_err(|cause| table.damage_error(cause).into())
    }

    /// The goal as the key of its full table.
    pub fn table_goal(&self) -> Result<Board, Error> {
        table_key(&self.goal(), "this")
    }

    /// The board's index in the goal's table, or `None` if it is unsolvable.
    pub fn rank(&self, board: &Position) -> Result<Option<usize>, Error> {
        let ranking = self.ranking(board.size())?;
        let expected = ranking.goal().shape();
        if board.size() != expected {
            return Err(BoardError::OtherSize { found: board.size(), expected }.into());
        }
        let key = table_key(board, "a rank")?;
        Ok(ranking.rank(&key).map_err(StorageError::OtherTable)?)
    }

    /// Writes each row's rank to `out`, or -1 if it is unsolvable.
    pub fn fill_ranks<T: Copy + Into<u64> + Sync>(
        &self,
        size: Size,
        cells: &[T],
        out: &mut [i64],
    ) -> Result<(), Error> {
        ranks::rank_rows(&self.ranking(size)?, &self.budget, Rows::new(size, cells), out)
    }

    /// The board at an index of the goal's table.
    pub fn unrank(&self, index: i64) -> Result<Position, Error> {
        let ranking = self.ranking(self.goal().size())?;
        Ok(ranks::unrank(&ranking, index)?.into())
    }

    /// Writes the board of each rank to `out`, a row of cells each.
    pub fn fill_unranked(&self, ranks: &[i64], out: &mut [u8]) -> Result<(), Error> {
        ranks::unrank_rows(&self.ranking(self.goal().size())?, &self.budget, ranks, out)
    }

    fn ranking(&self, size: Size) -> Result<Ranking, Error> {
        table_key(&self.goal_at(size), "a rank").map(Ranking::new)
    }
}

/// `what` is what needs the table, for the error.
fn table_key(board: &Position, what: &'static str) -> Result<Board, Error> {
    board.as_board().copied().ok_or(Error::NoFullTable { what, size: board.size() })
}
