//! Answering from a full table.

use slidebase::{Board, LookupError, Solver};
use slidebase_batch::Batch;
use slidebase_board::{Move, Position, PositionError};
use slidebase_build::StoredTable;
use slidebase_explore::{count_solutions, solutions};
use slidebase_search::Bounds;

use super::{Answered, Method};
use crate::question::Source;
use crate::rows::ROWS_PER_TASK;
use crate::settings::Settings;
use crate::solution_list::Segment;
use crate::{Error, Question, Rows, SolutionList};

/// Lookups that go one by one are shared among threads this many at a time.
const BOARDS_PER_TASK: usize = 512;

#[derive(Debug)]
pub struct ByTable<'p> {
    goal: Position,
    settings: &'p Settings,
    table: &'p StoredTable,
    batch: Batch<'p>,
}

impl<'p> ByTable<'p> {
    pub fn new(table: &'p StoredTable, settings: &'p Settings, goal: Board) -> Result<Self, Error> {
        let solver = table.solver_in(goal, settings.metric)?.with_order(settings.order);
        let batch = Batch::new(solver).portable(settings.portable);
        Ok(Self { goal: goal.into(), settings, table, batch })
    }

    fn solver(&self) -> &Solver<'p> {
        self.batch.solver()
    }

    /// Names the table's file in any error of a lookup.
    #[inline]
    fn with_table_path<T>(&self, lookup: Result<T, LookupError>) -> Result<T, Error> {
        lookup.map_err(|cause| self.table.damage_error(cause).into())
    }

    /// The board as the table knows it.
    #[inline]
    fn key<'b>(&self, board: &'b Position) -> Result<&'b Board, PositionError> {
        match board.as_board() {
            Ok(key) if board.size() == self.goal.size() => Ok(key),
            _ => Err(PositionError::OtherSize { found: board.size(), expected: self.goal.size() }),
        }
    }

    #[inline]
    fn keys(&self, boards: &[impl AsRef<Position>]) -> Result<Vec<Board>, Error> {
        let mut keys = Vec::with_capacity(boards.len());
        for board in boards {
            keys.push(*self.key(board.as_ref())?);
        }
        Ok(keys)
    }

    fn distances_of(&self, keys: &[Board]) -> Result<Vec<Option<u8>>, Error> {
        let mut distances = Vec::new();
        self.with_table_path(self.batch.distances(keys, &mut distances))?;
        Ok(distances)
    }

    /// Lets `work` fill a part of `out` from each part of the rows, on every core.
    fn fill<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        parts: std::slice::ChunksMut<R>,
        work: impl Fn(&[Board], &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let shape = self.solver().ranking().goal().shape();
        rows.share(self.settings, parts, |rows, out| work(&rows.keys(shape)?, out))
    }

    /// Each solution is one load, so threads would gain nothing.
    #[inline]
    fn solve_from_book<'i, T, E: From<Error>>(
        &self,
        boards: &'i [T],
        keys: &[Board],
        mut emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut index = 0;
        let mut failure = None;
        let solved = self.batch.solve(keys, |steps| {
            if failure.is_none()
                && let Err(cause) = emit(&boards[index], Ok(steps))
            {
                failure = Some(cause);
            }
            index += 1;
        });
        self.with_table_path(solved)?;
        failure.map_or(Ok(()), Err)
    }

    fn solve_by_walking<'i, T, E: From<Error>>(
        &self,
        boards: &'i [T],
        keys: &[Board],
        mut emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let tasks: Vec<&[Board]> = keys.chunks(BOARDS_PER_TASK).collect();
        let walk = |keys: &&[Board]| keys.iter().map(|key| self.solver().solve(key)).collect();
        let mut boards = boards.iter();
        self.settings.threads.in_order(&tasks, walk, |solutions: Vec<_>| {
            for (solution, board) in solutions.into_iter().zip(&mut boards) {
                emit(board, Ok(self.with_table_path(solution)?.as_deref()))?;
            }
            Ok(())
        })
    }
}

