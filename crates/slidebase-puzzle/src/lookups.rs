//! Answering from a full table. [`Engine`](crate::Engine) says what each function gives.

use std::slice::ChunksMut;

use slidebase::{Board, Solver, TableError};
use slidebase_batch::Batch;
use slidebase_board::{BoardError, Move, Position, Size, Steps};
use slidebase_build::StoredTable;
use slidebase_cpu::Budget;
use slidebase_explore::{count_solutions, solutions};
use slidebase_quick::Effort;
use slidebase_search::{Bounds, Wanted};

use crate::error::{Error, check_cancelled};
use crate::prover::Prover;
use crate::rows::{ROWS_PER_TASK, Rows};
use crate::solution_list::{Segment, SolutionList};

/// Lookups that go one by one are shared among threads this many at a time.
pub const BOARDS_PER_TASK: usize = 512;

#[derive(Debug)]
pub struct Lookups<'p> {
    table: &'p StoredTable,
    batch: Batch<'p>,
    size: Size,
    budget: &'p Budget,
}

impl<'p> Lookups<'p> {
    pub fn new(table: &'p StoredTable, solver: Solver<'p>, budget: &'p Budget) -> Self {
        let size = solver.ranking().goal().shape();
        Self { table, batch: Batch::new(solver).portable(budget.is_portable()), size, budget }
    }

    /// Does what pays for that many more boards, so that no two threads do it at once.
    pub fn prepare(&self, boards: usize) -> Result<(), Error> {
        self.with_table_path(self.batch.prepare(boards))?;
        Ok(())
    }

