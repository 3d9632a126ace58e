use slidebase_board::{Move, Position};
use slidebase_search::Unfinished;

use crate::{Error, Question, Rows, SolutionList};

/// One board's answer in a batch: `None` if it is unsolvable.
pub type Answered<T> = Result<Option<T>, Unfinished>;

/// A way of answering boards towards one goal. [`Engine`](crate::Engine) says what each function
/// gives.
///
/// The batches have plain defaults, for a method that has no quicker way.
pub trait Method {
    fn goal(&self) -> &Position;

    fn searches(&self) -> bool;

    fn prepare(&self) -> Result<bool, Error>;

    fn ask<R>(&self, ask: impl FnOnce(&Question) -> R) -> R;

    fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&Question, &T) -> R + Sync,
        emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E>;

    fn distances<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Answered<u32>) -> Result<(), E>,
    ) -> Result<(), E> {
        let ask = |question: &Question, board: &T| question.distance(board.as_ref());
        self.each(boards, ask, |board, answer| emit(board, answered(answer)?))
    }

    fn solve<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let ask = |question: &Question, board: &T| question.solve(board.as_ref());
        self.each(boards, ask, |board, answer| match answered(answer)? {
            Ok(steps) => emit(board, Ok(steps.as_deref())),
            Err(unfinished) => emit(board, Err(unfinished)),
        })
    }

    /// `out` has one item for each row.
    fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        fill(self, rows, out, |question, board| {
            let Some(distance) = question.distance(board)? else { return Ok(-1) };
            Ok(distance.try_into().unwrap_or(i16::MAX))
        })
    }

    /// `out` has one item for each row.
    fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        let goal = self.goal();
        fill(self, rows, out, |question, board| {
            let mut is_best = [false; 4];
            if board != goal
                && let Some(hints) = question.hints(board)?
            {
                for hint in &hints {
                    is_best[hint.step as usize] |= hint.distance == hints[0].distance;
                }
            }
            Ok(is_best)
        })
    }

    fn solve_rows<T: Copy + Into<u64> + Sync>(&self, rows: Rows<T>) -> Result<SolutionList, Error> {
        let mut solutions = SolutionList::default();
        self.solve(&rows.positions()?, |_, steps| -> Result<(), Error> {
            solutions.push(steps?);
            Ok(())
        })?;
        Ok(solutions)
    }
}

/// A board that is unfinished does not end a batch.
fn answered<T>(answer: Result<Option<T>, Error>) -> Result<Answered<T>, Error> {
    match answer {
        Ok(answer) => Ok(Ok(answer)),
        Err(Error::Unfinished(unfinished)) => Ok(Err(unfinished)),
        Err(cause) => Err(cause),
    }
}

/// Asks about each row, and writes the answers to `out`.
pub fn fill<T: Copy + Into<u64> + Sync, R: Send>(
    method: &(impl Method + ?Sized),
    rows: Rows<T>,
    out: &mut [R],
    ask: impl Fn(&Question, &Position) -> Result<R, Error> + Sync,
) -> Result<(), Error> {
    let mut row = 0;
    method.each(&rows.positions()?, ask, |_, answer| {
        out[row] = answer?;
        row += 1;
        Ok(())
    })
}
