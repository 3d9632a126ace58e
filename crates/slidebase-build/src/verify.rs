//! The proof of a table. Of the search it shares only `Cursor`, which the tests check on its own.
//!
//! If the goal is at 0 and every other board is one further than its nearest neighbour, then each
//! board has a path of its stored length, and none has a shorter one.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase::{Cursor, Move, Ranking, Table};

use crate::{Flaw, Work};

const BOARDS_PER_TASK: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
struct TableEntry {
    distance: u8,
    parent: Move,
}

pub fn prove(table: &Table<impl AsRef<[u8]> + Sync>, work: Work) -> Result<(), Flaw> {
    table.check()?;
    let header = table.header();
    let ranking = Ranking::new(header.id.goal());
    let boards = header.id.shape().boards();
    let done = AtomicUsize::new(0);

    let prove_task = |&start: &usize| -> Result<u8, Flaw> {
        let indices = start..boards.min(start + BOARDS_PER_TASK);
        let mut largest = 0;
        for index in indices.clone() {
            largest = largest.max(prove_entry(table, &ranking, index)?);
        }
        let done = done.fetch_add(indices.len(), Relaxed) + indices.len();
        (work.progress)(done as f64 / boards as f64);
        Ok(largest)
    };
    let starts: Vec<_> = (0..boards).step_by(BOARDS_PER_TASK).collect();
    let mut largest = 0;
    work.threads.in_order(&starts, prove_task, |largest_in_task| -> Result<(), Flaw> {
        largest = largest.max(largest_in_task?);
        Ok(())
    })?;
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
    let entry = |cursor: Cursor| {
        let (distance, parent) = table.entry(cursor.index()).expect(IN_RANGE);
        TableEntry { distance, parent }
    };
    let id = table.header().id;
    let cursor = Cursor::at(id, index).expect(IN_RANGE);
    let mut expected = TableEntry { distance: u8::MAX, parent: Move::Up };
    for step in Move::ALL {
        for next in cursor.slides(step, id.metric()) {
            let distance = entry(next).distance.saturating_add(1);
            let this_way = TableEntry { distance, parent: step };
            expected = select_unpredictable(distance < expected.distance, this_way, expected);
        }
    }
    if index == id.goal_index() {
        expected = TableEntry { distance: 0, parent: Move::Up };
    }

    let found = entry(cursor);
    if found == expected {
        return Ok(found.distance);
    }
    let board = ranking.unrank(index).expect(IN_RANGE);
    if found.distance == expected.distance {
        Err(Flaw::Parent { board, found: found.parent, expected: expected.parent })
    } else {
        Err(Flaw::Distance { board, found: found.distance, expected: expected.distance })
    }
}
