//! From boards to their indices in a full table, and back.

use slidebase::{Board, Ranking};
use slidebase_batch::Lanes;
use slidebase_cpu::Budget;
use slidebase_storage::StorageError;

use crate::error::check_cancelled;
use crate::rows::{ROWS_PER_TASK, ROWS_PER_THREAD, first_items};
use crate::{Error, Rows};

/// Writes each row's rank to `out`, or -1 if it is unsolvable.
pub fn rank_rows<T: Copy + Into<u64> + Sync>(
    ranking: &Ranking,
    budget: &Budget,
    rows: Rows<T>,
    out: &mut [i64],
) -> Result<(), Error> {
    let out = first_items(out, rows.count())?;
    let lanes = Lanes::new(ranking, budget.is_portable());
    rows.share(budget, out.chunks_mut(ROWS_PER_TASK), |rows, out| {
        let keys = rows.keys(ranking.goal().shape())?;
        let mut done = 0;
        let ranked = lanes.ranks(&keys, |ranks| {
            for (out, &rank) in out[done..].iter_mut().zip(ranks) {
                // No rank has its top bit set, so the mark of an unsolvable board widens to -1.
                *out = rank.cast_signed().into();
            }
            done += ranks.len();
        });
        Ok(ranked.map_err(StorageError::OtherTable)?)
    })
}

pub fn unrank(ranking: &Ranking, rank: i64) -> Result<Board, Error> {
    let board = usize::try_from(rank).ok().and_then(|rank| ranking.unrank(rank));
    board.ok_or_else(|| no_such_rank(ranking))
}

/// Writes the board of each rank as a row of `out`.
pub fn unrank_rows(
    ranking: &Ranking,
    budget: &Budget,
    ranks: &[i64],
    out: &mut [u8],
) -> Result<(), Error> {
    let shape = ranking.goal().shape();
    let out = first_items(out, ranks.len() * shape.cells())?;
    if !ranks.iter().all(|rank| (0..ranking.table().boards() as i64).contains(rank)) {
        return Err(no_such_rank(ranking));
    }
    let tasks = ranks.chunks(ROWS_PER_TASK).zip(out.chunks_mut(ROWS_PER_TASK * shape.cells()));
    let tasks = tasks.take_while(|_| check_cancelled(budget).is_ok());
    let threads = budget.thread_limit().at_most(ranks.len() / ROWS_PER_THREAD);
    threads.for_each(tasks, |(ranks, out)| {
        for (row, &rank) in out.chunks_exact_mut(shape.cells()).zip(ranks) {
            let board = ranking.unrank(rank as usize).expect("the ranks were checked");
            row.copy_from_slice(board.tiles());
        }
        budget.finish_boards(ranks.len());
    });
    check_cancelled(budget)
}

fn no_such_rank(ranking: &Ranking) -> Error {
    Error::NoSuchRank { last: ranking.table().boards() - 1 }
}
