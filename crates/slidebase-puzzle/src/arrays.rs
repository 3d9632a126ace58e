//! Answering whole arrays of boards, on every core.

use slidebase::Board;
use slidebase_batch::Batch;
use slidebase_board::{Move, Position};

use crate::engine::Means;
use crate::rows::RUN;
use crate::solutions::Run;
use crate::{Engine, Error, Question, Rows, Solutions};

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
                *run = Run::with_room(keys.len());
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