impl Method for ByTable<'_> {
    fn goal(&self) -> &Position {
        &self.goal
    }

    fn searches(&self) -> bool {
        false
    }

    /// The table was opened or built when this method was chosen.
    fn prepare(&self) -> Result<bool, Error> {
        Ok(true)
    }

    #[inline]
    fn ask<R>(&self, ask: impl FnOnce(&Question) -> R) -> R {
        ask(&Question::new(&self.goal, self.settings, self))
    }

    fn each<'i, T: Sync, R: Send, E: From<Error>>(
        &self,
        items: &'i [T],
        ask: impl Fn(&Question, &T) -> R + Sync,
        mut emit: impl FnMut(&'i T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        self.with_table_path(self.batch.prepare(items.len()))?;
        let tasks: Vec<&[T]> = items.chunks(BOARDS_PER_TASK).collect();
        let answer = |items: &&[T]| {
            self.ask(|question| items.iter().map(|item| ask(question, item)).collect())
        };
        let mut items = items.iter();
        self.settings.threads.in_order(&tasks, answer, |answers: Vec<R>| {
            self.settings.check_cancelled()?;
            for (answer, item) in answers.into_iter().zip(&mut items) {
                emit(item, answer)?;
            }
            Ok(())
        })
    }

    #[inline]
    fn distances<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Answered<u32>) -> Result<(), E>,
    ) -> Result<(), E> {
        let distances = self.distances_of(&self.keys(boards)?)?;
        for (board, distance) in boards.iter().zip(distances) {
            emit(board, Ok(distance.map(u32::from)))?;
        }
        Ok(())
    }

    #[inline]
    fn solve<'i, T: AsRef<Position> + Sync, E: From<Error>>(
        &self,
        boards: &'i [T],
        emit: impl FnMut(&'i T, Answered<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let keys = self.keys(boards)?;
        let has_book = self.with_table_path(self.batch.prepare_solutions(keys.len()))?;
        if has_book {
            self.solve_from_book(boards, &keys, emit)
        } else {
            self.solve_by_walking(boards, &keys, emit)
        }
    }

    fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        self.with_table_path(self.batch.prepare(rows.count()))?;
        self.fill(rows, out.chunks_mut(ROWS_PER_TASK), |keys, out| {
            for (out, distance) in out.iter_mut().zip(self.distances_of(keys)?) {
                *out = distance.map_or(-1, i16::from);
            }
            Ok(())
        })
    }

    fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        self.with_table_path(self.batch.prepare(rows.count()))?;
        let longest_push = self.settings.metric.reach().min(self.goal.size().narrow().rows() - 1);
        self.fill(rows, out.chunks_mut(ROWS_PER_TASK), |keys, out| {
            let before = self.distances_of(keys)?;
            out.fill([false; 4]);
            for step in Move::ALL {
                let mut moved = keys.to_vec();
                for _ in 0..longest_push {
                    for board in &mut moved {
                        *board = board.after(step).unwrap_or(*board);
                    }
                    let after = self.distances_of(&moved)?;
                    for (out, (after, before)) in out.iter_mut().zip(after.iter().zip(&before)) {
                        out[step as usize] |= after < before;
                    }
                }
            }
            Ok(())
        })
    }

    fn solve_rows<T: Copy + Into<u64> + Sync>(&self, rows: Rows<T>) -> Result<SolutionList, Error> {
        self.with_table_path(self.batch.prepare_solutions(rows.count()))?;
        let mut segments = vec![Segment::default(); rows.count().div_ceil(ROWS_PER_TASK)];
        self.fill(rows, segments.chunks_mut(1), |keys, out| {
            let mut segment = Segment::with_room(keys.len());
            self.with_table_path(self.batch.solve(keys, |steps| segment.push(steps)))?;
            out[0] = segment;
            Ok(())
        })?;
        Ok(SolutionList::from_segments(segments))
    }
}

impl Source for ByTable<'_> {
    fn bounds(&self, board: &Position, _most: u32) -> Result<Option<Bounds>, Error> {
        let solution = self.with_table_path(self.solver().solve(self.key(board)?))?;
        Ok(solution.map(|steps| Bounds::exact(steps.to_vec(), self.settings.metric)))
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        let distance = self.with_table_path(self.solver().distance(self.key(board)?))?;
        Ok(distance.map(u32::from))
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Vec<Move>>, Error> {
        let solutions = self.with_table_path(solutions(self.solver(), *self.key(board)?))?;
        self.with_table_path(solutions.collect())
    }

    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let count = self.with_table_path(count_solutions(self.solver(), *self.key(board)?))?;
        Ok((count, self.distance(board)?))
    }
}
