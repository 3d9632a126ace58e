//! The saved table of a goal.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use slidebase_puzzle::{Budget, Error, Fault, Places, Puzzle, Report, Scoring, TableFile, Tables};
use tempfile::tempdir;

use crate::goals::{puzzle_of, read};
use crate::plain::{Dice, Tiles};
use crate::plain_goals::Rules;

fn build(puzzle: &Puzzle, directory: &Path, threads: usize) -> Report {
    let budget = Budget::new().threads(NonZeroUsize::new(threads));
    TableFile::all_for(puzzle).unwrap()[0].save(directory, &budget).unwrap()
}

fn puzzle(goal: &str, size: &str, metric: &str, tables: Tables) -> Puzzle {
    let puzzle = Puzzle::new(tables).with_metric(metric.parse::<Scoring>().unwrap());
    puzzle.with_goal_text(Some(goal), size.parse().ok()).unwrap()
}

/// The header's and the body's checksums, at the offsets of `docs/format.md`.
fn seal(file: &mut [u8]) {
    let body = crc32fast::hash(&file[320..]);
    file[312..316].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&file[..316]);
    file[316..320].copy_from_slice(&header.to_le_bytes());
}

#[test]
fn a_file_is_as_its_specification_says() {
    let directory = tempdir().unwrap();
    let mut dice = Dice(1);
    for metric in ["stm", "mtm", "heavy", "costs"] {
        let rules = Rules::random(&mut dice, 2, 4, "alike", metric);
        let report = build(&puzzle_of(&rules, &Tables::in_memory()), directory.path(), 1);
        let file = fs::read(&report.path).unwrap();
        assert_eq!(
            file[..16],
            [*b"SLIDEGOL", [1, 0, 0, 0, 2, 4, file[14], (metric == "mtm").into()]].concat()
        );
        let name = format!("2x4-{:08x}.goal", crc32fast::hash(&file[12..264]));
        assert_eq!(report.path, directory.path().join(name));

        // Here each cell allows one kind, which is that of the goal's tile there.
        let kind_of = |tile: &u8| {
            let home = rules.solved.iter().position(|own| own == tile).unwrap();
            u16::from_le_bytes([file[64 + 2 * home], file[65 + 2 * home]]).ilog2() as u8
        };
        let mut known: Vec<(Tiles, u32)> = rules
            .distances()
            .iter()
            .map(|(board, &distance)| (board.iter().map(kind_of).collect(), distance))
            .collect();
        known.sort();
        let width = usize::from(file[304]);
        let body: Vec<u8> = known
            .iter()
            .flat_map(|(_, distance)| (distance + 1).to_le_bytes()[..width].to_vec())
            .collect();
        let mut expected = [&file[..320], &body].concat();
        seal(&mut expected);
        assert!(file == expected, "{rules:?}");
    }
}

#[test]
fn a_built_table_is_used_and_proved_and_the_same_on_any_threads() {
    let directories = [tempdir().unwrap(), tempdir().unwrap()];
    let in_files = Tables::looking_in(Places::only(directories[0].path()));
    let top_row = "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?";
    for (goal, size, metric, states) in
        [(top_row, "4x4", "stm", 524_160), ("ordered", "3x3", "heavy", 181_440)]
    {
        let unbuilt = puzzle(goal, size, metric, Tables::in_memory());
        let one = build(&unbuilt, directories[0].path(), 1);
        let three = build(&unbuilt, directories[1].path(), 3);
        assert_eq!(one.entries, states);
        assert!(fs::read(&one.path).unwrap() == fs::read(three.path).unwrap());
        assert_eq!(TableFile::verify(&one.path, None, &Budget::new()).unwrap(), one);

        let built = puzzle(goal, size, metric, in_files.clone());
        assert!(!built.engine(built.goal().size()).unwrap().searches());
        for board in unbuilt.random(10, None, Some(1)).unwrap() {
            assert_eq!(built.solve(&board).unwrap(), unbuilt.solve(&board).unwrap());
        }
    }
}

#[test]
fn entries_widen_for_distances_past_a_byte() {
    let goal = format!("1{}/{}", " ?".repeat(49), "? ".repeat(50));
    let puzzle = puzzle(&goal, "2x50", "stm", Tables::in_memory());
    let report = build(&puzzle, tempdir().unwrap().path(), 1);
    assert_eq!(report.bytes, 320 + 2 * 100 * 99);
    // The blank takes 48 moves to the tile, and 1 to slide it. Each of its other 48 steps takes 5.
    let mut tiles: Tiles = (0..100).collect();
    tiles.swap(1, 49);
    assert_eq!(puzzle.distance(&read(&puzzle, &tiles)).unwrap(), Some(48 + 1 + 48 * 5));
}

#[test]
fn no_damaged_file_gives_an_answer() {
    let directory = tempdir().unwrap();
    let rows = || puzzle("rows", "2x3", "stm", Tables::looking_in(Places::only(directory.path())));
    let path = build(&rows(), directory.path(), 1).path;
    let whole = fs::read(&path).unwrap();
    let other = fs::read(
        build(&puzzle("fringe", "2x3", "stm", Tables::in_memory()), directory.path(), 1).path,
    )
    .unwrap();
    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 4], &whole[at + 1..]].concat();
    let cut = [0, 5, 100, 330].map(|len| whole[..len].to_vec());
    for damaged in (0..whole.len()).map(flipped).chain(cut).chain([other]) {
        fs::write(&path, damaged).unwrap();
        let error = rows().distance(&rows().goal()).unwrap_err();
        assert_eq!(error.fault(), Fault::Table);
        assert!(error.to_string().contains("slidebase build --size 2x3 --goal rows"), "{error}");
    }
    for at in 320..whole.len() {
        let mut wrong = flipped(at);
        seal(&mut wrong);
        fs::write(&path, wrong).unwrap();
        let error = TableFile::verify(&path, None, &Budget::new()).unwrap_err();
        assert!(error.to_string().contains("distances are wrong"), "{error}");
    }
}

#[test]
fn a_table_past_the_limit_is_refused_and_a_large_one_is_not_built_unasked() {
    let rows = |size| puzzle("rows", size, "stm", Tables::in_memory());
    assert!(matches!(TableFile::all_for(&rows("5x5")), Err(Error::TableTooLarge { .. })));
    assert!(matches!(rows("20x20").stats(), Err(Error::TableTooLarge { states: None, .. })));
    assert!(matches!(rows("4x4").stats(), Err(Error::NoGoalTable { states: 252_252_000, .. })));

    let pushes = TableFile::all_for(&puzzle("ordered", "4x4", "mtm", Tables::in_memory())).unwrap();
    assert_eq!(pushes.len(), 2);
    assert_eq!(
        pushes[0],
        TableFile::all_for(&puzzle("rows", "4x4", "mtm", Tables::in_memory())).unwrap()[0]
    );
    assert_eq!(
        TableFile::all_for(&puzzle("ordered", "3x4", "heavy", Tables::in_memory())).unwrap().len(),
        1
    );
}
