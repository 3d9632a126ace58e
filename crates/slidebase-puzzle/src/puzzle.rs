use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use slidebase::{Board, Ranking};
use slidebase_board::{Goal, Metric, Move, Order, Position, PositionError, Shape, Size, Target};
use slidebase_build::StorageError;
use slidebase_cpu::Threads;
use slidebase_explore::{Answer, Hint, Notation, NotationError, Stats, stats};
use slidebase_quick::{Effort, QuickSolution};
use slidebase_search::{Bounds, Budget, Estimates};

use crate::rows::{ROWS_PER_TASK, first_items};
use crate::settings::Settings;
use crate::{Boards, Checked, Engine, Error, Rows, Tables, random, ranks};

/// A goal, a metric and a place for tables. It answers a board of any size.
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzle {
    tables: Tables,
    goal: Option<Target>,
    size: Option<Size>,
    blank: Option<String>,
    settings: Settings,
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
        Self { tables, goal: None, size: None, blank: None, settings: Settings::default() }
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
            if let Some(found) = self.goal.as_ref().and_then(Target::size)
                && found != expected
            {
                return Err(Error::Goal(PositionError::OtherSize { found, expected }));
            }
            self.size = size;
        }
        Ok(self)
    }

    fn read_goal(&self, text: &str, size: Option<Size>) -> Result<Target, PositionError> {
        match Goal::named(text) {
            Some(goal) => Ok(goal.into()),
            None => Position::parse_with_blank(text, size, self.blank()).map(Target::from),
        }
    }

    /// Names the number, letter or mark that is the blank, in any goal or board that it reads after.
    pub fn with_blank(self, blank: Option<String>) -> Self {
        Self { blank, ..self }
    }

    /// Sets the goal. One that is a board also sets the size.
    pub fn towards(self, goal: impl Into<Target>) -> Self {
        let goal = goal.into();
        Self { size: goal.size().or(self.size), goal: Some(goal), ..self }
    }

    /// Sets what counts as one move.
    pub fn with_metric(mut self, metric: Metric) -> Self {
        self.settings.metric = metric;
        self
    }

    /// Sets the order that picks among shortest solutions.
    pub fn with_order(mut self, order: Order) -> Self {
        self.settings.order = order;
        self
    }

    /// Sets what each board's search may cost. The budget's flag also cancels batches.
    pub fn with_budget(mut self, budget: Budget) -> Self {
        self.settings.budget = budget;
        self
    }

    /// Limits the threads; `None` is one for each core.
    pub fn with_threads(mut self, threads: Option<NonZeroUsize>) -> Self {
        self.settings.threads = Threads(threads);
        self
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(mut self, portable: bool) -> Self {
        self.settings.portable = portable;
        self
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.settings.metric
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
    pub fn given_goal(&self) -> Option<&Target> {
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
                Err(PositionError::OtherSize { found: size, expected }.into())
            }
            _ => self.engine_towards(self.goal_at(size)),
        }
    }

    /// Gets ready for boards that have a goal of their own.
    pub fn engine_towards(&self, goal: Position) -> Result<Engine<'_>, Error> {
        Engine::new(&self.tables, &self.settings, goal)
    }
}

/// Asking about one board. A [`Question`](crate::Question) says what each gives.
#[expect(missing_docs, reason = "they are a question's")]
impl Puzzle {
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.engine(board.size())?.ask(|question| question.bounds(board))
    }

    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.engine(board.size())?.ask(|question| question.distance(board))
    }

    pub fn solve(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.engine(board.size())?.ask(|question| question.solve(board))
    }

    pub fn solve_quick(
        &self,
        board: &Position,
        effort: Option<Effort>,
    ) -> Result<Option<QuickSolution>, Error> {
        self.engine(board.size())?.ask(|question| question.solve_quick(board, effort))
    }

    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint<Position, u32>>>, Error> {
        self.engine(board.size())?.ask(|question| question.hints(board))
    }

    pub fn check(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Checked, Error> {
        self.engine(board.size())?.ask(|question| question.check(board, moves, notation))
    }

    pub fn check_quick(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        effort: Option<Effort>,
    ) -> Result<Checked, Error> {
        let engine = self.engine(board.size())?;
        engine.ask(|question| question.check_quick(board, moves, notation, effort))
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
        let other_size = PositionError::OtherSize { found: board.size(), expected: goal.size() };
        Ok(Estimates::of(board, &goal).ok_or(other_size)?)
    }

    /// Writes each row's [lower bound](Estimates::lower_bound) to `out`, or -1 if it is unsolvable.
    pub fn fill_lower_bounds<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i32],
    ) -> Result<(), Error> {
        let parts = first_items(out, rows.count())?.chunks_mut(ROWS_PER_TASK);
        rows.share(&self.settings, parts, |rows, out| {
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
        let answer = Answer::read_for(board.clone(), moves, notation).map_err(unreadable)?;
        if answer.gives_up() {
            // A word such as `unsolvable` is an answer to check, but no moves to apply.
            let found = moves.chars().find(|&c| c != ' ' && Move::try_from(c).is_err());
            let found = found.unwrap_or(' ');
            return Err(unreadable(NotationError::Unexpected { found, notation }));
        }
        let replay = answer.replay(&self.goal_at(board.size()), self.settings.metric);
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
        random::draw(&self.tables, &self.settings, self.goal(), count, distances, seed)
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
        if distances.is_none() && size.cells() > Shape::MAX_CELLS {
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
        let expected = ranking.goal().shape().size();
        if board.size() != expected {
            return Err(PositionError::OtherSize { found: board.size(), expected }.into());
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
        ranks::rank_rows(&self.ranking(size)?, &self.settings, Rows::new(size, cells), out)
    }

    /// The board at an index of the goal's table.
    pub fn unrank(&self, index: i64) -> Result<Position, Error> {
        let ranking = self.ranking(self.goal().size())?;
        Ok(ranks::unrank(&ranking, index)?.into())
    }

    /// Writes the board of each rank to `out`, a row of cells each.
    pub fn fill_unranked(&self, ranks: &[i64], out: &mut [u8]) -> Result<(), Error> {
        ranks::unrank_rows(&self.ranking(self.goal().size())?, &self.settings, ranks, out)
    }

    fn ranking(&self, size: Size) -> Result<Ranking, Error> {
        table_key(&self.goal_at(size), "a rank").map(Ranking::new)
    }
}

/// `what` is what needs the table, for the error.
fn table_key(board: &Position, what: &'static str) -> Result<Board, Error> {
    board.as_board().copied().map_err(|_| Error::NoFullTable { what, size: board.size() })
}
