//! The proof of a table. Of the search it shares only `Cursor`, which the tests check on its own.
//!
//! If the goal is at 0 and every other board is one further than its nearest neighbour, then each
//! board has a path of its stored length, and none has a shorter one.

use std::hint::select_unpredictable;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase::{Cursor, Header, Move, Ranking, Table};
use slidebase_cpu::{Budget, Meter};

use crate::{StorageError, StoredTable};

const BOARDS_PER_TASK: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
struct TableEntry {
    distance: u8,
    parent: Move,
}

/// Proves that every distance and parent in a file is right, without running the search.
pub fn verify(path: &Path, budget: &Budget) -> Result<Header, StorageError> {
    let meter = Meter::start(budget);
    let stored = StoredTable::open(path)?;
    stored.table.check().map_err(|flaw| stored.damage_error(flaw))?;
    let wrong = |flaw: String| stored.damage_error(format_args!("the table is wrong: {flaw}"));
    let header = stored.header();
    let ranking = Ranking::new(header.id.goal());
    let boards = header.id.boards();
    let done = AtomicUsize::new(0);

    let prove_task = |&start: &usize| -> Result<u8, StorageError> {
        meter.check()?;
        let indices = start..boards.min(start + BOARDS_PER_TASK);
        let mut largest = 0;
        for index in indices.clone() {
            largest = largest.max(prove_entry(&stored.table, &ranking, index).map_err(wrong)?);
        }
        let done = done.fetch_add(indices.len(), Relaxed) + indices.len();
        meter.report_tables(done as f64 / boards as f64);
        Ok(largest)
    };
    let starts: Vec<_> = (0..boards).step_by(BOARDS_PER_TASK).collect();
    let mut largest = 0;
    meter.threads().in_order(
        &starts,
        prove_task,
        |largest_in_task| -> Result<(), StorageError> {
            largest = largest.max(largest_in_task?);
            Ok(())
        },
    )?;
    let said = header.largest_distance;
    if largest != said {
        return Err(wrong(format!(
            "its largest distance is {largest}, and its header says {said}"
        )));
    }
    Ok(header)
}

/// Returns the entry's distance if it follows from its neighbours', and otherwise what is wrong.
fn prove_entry(
    table: &Table<impl AsRef<[u8]>>,
    ranking: &Ranking,
    index: usize,
) -> Result<u8, String> {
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
        let TableEntry { parent, .. } = found;
        Err(format!("board {board} has parent {parent}, and should have {}", expected.parent))
    } else {
        let TableEntry { distance, .. } = found;
        Err(format!("board {board} has distance {distance}, and should have {}", expected.distance))
    }
}
