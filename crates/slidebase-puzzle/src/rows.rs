//! Arrays of boards, a row of cells each, and sharing them among threads.

use std::sync::{Mutex, PoisonError};

use slidebase::{Board, Ranking, Shape};
use slidebase_batch::Lanes;
use slidebase_board::{Position, PositionError, Size};

use crate::Error;
use crate::settings::Settings;

/// The boards that a thread takes at a time. They stay in its cache between the steps.
pub const RUN: usize = 2048;
/// With fewer boards each, threads cost more than they save.
const BOARDS_PER_THREAD: usize = 20_000;

/// Boards of one size, as their tiles in reading order, one board after another.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a, T> {
    size: Size,
    cells: &'a [T],
    /// The index of the first board in the whole array.
    first: usize,
}

impl<'a, T: Copy + Into<u64> + Sync> Rows<'a, T> {
    /// Cells past the last whole board are left out.
    pub fn new(size: Size, cells: &'a [T]) -> Self {
        Self { size, cells, first: 0 }
    }

    /// The number of boards.
    pub fn count(&self) -> usize {
        self.cells.len() / self.size.cells()
    }

    pub(crate) fn positions(self) -> Result<Vec<Position>, Error> {
        self.cells
            .chunks_exact(self.size.cells())
            .enumerate()
            .map(|(at, row)| self.position(at, row))
            .collect()
    }

    fn position(self, at: usize, row: &[T]) -> Result<Position, Error> {
        let tiles = row.iter().map(|&tile| tile.into().min(u32::MAX.into()) as u32).collect();
        Position::new(tiles, Some(self.size))
            .map_err(|cause| Error::Row { index: self.first + at, cause })
    }

    pub(crate) fn keys(self, shape: Shape) -> Result<Vec<Board>, Error> {
        // The same work twice, so that the 3x3's is compiled with its sizes as constants.
        match shape {
            Shape::EIGHT_PUZZLE => self.keys_on(Shape::EIGHT_PUZZLE),
            _ => self.keys_on(shape),
        }
    }

    #[inline(always)]
    fn keys_on(self, shape: Shape) -> Result<Vec<Board>, Error> {
        if self.size != shape.size() {
            return Err(
                PositionError::OtherSize { found: self.size, expected: shape.size() }.into()
            );
        }
        let narrow: Vec<u8> = self.cells.iter().map(|&tile| tile.into().min(255) as u8).collect();
        let mut keys = Vec::with_capacity(self.count());
        for row in narrow.chunks_exact(shape.cells()) {
            match Board::new(shape, row) {
                Ok(board) => keys.push(board),
                // The wide numbers give the better message.
                Err(_) => return self.positions().map(|_| keys),
            }
        }
        Ok(keys)
    }

    /// Lets `work` fill each run's part of `out`, which has an item for every `per` boards.
    pub(crate) fn fill<R: Send>(
        self,
        settings: &Settings,
        out: &mut [R],
        per: usize,
        work: impl Fn(Self, &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let runs = self.cells.chunks(RUN * self.size.cells()).zip((0..).step_by(RUN));
        let runs =
            runs.map(|(cells, first)| Self { cells, first, ..self }).zip(out.chunks_mut(RUN / per));
        let failure = Mutex::new(None::<(usize, Error)>);
        let failure_slot = || failure.lock().unwrap_or_else(PoisonError::into_inner);
        let threads = settings.threads.at_most(self.count() / BOARDS_PER_THREAD);
        threads.for_each(runs.take_while(|_| failure_slot().is_none()), |(run, out)| {
            // Runs start in order, so the first bad row is always met.
            if let Err(cause) = settings.go_on().and_then(|()| work(run, out)) {
                let mut slot = failure_slot();
                *slot = slot.take().filter(|it| it.0 < run.first).or(Some((run.first, cause)));
            }
        });
        failure_slot().take().map_or(Ok(()), |(_, cause)| Err(cause))
    }

    pub(crate) fn ranks(
        self,
        ranking: &Ranking,
        settings: &Settings,
        out: &mut [i64],
    ) -> Result<(), Error> {
        let lanes = Lanes::new(ranking, settings.portable);
        self.fill(settings, out, 1, |run, out| {
            let mut out = out.iter_mut();
            // No rank has its top bit set, so the mark of an unsolvable board widens to -1.
            let take = |ranks: &[u32]| {
                ranks.iter().zip(&mut out).for_each(|(&it, out)| *out = (it as i32).into())
            };
            Ok(lanes
                .ranks(&run.keys(ranking.goal().shape())?, take)
                .map_err(slidebase_build::Error::OtherTable)?)
        })
    }
}

/// Writes the board of each rank as a row of `out`.
pub fn unrank(
    ranking: &Ranking,
    settings: &Settings,
    ranks: &[i64],
    out: &mut [u8],
) -> Result<(), Error> {
    let shape = ranking.goal().shape();
    if ranks.iter().any(|&rank| usize::try_from(rank).map_or(true, |rank| rank >= shape.boards())) {
        return Err(Error::NoSuchRank { last: shape.boards() - 1 });
    }
    let runs = ranks.chunks(RUN).zip(out.chunks_mut(RUN * shape.cells()));
    let threads = settings.threads.at_most(ranks.len() / BOARDS_PER_THREAD);
    threads.for_each(runs.take_while(|_| settings.go_on().is_ok()), |(ranks, out)| {
        let boards = ranks.iter().filter_map(|&rank| ranking.unrank(rank as usize));
        out.chunks_exact_mut(shape.cells())
            .zip(boards)
            .for_each(|(row, it)| row.copy_from_slice(it.tiles()));
    });
    settings.go_on()
}
