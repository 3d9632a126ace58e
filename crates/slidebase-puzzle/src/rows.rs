//! Arrays of boards, a row of cells each, and sharing them among threads.

use std::collections::BTreeMap;
use std::slice::ChunksMut;
use std::sync::{Mutex, PoisonError};

use slidebase_board::{Board, BoardError, Position, Size};
use slidebase_cpu::Budget;

use crate::error::{Error, check_cancelled};

/// The boards that a thread takes at a time. They stay in its cache between the steps.
pub const ROWS_PER_TASK: usize = 2048;
/// With fewer boards each, threads cost more than they save.
pub const ROWS_PER_THREAD: usize = 20_000;

/// Boards of one size, as their tiles in reading order, one board after another.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a, T> {
    size: Size,
    cells: &'a [T],
    /// The index of the first board in the whole array.
    first: usize,
}

/// One of the [`Rows`].
pub struct ArrayRow<'a, T> {
    /// In the whole array.
    pub index: usize,
    pub cells: &'a [T],
    pub board: &'a Position,
}

impl<'a, T: Copy + Into<u64> + Sync> Rows<'a, T> {
    /// Cells past the last whole board are left out.
    pub fn new(size: Size, cells: &'a [T]) -> Self {
        Self { size, cells, first: 0 }
    }

    /// The size of each board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of boards.
    pub fn count(&self) -> usize {
        self.cells.len() / self.size.cells()
    }

    /// The boards, which must have the tiles of `example`.
    pub(crate) fn positions(self, example: &Position) -> Result<Vec<Position>, Error> {
        (0..self.count()).map(|index| self.position(index, Some(example))).collect()
    }

    pub(crate) fn position(
        self,
        index: usize,
        example: Option<&Position>,
    ) -> Result<Position, Error> {
        let row = &self.cells[index * self.size.cells()..][..self.size.cells()];
        let tiles = row.iter().map(|&tile| tile.into().try_into().unwrap_or(u32::MAX)).collect();
        let board = match example.filter(|example| example.size() == self.size) {
            Some(example) => example.rearranged(tiles),
            None => Position::new(tiles, Some(self.size)),
        };
        board.map_err(|cause| Error::Row { index: self.first + index, cause })
    }

    /// The boards as a full table of that shape knows them.
    pub(crate) fn keys(self, shape: Size) -> Result<Vec<Board>, Error> {
        if self.size != shape {
            let cause = BoardError::OtherSize { found: self.size, expected: shape };
            return Err(cause.into());
        }
        // The same work twice, so that the 3x3's is compiled with its sizes as constants.
        match shape {
            Size::EIGHT_PUZZLE => self.keys_on(Size::EIGHT_PUZZLE),
            _ => self.keys_on(shape),
        }
    }

    #[inline(always)]
    fn keys_on(self, shape: Size) -> Result<Vec<Board>, Error> {
        let bytes: Vec<u8> = self.cells.iter().map(|&tile| tile.into().min(255) as u8).collect();
        let mut keys = Vec::with_capacity(self.count());
        for row in bytes.chunks_exact(shape.cells()) {
            match Board::new(shape, row) {
                Ok(board) => keys.push(board),
                Err(cause) => {
                    // The numbers as they were given make the better message.
                    let index = keys.len();
                    self.position(index, None)?;
                    return Err(Error::Row { index: self.first + index, cause });
                }
            }
        }
        Ok(keys)
    }

    /// Lets `work` fill `width` items of `out` from each row, on every core. The rows must have the tiles
    /// of `example`.
    pub(crate) fn fill<R: Send>(
        self,
        example: &Position,
        budget: &Budget,
        out: &mut [R],
        width: usize,
        work: impl Fn(&ArrayRow<T>, &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        if self.size != example.size() {
            return Err(BoardError::OtherSize { found: self.size, expected: example.size() }.into());
        }
        let parts = first_items(out, self.count() * width)?.chunks_mut(ROWS_PER_TASK * width);
        self.share(budget, parts, |rows, out| {
            let each = rows.cells.chunks_exact(self.size.cells()).zip(out.chunks_exact_mut(width));
            let mut board = example.clone();
            for (index, (cells, out)) in each.enumerate() {
                if !board.rearrange_plain(cells) {
                    board = rows.position(index, Some(example))?;
                }
                work(&ArrayRow { index: rows.first + index, cells, board: &board }, out)?;
            }
            Ok(())
        })
    }

    /// Lets `work` fill one of the `parts` from each [`ROWS_PER_TASK`] rows, on every core.
    pub(crate) fn share<R: Send>(
        self,
        budget: &Budget,
        parts: ChunksMut<R>,
        work: impl Fn(Self, &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let tasks = self.cells.chunks(ROWS_PER_TASK * self.size.cells()).enumerate();
        let tasks = tasks.map(|(task, cells)| Self { cells, first: task * ROWS_PER_TASK, ..self });
        // By their first rows. Tasks start in order, so the first bad row is always among them.
        let failures = Mutex::new(BTreeMap::new());
        let lock_failures = || failures.lock().unwrap_or_else(PoisonError::into_inner);
        let tasks = tasks.zip(parts).take_while(|_| lock_failures().is_empty());
        let threads = budget.thread_limit().at_most(self.count() / ROWS_PER_THREAD);
        threads.for_each(tasks, |(rows, out)| {
            match check_cancelled(budget).and_then(|()| work(rows, out)) {
                Ok(()) => budget.finish_boards(rows.count()),
                Err(cause) => drop(lock_failures().insert(rows.first, cause)),
            }
        });
        match lock_failures().pop_first() {
            Some((_, cause)) => Err(cause),
            None => Ok(()),
        }
    }
}

/// The part of a caller's output that the answers will fill.
pub fn first_items<R>(out: &mut [R], needed: usize) -> Result<&mut [R], Error> {
    let found = out.len();
    out.get_mut(..needed).ok_or(Error::ShortOutput { found, needed })
}

/// A length as an array's item. With costs, it may not fit.
pub fn narrowed<T: TryFrom<u64>>(length: u64) -> Result<T, Error> {
    length.try_into().map_err(|_| Error::NarrowOutput { length, bits: 8 * size_of::<T>() })
}
