//! The proof of a table. It shares no code with the search's sweep.
//!
//! If the goal is at 0 and every other board is one further than its nearest neighbour, then each
//! board has a path of its stored length, and none has a shorter one.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use slidebase::{Cursor, Move, Ranking, Table};

use crate::{Flaw, Progress};

const BOARDS_PER_TASK: usize = 1 << 18;

pub fn prove(table: &Table<impl AsRef<[u8]> + Sync>, progress: Progress) -> Result<(), Flaw> {
    table.check()?;
    let header = table.header();
    let ranking = Ranking::new(header.id.goal());
    let goal = ranking.rank(&header.id.goal())?;
    let boards = header.id.shape().boards();
    let done = AtomicUsize::new(0);

    let prove_task = |start: usize| {
        let mut indices = start..boards.min(start + BOARDS_PER_TASK);
        let len = indices.len();
        let largest = indices.try_fold(0, |largest, index| {
            prove_entry(table, &ranking, index, Some(index) == goal).map(|found| found.max(largest))
        });
        progress((done.fetch_add(len, Relaxed) + len) as f64 / boards as f64);
        largest
    };
    let starts = (0..boards).into_par_iter().step_by(BOARDS_PER_TASK);
    let largest = starts.map(prove_task).try_reduce(|| 0, |a, b| Ok(a.max(b)))?;
    if largest != header.largest_distance {
        return Err(Flaw::LargestDistance { found: header.largest_distance, expected: largest });
    }
    Ok(())
}

/// Returns the entry's distance if it follows from its neighbours'.
fn prove_entry(
    table: &Table<impl AsRef<[u8]>>,
    ranking: &Ranking,
    index: usize,
    is_goal: bool,
) -> Result<u8, Flaw> {
    const IN_RANGE: &str = "the index is below the number of boards";
    let entry = |cursor: Cursor| table.entry(cursor.index()).expect(IN_RANGE);
    let cursor = Cursor::at(ranking.table(), index).expect(IN_RANGE);
    let mut nearest = (u8::MAX, Move::Up);
    for step in Move::ALL {
        let Some(next) = cursor.after(step) else { continue };
        let by_this_way = entry(next).0.saturating_add(1);
        nearest = select_unpredictable(by_this_way < nearest.0, (by_this_way, step), nearest);
    }
    let expected = if is_goal { (0, Move::Up) } else { nearest };

    let board = || ranking.unrank(index).expect(IN_RANGE);
    match entry(cursor) {
        found if found == expected => Ok(found.0),
        (found, _) if found != expected.0 => {
            Err(Flaw::Distance { board: board(), found, expected: expected.0 })
        }
        (_, found) => Err(Flaw::Parent { board: board(), found, expected: expected.1 }),
    }
}
