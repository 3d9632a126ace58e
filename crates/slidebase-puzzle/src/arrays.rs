//! Whole arrays of boards, a row of cells each, answered on every core.

use std::sync::{Mutex, PoisonError};

use slidebase::{Board, Ranking, Shape};
use slidebase_batch::{Batch, Lanes};
use slidebase_board::{Move, Position, PositionError, Size};

use crate::engine::Means;
use crate::settings::Settings;
use crate::{Engine, Error, Question};

/// The boards that a thread takes at a time. They stay in its cache between the steps.
const RUN: usize = 2048;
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

    fn positions(self) -> Result<Vec<Position>, Error> {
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

    fn keys(self, shape: Shape) -> Result<Vec<Board>, Error> {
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
    fn fill<R: Send>(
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

/// Many solutions, as the blank's letters.
#[derive(Clone, Debug, Default)]
pub struct Solutions {
    runs: Vec<Run>,
}

#[derive(Clone, Debug, Default)]
struct Run {
    steps: Vec<Move>,
    /// Where each solution ends among the steps, and whether there is one.
    ends: Vec<(u32, bool)>,
}

impl Run {
    #[inline]
    fn push(&mut self, steps: Option<&[Move]>) {
        self.steps.extend_from_slice(steps.unwrap_or_default());
        self.ends.push((self.steps.len() as u32, steps.is_some()));
    }
}

impl Solutions {
    /// The number of boards.
    pub fn count(&self) -> usize {
        self.runs.last().map_or(0, |last| (self.runs.len() - 1) * RUN + last.ends.len())
    }

    /// One board's solution. `None` if it is unsolvable, or past the end.
    pub fn get(&self, index: usize) -> Option<&[Move]> {
        let (run, at) = (self.runs.get(index / RUN)?, index % RUN);
        let &(end, is_solvable) = run.ends.get(at)?;
        let start = at.checked_sub(1).map_or(0, |before| run.ends[before].0);
        is_solvable.then(|| &run.steps[start as usize..end as usize])
    }
}

/// Each fills or returns one item for each row. A bad row is named by its index.
impl Engine<'_> {
    /// The distances, with -1 for an unsolvable board.
    pub fn fill_distances<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [i16],
    ) -> Result<(), Error> {
        let narrow =
            |distance: Option<u32>| distance.map_or(-1, |it| it.min(i16::MAX as u32) as i16);
        let by_table = |batch: &Batch, keys: &[Board], out: &mut [i16]| {
            let mut distances = Vec::new();
            batch.distances(keys, &mut distances)?;
            out.iter_mut().zip(distances).for_each(|(out, it)| *out = it.map_or(-1, i16::from));
            Ok(())
        };
        self.fill(rows, out, by_table, |question, board| question.distance(board).map(narrow))
    }

    /// For u, d, l and r, whether a shortest solution starts that way.
    pub fn fill_best_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [[bool; 4]],
    ) -> Result<(), Error> {
        let by_table = |batch: &Batch, keys: &[Board], out: &mut [[bool; 4]]| {
            let (mut own, mut theirs) = (Vec::new(), Vec::new());
            batch.distances(keys, &mut own)?;
            out.fill([false; 4]);
            let longest = batch.solver().metric().reach().min(self.goal.size().narrow().rows() - 1);
            for step in Move::ALL {
                let mut moved = keys.to_vec();
                for _ in 0..longest {
                    moved.iter_mut().for_each(|board| *board = board.after(step).unwrap_or(*board));
                    theirs.clear();
                    batch.distances(&moved, &mut theirs)?;
                    out.iter_mut()
                        .zip(theirs.iter().zip(&own))
                        .for_each(|(out, (it, own))| out[step as usize] |= it < own);
                }
            }
            Ok(())
        };
        self.fill(rows, out, by_table, |question, board| {
            let hints = question.hints(board)?.filter(|_| *board != self.goal).unwrap_or_default();
            Ok(Move::ALL.map(|step| {
                hints.iter().any(|it| (it.step, it.distance) == (step, hints[0].distance))
            }))
        })
    }

    /// The first shortest solutions.
    pub fn solve_rows<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
    ) -> Result<Solutions, Error> {
        let mut runs = vec![Run::default(); rows.count().div_ceil(RUN)];
        if let Means::Table(table, batch) = &self.means {
            batch.expect_solutions(rows.count()).map_err(|cause| table.blame(cause))?;
            rows.fill(self.settings, &mut runs, RUN, |rows, runs| {
                let keys = rows.keys(batch.solver().ranking().goal().shape())?;
                let Some(run) = runs.first_mut() else { return Ok(()) };
                *run = Run {
                    steps: Vec::with_capacity(24 * keys.len()),
                    ends: Vec::with_capacity(keys.len()),
                };
                Ok(batch
                    .solve(&keys, |steps| run.push(steps))
                    .map_err(|cause| table.blame(cause))?)
            })?;
        } else {
            let mut index = 0..;
            self.solve(&rows.positions()?, |_, steps| {
                runs[index.next().unwrap_or(0) / RUN].push(steps?);
                Ok::<_, Error>(())
            })?;
        }
        Ok(Solutions { runs })
    }

    fn fill<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        out: &mut [R],
        by_table: impl Fn(&Batch, &[Board], &mut [R]) -> Result<(), slidebase::LookupError> + Sync,
        by_search: impl Fn(&Question, &Position) -> Result<R, Error> + Sync,
    ) -> Result<(), Error> {
        let Means::Table(table, batch) = &self.means else {
            let mut out = out.iter_mut();
            let store = |_, answer: Result<R, Error>| {
                answer.map(|it| out.next().into_iter().zip([it]).for_each(|(out, it)| *out = it))
            };
            return self.each(&rows.positions()?, by_search, store);
        };
        batch.expect(rows.count()).map_err(|cause| table.blame(cause))?;
        rows.fill(self.settings, out, 1, |rows, out| {
            let keys = rows.keys(batch.solver().ranking().goal().shape())?;
            Ok(by_table(batch, &keys, out).map_err(|cause| table.blame(cause))?)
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
