//! What can be asked about one board, of a table or of a search alike.

use slidebase::{Board, LookupError, Solution, Solver};
use slidebase_board::{Metric, Move, Order, Position, PositionError};
use slidebase_build::StoredTable;
use slidebase_explore::{self as explore, Answer, Hint, Notation, Oracle, Review};
use slidebase_search::Search;

use crate::Error;
use crate::settings::Settings;

/// Answers about one board, under one budget. It comes from an [`Engine`](crate::Engine).
#[derive(Debug)]
pub struct Question<'a> {
    pub(crate) goal: &'a Position,
    pub(crate) settings: &'a Settings,
    pub(crate) source: Source<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Table(&'a StoredTable, &'a Solver<'a>),
    Search(&'a Search<'a>),
}

/// Somebody's answer, reviewed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// How it fared.
    pub review: Review,
    /// If it is wrong, another notation in which it would be right.
    pub passes_in: Option<Notation>,
}

impl Question<'_> {
    /// The least number of moves, or `None` if the board is unsolvable.
    #[inline]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.either(
            board,
            |solver, board| Ok(solver.distance(board)?.map(u32::from)),
            |search| Ok(search.first(board)?.map(|steps| steps.len() as u32)),
        )
    }

    /// The blank's steps in the first shortest solution, or `None` if the board is unsolvable.
    pub fn solve(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.solve_within(board, u32::MAX)
    }

    /// Like [`solve`](Self::solve), but also `None` if the board needs more than `most` moves.
    pub fn solve_within(&self, board: &Position, most: u32) -> Result<Option<Vec<Move>>, Error> {
        let fits = |steps: &Solution| self.settings.metric.length(steps) <= most as usize;
        let look_up = |solver: &Solver, board: &_| {
            Ok(solver.solve(board)?.filter(fits).map(|it| it.to_vec()))
        };
        self.either(board, look_up, |search| search.first_within(board, most))
    }

    /// Every shortest solution, in order.
    pub fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        self.either(
            board,
            |solver, board| explore::solutions(solver, *board)?.collect(),
            |it| it.all(board),
        )
    }

    /// How many shortest solutions there are, and their length.
    pub fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        self.either(
            board,
            |solver, it| {
                Ok((explore::count_solutions(solver, *it)?, solver.distance(it)?.map(u32::from)))
            },
            |search| {
                search
                    .all(board)
                    .map(|all| (all.len() as u64, all.first().map(|it| it.len() as u32)))
            },
        )
    }

    /// Every legal move, best first, or `None` if the board is unsolvable.
    pub fn hints(&self, board: &Position) -> Result<Option<Vec<Hint<Position, u32>>>, Error> {
        explore::hints_by(self, board)
    }

    /// Replays `moves`, and compares them with the best.
    pub fn check(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Checked, Error> {
        let read = |notation| Answer::read_for(board.clone(), moves, notation);
        let passes = |&other: &Notation| {
            read(other).is_ok_and(|it| {
                !it.gives_up() && it.replay(self.goal, self.settings.metric).reaches(self.goal)
            })
        };
        let passes_in = || Notation::WRITTEN.into_iter().find(passes);
        let answer =
            read(notation).map_err(|cause| Error::Moves { cause, passes_in: passes_in() })?;
        let review = explore::review(self, &answer)?;
        Ok(Checked { passes_in: (!review.outcome.is_right()).then(passes_in).flatten(), review })
    }

    /// The boards that a search has generated for this question.
    pub fn nodes(&self) -> u64 {
        if let Source::Search(search) = self.source { search.nodes() } else { 0 }
    }

    #[inline]
    fn either<T>(
        &self,
        board: &Position,
        look_up: impl FnOnce(&Solver, &Board) -> Result<T, LookupError>,
        search: impl FnOnce(&Search) -> Result<T, slidebase_search::Error>,
    ) -> Result<T, Error> {
        match self.source {
            Source::Table(table, solver) => {
                Ok(look_up(solver, key(board, self.goal)?).map_err(|cause| table.blame(cause))?)
            }
            Source::Search(it) => Ok(search(it)?),
        }
    }
}

/// The board as a full table knows it.
#[inline]
pub fn key<'b>(board: &'b Position, goal: &Position) -> Result<&'b Board, PositionError> {
    let (found, expected) = (board.size(), goal.size());
    board
        .as_board()
        .ok()
        .filter(|_| found == expected)
        .ok_or(PositionError::OtherSize { found, expected })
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
        match self.source {
            Source::Table(..) => Ok(self.distance(board)?.unwrap_or(distance)),
            Source::Search(search) => Ok(search.distance_beside(board, distance)?),
        }
    }
}