    #[inline]
    pub fn distances<'i, T: AsRef<Position>, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Option<u32>) -> Result<(), E>,
    ) -> Result<(), E> {
        for boards in boards.chunks(ROWS_PER_TASK) {
            check_cancelled(self.budget)?;
            let distances = self.distances_of(&self.keys(boards)?)?;
            for (board, distance) in boards.iter().zip(distances) {
                emit(board, distance.map(u32::from))?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn solve<'i, T: AsRef<Position>, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Option<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let has_book = self.with_table_path(self.batch.prepare_solutions(boards.len()))?;
        if !has_book {
            return self.solve_by_walking(boards, emit);
        }
        for boards in boards.chunks(ROWS_PER_TASK) {
            check_cancelled(self.budget)?;
            self.solve_from_book(boards, &mut emit)?;
        }
        Ok(())
    }

    pub fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        self.prepare(rows.count())?;
        self.fill(rows, out.chunks_mut(ROWS_PER_TASK), |keys, out| {
            for (out, distance) in out.iter_mut().zip(self.distances_of(keys)?) {
                *out = distance.map_or(-1, i16::from);
            }
            Ok(())
        })
    }

    pub fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        self.prepare(rows.count())?;
        let longest_push = self.solver().metric().longest_push(self.size);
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

    pub fn solve_rows<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
    ) -> Result<SolutionList, Error> {
        self.with_table_path(self.batch.prepare_solutions(rows.count()))?;
        let mut segments = vec![Segment::default(); rows.count().div_ceil(ROWS_PER_TASK)];
        self.fill(rows, segments.chunks_mut(1), |keys, out| {
            let mut segment = Segment::with_room(keys.len());
            self.with_table_path(
                self.batch.solve(keys, |steps| segment.push(steps.map(Into::into))),
            )?;
            out[0] = segment;
            Ok(())
        })?;
        Ok(SolutionList::from_segments(segments))
    }

    /// Each solution is one load, so threads would gain nothing.
    #[inline]
    fn solve_from_book<'i, T: AsRef<Position>, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Option<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut index = 0;
        let mut failure = None;
        let solved = self.batch.solve(&self.keys(boards)?, |steps| {
            if failure.is_none()
                && let Err(cause) = emit(&boards[index], steps)
            {
                failure = Some(cause);
            }
            index += 1;
        });
        self.with_table_path(solved)?;
        failure.map_or(Ok(()), Err)
    }

    fn solve_by_walking<'i, T: AsRef<Position>, E: From<Error>>(
        &self,
        boards: &'i [T],
        mut emit: impl FnMut(&'i T, Option<&[Move]>) -> Result<(), E>,
    ) -> Result<(), E> {
        let keys = self.keys(boards)?;
        let tasks: Vec<&[Board]> = keys.chunks(BOARDS_PER_TASK).collect();
        let walk = |keys: &&[Board]| keys.iter().map(|key| self.solver().solve(key)).collect();
        let mut boards = boards.iter();
        self.budget.thread_limit().in_order(&tasks, walk, |solutions: Vec<_>| {
            check_cancelled(self.budget)?;
            for (solution, board) in solutions.into_iter().zip(&mut boards) {
                emit(board, self.with_table_path(solution)?.as_deref())?;
            }
            Ok(())
        })
    }

    /// Lets `work` fill a part of `out` from each part of the rows, on every core.
    fn fill<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        parts: ChunksMut<R>,
        work: impl Fn(&[Board], &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        rows.share(self.budget, parts, |rows, out| work(&rows.keys(self.size)?, out))
    }

    fn distances_of(&self, keys: &[Board]) -> Result<Vec<Option<u8>>, Error> {
        let mut distances = Vec::new();
        self.with_table_path(self.batch.distances(keys, &mut distances))?;
        Ok(distances)
    }

    #[inline]
    fn keys(&self, boards: &[impl AsRef<Position>]) -> Result<Vec<Board>, Error> {
        let mut keys = Vec::with_capacity(boards.len());
        for board in boards {
            keys.push(*self.key(board.as_ref())?);
        }
        Ok(keys)
    }

    /// The board as the table knows it.
    #[inline]
    fn key<'b>(&self, board: &'b Position) -> Result<&'b Board, BoardError> {
        match board.as_board() {
            Some(key) if board.size() == self.size => Ok(key),
            _ => Err(self.why_no_key(board)),
        }
    }

    #[cold]
    fn why_no_key(&self, board: &Position) -> BoardError {
        let other_size = BoardError::OtherSize { found: board.size(), expected: self.size };
        board.check_tiles_of(&self.solver().ranking().goal().into()).err().unwrap_or(other_size)
    }

    fn solver(&self) -> &Solver<'p> {
        self.batch.solver()
    }

    /// Names the table's file in any error of a lookup.
    #[inline]
    fn with_table_path<T>(&self, lookup: Result<T, TableError>) -> Result<T, Error> {
        lookup.map_err(|cause| self.table.damage_error(cause).into())
    }
}

impl Prover for Lookups<'_> {
    fn bounds(&self, board: &Position, _: Wanted, _: Option<u32>) -> Result<Option<Bounds>, Error> {
        let solution = self.with_table_path(self.solver().solve(self.key(board)?))?;
        Ok(solution.map(|steps| Bounds::exact(steps.to_vec(), self.solver().metric())))
    }

    fn quick_bounds(&self, board: &Position, _: Option<Effort>) -> Result<Option<Bounds>, Error> {
        self.bounds(board, Wanted::First, None)
    }

    fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        let distance = self.with_table_path(self.solver().distance(self.key(board)?))?;
        Ok(distance.map(u32::from))
    }

    fn distance_beside(&self, board: &Position, _: u32, _: u32) -> Result<u32, Error> {
        // A board beside a solvable one is solvable.
        self.with_table_path(self.distance(board)?.ok_or(TableError::Damaged))
    }

    fn solutions(&self, board: &Position) -> Result<Vec<Steps>, Error> {
        self.with_table_path(solutions(self.solver(), *self.key(board)?))
    }

    fn count_solutions(&self, board: &Position) -> Result<(u64, Option<u32>), Error> {
        let count = self.with_table_path(count_solutions(self.solver(), *self.key(board)?))?;
        Ok((count, self.distance(board)?))
    }

    fn nodes(&self) -> u64 {
        0
    }
}
