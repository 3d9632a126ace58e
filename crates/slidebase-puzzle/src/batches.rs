//! Asking an engine about many boards. A table has quicker ways than one board after another.

use slidebase_board::{Position, StepSlice, Steps};
use slidebase_search::Bounds;

use crate::engine::{Backend, Engine};
use crate::error::{Error, check_cancelled};
use crate::lookups::BOARDS_PER_TASK;
use crate::rows::{Rows, first_items, narrowed};
use crate::solution_list::SolutionList;

/// Lists of boards, whose answers are handed over in order.
///
/// They use every core, except for lookups that are quicker than handing them to another thread. A
/// board that gets no proof has its [`Bounds`] for an answer. Once the budget is cancelled, the boards
/// under way are handed over, and if there are more, the call fails with [`Error::Unfinished`].
impl Engine<'_> {
    /// Runs `ask` on each item, and hands `emit` the item with its answer.
    pub fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&T) -> R + Sync,
        mut emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Some(searcher) = self.searcher() {
            searcher.expect_boards(items.len());
        }
        let tasks: Vec<&[T]> = match &self.backend {
            Backend::Table(lookups) => {
                lookups.prepare(items.len())?;
                items.chunks(BOARDS_PER_TASK).collect()
            }
            _ if self.searches() => items.chunks(1).collect(),
            _ => items.chunks(BOARDS_PER_TASK).collect(),
        };
        let answer = |&task: &&'i [T]| {
            check_cancelled(self.budget)?;
            let answers = task.iter().map(|item| (item, ask(item))).collect();
            self.budget.finish_boards(task.len());
            Ok(answers)
        };
        let mut hand_over = |answers: Result<Vec<(&'i T, R)>, Error>| -> Result<(), E> {
            for (item, answer) in answers? {
                emit(item, answer)?;
            }
            Ok(())
        };
        let mut tasks = tasks.as_slice();
        while self.searcher().is_some_and(|searcher| searcher.is_about_to_load(self.budget))
            && let Some(task) = tasks.split_off_first()
        {
            hand_over(answer(task))?;
        }
        self.budget.thread_limit().in_order(tasks, answer, hand_over)
    }

    /// What `ask` gives for each item. The first error ends the call.
    pub fn map_each<T: Sync, R: Send>(
        &self,
        items: &[T],
        ask: impl Fn(&T) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let mut answers = Vec::with_capacity(items.len());
        self.each(items, ask, |_, answer| answer.map(|answer| answers.push(answer)))?;
        Ok(answers)
    }

    /// Hands `emit` each board with its distance.
    #[inline]
    pub fn distances<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Result<Option<u32>, Bounds>) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Backend::Table(lookups) = &self.backend {
            return lookups.distances(boards, |board, distance| emit(board, Ok(distance)));
        }
        let ask = |board: &T| self.distance(board.as_ref());
        self.each(boards, ask, |board, answer| match answer {
            Err(Error::Unfinished(bounds)) => emit(board, Err(bounds)),
            answer => emit(board, Ok(answer?)),
        })
    }

    /// Hands `emit` each board with the blank's steps in its first shortest solution.
    #[inline]
    pub fn solve<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Result<Option<StepSlice>, Bounds>) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Backend::Table(lookups) = &self.backend {
            return lookups.solve(boards, |board, steps| emit(board, Ok(steps.map(Into::into))));
        }
        let ask = |board: &T| self.solution(board.as_ref());
        self.each(boards, ask, |board, answer| match answer {
            Err(Error::Unfinished(bounds)) => emit(board, Err(bounds)),
            answer => emit(board, Ok(answer?.as_ref().map(Steps::as_slice))),
        })
    }
}

/// Whole arrays, on every core. Each call fills or returns one item for each row. A bad row is named by
/// its index, and an `out` that is too short is an error.
impl Engine<'_> {
    /// What `ask` gives for each board.
    pub fn map_rows<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        ask: impl Fn(&Position) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        self.map_each(&rows.positions(self.example())?, ask)
    }

    /// The distances, with -1 for an unsolvable board.
    pub fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        let out = first_items(out, rows.count())?;
        if let Backend::Table(lookups) = &self.backend {
            return lookups.fill_distances(rows, out);
        }
        let distances = self.map_rows(rows, |board| {
            let Some(distance) = self.distance(board)? else { return Ok(-1) };
            narrowed(distance.into())
        })?;
        out.copy_from_slice(&distances);
        Ok(())
    }

    /// For u, d, l and r, whether a shortest solution starts that way. A row has an item for each of
    /// its blanks.
    pub fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        let blanks = self.example().blanks().count();
        let out = first_items(out, rows.count() * blanks)?;
        if let Backend::Table(lookups) = &self.backend {
            return lookups.fill_best_moves(rows, out);
        }
        let best_moves = self.map_rows(rows, |board| {
            let mut is_best = vec![[false; 4]; blanks];
            if !self.goal().is_met_by(board)
                && let Some(hints) = self.hints(board)?
            {
                for hint in &hints {
                    let earlier_blanks = board.blanks().filter(|&cell| cell < hint.blank).count();
                    is_best[earlier_blanks][hint.step as usize] |= hint.total() == hints[0].total();
                }
            }
            Ok(is_best)
        })?;
        out.copy_from_slice(&best_moves.concat());
        Ok(())
    }

    /// A lower and an upper bound on each distance, or -1 twice for an unsolvable board. They are
    /// equal where it is proved, and elsewhere the upper one is a quick solution's length.
    pub fn fill_distance_bounds<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[i32; 2]],
    ) -> Result<(), Error> {
        let out = first_items(out, rows.count())?;
        let pairs = self.map_rows(rows, |board| {
            let best = self.best_solution(|| self.distance_bounds(board))?;
            let Some(best) = best else { return Ok([-1; 2]) };
            Ok([narrowed(best.lower_bound.into())?, narrowed(best.length)?])
        })?;
        out.copy_from_slice(&pairs);
        Ok(())
    }

    /// The first shortest solutions.
    pub fn solve_rows<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
    ) -> Result<SolutionList, Error> {
        if let Backend::Table(lookups) = &self.backend {
            return lookups.solve_rows(rows);
        }
        let solved = self.map_rows(rows, |board| Ok((board.clone(), self.solution(board)?)))?;
        let mut solutions = SolutionList::default();
        for (board, steps) in solved {
            solutions.push(board, steps.as_ref().map(Steps::as_slice));
        }
        Ok(solutions)
    }
}
