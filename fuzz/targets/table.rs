//! No file makes a table panic, even one whose checksums are right. An answer reaches the goal.

#![no_main]

use std::fs;
use std::ops::Range;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use slidebase::Table;
use slidebase_cpu::Budget;
use slidebase_goals::GoalFile;
use slidebase_search::PatternFile;
use tempfile::NamedTempFile;

fuzz_target!(|file: &[u8]| {
    for file in [file.to_vec(), with_checksums(file.to_vec())] {
        let is_verified = file.starts_with(b"SLIDEPAT") || file.starts_with(b"SLIDEGOL");
        if is_verified { verify(&file) } else { solve_all(&file) }
    }
});

/// The offsets are those of `docs/format.md`.
fn with_checksums(mut file: Vec<u8>) -> Vec<u8> {
    let has_list = file.starts_with(b"SLIDEPAT\x02");
    let is_goal = file.starts_with(b"SLIDEGOL");
    let body = if has_list { 256 } else { 64 };
    let end = file.len();
    let mut seal = |offset: usize, covered: Range<usize>| {
        let checksum = crc32fast::hash(&file[covered]);
        file[offset..offset + 4].copy_from_slice(&checksum.to_le_bytes());
    };
    if is_goal && end >= 320 {
        seal(312, 320..end);
        seal(316, 0..316);
    } else if end >= body {
        if has_list {
            seal(16, 64..body);
        }
        seal(32, body..end);
        seal(60, 0..60);
    }
    file
}

fn solve_all(file: &[u8]) {
    let Ok(table) = Table::from_bytes(file) else { return };
    let id = table.header().id;
    let solver = table.solver_in(id.goal(), id.metric()).unwrap();
    for index in 0..id.boards() {
        let board = solver.ranking().unrank(index).unwrap();
        if let Ok(Some(solution)) = solver.solve(&board) {
            assert_eq!(
                solution.iter().try_fold(board, |board, &step| board.after(step)),
                Some(id.goal())
            );
        }
    }
}

fn verify(file: &[u8]) {
    let stored = NamedTempFile::new().unwrap();
    fs::write(&stored, file).unwrap();
    let budget = Budget::new().time(Some(Duration::from_millis(10)));
    let _ = PatternFile::verify(stored.path(), &budget);
    let _ = GoalFile::verify(stored.path(), &budget);
}
