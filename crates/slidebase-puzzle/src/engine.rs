//! A puzzle made ready for one goal.

use slidebase_board::{Move, Position};
use slidebase_quick::{Effort, QuickSolution};

use crate::methods::{self, Chosen, Method, fill, with_method};
use crate::rows::first_items;
use crate::settings::Settings;
use crate::{Answered, Error, Question, Rows, SolutionList, Tables};

/// Answers boards of one size towards one goal, from [`Puzzle::engine`](crate::Puzzle::engine).
///
/// Its batches hand over their answers in order. They use every core, except for lookups that are
/// quicker than handing them to another thread.
#[derive(Debug)]
pub struct Engine<'p>(Chosen<'p>);

impl<'p> Engine<'p> {
    pub(crate) fn new(
        tables: &'p Tables,
        settings: &'p Settings,
        goal: Position,
    ) -> Result<Self, Error> {
        methods::choose(tables, settings, goal).map(Self)
    }

    /// The goal.
    pub fn goal(&self) -> &Position {
        with_method!(&self.0, |method| method.goal())
    }

    /// Whether answers come from a search, and so may take long.
    pub fn searches(&self) -> bool {
        with_method!(&self.0, |method| method.searches())
    }

    /// Whether any board of this size is answered within the default budget.
    pub fn always_finishes(&self) -> bool {
        self.ask(|question| question.always_finishes())
    }

    /// Loads or builds now the tables that a hard board would wait for.
    ///
    /// Returns `false` if the budget ran out first. The next call then goes on from there.
    pub fn prepare(&self) -> Result<bool, Error> {
        with_method!(&self.0, |method| method.prepare())
    }

    /// Asks about one board.
    #[inline]
    pub fn ask<R>(&self, ask: impl FnOnce(&Question) -> R) -> R {
        with_method!(&self.0, |method| method.ask(ask))
    }

    /// Asks about each item, and hands `emit` the item with its answer.
    pub fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&Question, &T) -> R + Sync,
        emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        with_method!(&self.0, |method| method.each(items, ask, emit))
    }

    /// Hands `emit` each board with its distance.
    #[inline]
    pub fn distances<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        emit: impl FnMut(&'i T, Answered<u32>) -> Result<(), E>,
    ) -> Result<(), E> {
        with_method!(&self.0, |method| method.distances(boards, emit))
    }

    /// Hands `emit` each board with the blank's steps in its first shortest solution.
    #[inline]
    pub fn solve<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        with_method!(&self.0, |method| method.solve(boards, emit))
    }
}

/// Answering whole arrays, on every core. Each fills or returns one item for each row. A bad row is
/// named by its index, and an `out` that is too short is an error.
impl Engine<'_> {
    /// The distances, with -1 for an unsolvable board.
    pub fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        let out = first_items(out, rows.count())?;
        with_method!(&self.0, |method| method.fill_distances(rows, out))
    }

    /// For u, d, l and r, whether a shortest solution starts that way.
    pub fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        let out = first_items(out, rows.count())?;
        with_method!(&self.0, |method| method.fill_best_moves(rows, out))
    }

    /// The first shortest solutions.
    pub fn solve_rows<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
    ) -> Result<SolutionList, Error> {
        with_method!(&self.0, |method| method.solve_rows(rows))
    }

    /// The [quick solutions](Question::solve_quick).
    pub fn solve_rows_quick<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        effort: Option<Effort>,
    ) -> Result<Vec<Option<QuickSolution>>, Error> {
        let mut solutions = vec![None; rows.count()];
        let ask = |question: &Question, board: &Position| question.solve_quick(board, effort);
        with_method!(&self.0, |method| fill(method, rows, &mut solutions, ask))?;
        Ok(solutions)
    }

    /// A lower and an upper bound on each distance, or -1 twice for an unsolvable board. They are
    /// equal where the budget was enough, and elsewhere the upper one is a quick solution's length.
    pub fn fill_distance_bounds<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[i32; 2]],
    ) -> Result<(), Error> {
        let out = first_items(out, rows.count())?;
        let ask = |question: &Question, board: &Position| {
            // A board that is too large is refused before any search.
            drop(question.quick_solver()?);
            let bounds = question.distance_bounds(board)?;
            let Some(best) = question.best_within_budget(board, bounds)? else {
                return Ok([-1; 2]);
            };
            Ok([best.lower_bound as i32, best.length as i32])
        };
        with_method!(&self.0, |method| fill(method, rows, out, ask))
    }
}
