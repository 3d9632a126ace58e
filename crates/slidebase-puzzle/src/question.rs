//! What can be asked about one board, whichever way it is answered.

use std::fmt;

use slidebase_board::{Metric, Move, Order, Position};
use slidebase_cpu::Threads;
use slidebase_explore::{Hint, Oracle, hints_by};
use slidebase_search::{Bounds, Search};

use crate::Error;
use crate::settings::Settings;

/// Where one question's answers come from. [`Question`] says what each function gives.
pub trait Source {
    /// It need not look for a solution of more than `most` moves.
    fn bounds(&self, board: &Position, most: u32) -> Result<Option<Bounds>, Error>;

    /// Any shortest solution will do.
    fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.bounds(board, u32::MAX)
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error>;

    fn solve_within(&self, board: &Position, most: u32) -> Result<Option<Vec<Move>>, Error> {
        let Some(bounds) = self.bounds(board, most)? else { return Ok(None) };
        Ok(bounds.into_shortest_within(most)?)
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        let Some(bounds) = self.distance_bounds(board)? else { return Ok(None) };
        Ok(Some(bounds.into_distance()?))
    }

    /// The distance of a board that is one move from a board at `distance`.
    fn distance_beside(&self, board: &Position, distance: u32) -> Result<u32, Error> {
        Ok(self.distance(board)?.unwrap_or(distance))
    }

    /// The default counts single-tile moves.
    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let solutions = self.solutions(board)?;
        let distance = solutions.first().map(|steps| steps.len() as u32);
        Ok((solutions.len() as u64, distance))
    }

    /// `None` if the answers are looked up.
    fn search(&self) -> Option<&Search<'_>> {
        None
    }
}

/// Answers about one board, under one budget. It comes from an [`Engine`](crate::Engine).
pub struct Question<'a> {
    pub(crate) goal: &'a Position,
    pub(crate) settings: &'a Settings,
    pub(crate) source: &'a dyn Source,
}

impl<'a> Question<'a> {
    pub(crate) fn new(goal: &'a Position, settings: &'a Settings, source: &'a dyn Source) -> Self {
        Self { goal, settings, source }
    }

    /// What can be proved within the budget, or `None` if the board is unsolvable. To run out of
    /// budget is no error here.
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.source.bounds(board, u32::MAX)
    }

    /// Like [`bounds`](Self::bounds), but any shortest solution will do. With a file of pattern
    /// tables, that is quicker.
    pub fn distance_bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        self.source.distance_bounds(board)
    }

    /// The least number of moves, or `None` if the board is unsolvable.
    #[inline]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.source.distance(board)
    }

    /// The blank's steps in the first shortest solution, or `None` if the board is unsolvable.
    pub fn solve(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.solve_within(board, u32::MAX)
    }

    /// Like [`solve`](Self::solve), but also `None` if the board needs more than `most` moves.
    pub fn solve_within(&self, board: &Position, most: u32) -> Result<Option<Vec<Move>>, Error> {
        self.source.solve_within(board, most)
    }

    /// Every shortest solution, in order.
    pub fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        self.source.solutions(board)
    }

    /// How many shortest solutions there are, and their length.
    pub fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        self.source.count_solutions(board)
    }

    /// Every legal move, best first, or `None` if the board is unsolvable.
    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint<Position, u32>>>, Error> {
        hints_by(self, board)
    }

    /// The boards that a search has generated for this question.
    pub fn nodes(&self) -> u64 {
        self.search().map_or(0, Search::nodes)
    }

    /// The search that answers it, whose rounds a cluster can share. `None` for a full table.
    #[doc(hidden)]
    pub fn search(&self) -> Option<&Search<'_>> {
        self.source.search()
    }

    pub(crate) fn always_finishes(&self) -> bool {
        self.search().is_none_or(Search::always_finishes)
    }

    /// The threads that the other boards of a batch leave for this one.
    pub(crate) fn spare_threads(&self) -> Threads {
        self.search().map_or(Threads::ONE, Search::share_of_threads)
    }
}

/// The source is left out. To show it would put the code that shows every table and search into the
/// WebAssembly.
impl fmt::Debug for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Question");
        fields.field("goal", self.goal).field("settings", self.settings).finish_non_exhaustive()
    }
}

impl Oracle for Question<'_> {
    type Error = Error;

    fn goal(&self) -> Position {
        self.goal.clone()
    }

    fn rules(&self) -> (Metric, Order) {
        (self.settings.metric, self.settings.order)
    }

    fn moves_left(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.distance(board)
    }

    fn moves_left_beside(&self, board: &Position, distance: u32) -> Result<u32, Error> {
        self.source.distance_beside(board, distance)
    }
}
