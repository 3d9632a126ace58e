//! The proof of a table. Of the search it shares only `Cursor`, which the tests check on its own.
//!
//! If the goal is at 0 and every other board is one further than its nearest neighbour, then each
//! board has a path of its stored length, and none has a shorter one.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase::{Cursor, Move, Ranking, Table};

use crate::{Flaw, Work};

const BOARDS_PER_TASK: usize = 1 << 18;

pub fn prove(table: &Table<impl AsRef<[u8]> + Sync>, work: Work) -> Result<(), Flaw> {
    table.check()?;
    let header = table.header();
    let (ranking, boards) = (Ranking::new(header.id.goal()), header.id.shape().boards());
    let (done, mut largest) = (AtomicUsize::new(0), 0);

    let prove_task = |&start: &usize| {
        let mut indices = start..boards.min(start + BOARDS_PER_TASK);
        let len = indices.len();
        let largest = indices.try_fold(0, |largest, index| {
            prove_entry(table, &ranking, index).map(|found| found.max(largest))
        });
        (work.progress)((done.fetch_add(len, Relaxed) + len) as f64 / boards as f64);
        largest
    };
    let starts: Vec<_> = (0..boards).step_by(BOARDS_PER_TASK).collect();
    work.threads
        .in_order(&starts, prove_task, |found| found.map(|it| largest = largest.max(it)))?;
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
) -> Result<u8, Flaw> {
    const IN_RANGE: &str = "the index is below the number of boards";
    let entry = |cursor: Cursor| table.entry(cursor.index()).expect(IN_RANGE);
    let id = table.header().id;
    let cursor = Cursor::at(id, index).expect(IN_RANGE);
    let mut nearest = (u8::MAX, Move::Up);
    for step in Move::ALL {
        for next in cursor.slides(step, id.metric()) {
            let by_this_way = entry(next).0.saturating_add(1);
            nearest = select_unpredictable(by_this_way < nearest.0, (by_this_way, step), nearest);
        }
    }
    let expected = if index == id.goal_index() { (0, Move::Up) } else { nearest };

    let board = || ranking.unrank(index).expect(IN_RANGE);
    match entry(cursor) {
        found if found == expected => Ok(found.0),
        (found, _) if found != expected.0 => {
            Err(Flaw::Distance { board: board(), found, expected: expected.0 })
        }
        (_, found) => Err(Flaw::Parent { board: board(), found, expected: expected.1 }),
    }
}
