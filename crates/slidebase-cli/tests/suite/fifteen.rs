//! The 15-puzzle, against published distances and an independent search.

use std::fs;
use std::path::Path;

use slidebase_puzzle::Budget;
use slidebase_search::{Layout, PatternFile};

use crate::{Run, finish, plain, run, slidebase};

const KORF: &str = include_str!("../../../../tests/fifteen/korf100.tsv");
const HARDEST: &str = include_str!("../../../../tests/fifteen/80-moves.tsv");
const ANY_GOAL: &str = include_str!("../../../../tests/fifteen/any-goal.tsv");

/// The files are tables with a column of goals, which are read as they are.
fn answers_column(words: &str, tables: &Path, file: &'static str, column: usize) -> Run {
    let answer = |row: Vec<&'static str>| row[if row[2] == "unsolvable" { 2 } else { column }];
    let expected: String = plain::rows(file).flat_map(|row| [answer(row), "\n"]).collect();
    let run = finish(slidebase(words).arg("--tables").arg(tables), file);
    run.answers(&expected);
    run
}

#[test]
fn with_no_set_up_every_goal_gets_its_first_solution_and_nothing_is_written() {
    let directory = tempfile::tempdir().unwrap();
    answers_column("solve", directory.path(), ANY_GOAL, 2);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
}

#[test]
fn the_other_commands_take_a_4x4() {
    let board = "1 2 3 4/5 6 7 8/9 10 12 0/13 14 11 15";
    run(&format!("hint {board}"), "").answers("l 2\nu 4\nd 4\n");
    run(&format!("check {board} --moves udldr"), "")
        .answers("2 moves too long: 5 where 3 would do; lost ground at move 1\n");
    run("distance 2 1 3 4/5 6 7 8/9 10 12 0/13 14 11 15", "").answers("unsolvable\n");
    run("distance", run("random --size 4x4 --distance 44 --count 5", "").stdout)
        .answers(&"44\n".repeat(5));
    run("random --size 4x4 --distance 2 --count 5", "").fails(2, "is 4");
}

#[test]
#[ignore = "builds the large pattern tables"]
fn the_large_tables_give_the_same_answers_and_any_damage_is_found() {
    let directory = tempfile::tempdir().unwrap();
    let tables = directory.path();
    answers_column("distance", tables, KORF, 2);
    // The advice to build comes after a number of nodes. A search's count varies from run to run,
    // so this board is one that goes far past that number.
    let hard = run("distance", plain::rows(HARDEST).next().unwrap()[0]);
    hard.answers("80\n");
    hard.fails(0, "`slidebase build --size 4x4 --goal ordered");
    for goal in ["ordered", "snail"] {
        assert_eq!(
            finish(slidebase("build --size 4x4 --out").arg(tables).args(["--goal", goal]), "")
                .status,
            0
        );
    }
    assert_eq!(answers_column("distance", tables, KORF, 2).stderr, "");
    answers_column("distance", tables, HARDEST, 2);
    answers_column("solve --threads 1", tables, ANY_GOAL, 2);
    answers_column("solve --threads 3", tables, ANY_GOAL, 2);
    answers_column("solve --count", tables, ANY_GOAL, 3);

    let path = tables.join("4x4-blank15.pat");
    let mut bytes = fs::read(&path).unwrap();

    assert_eq!(finish(slidebase("verify").arg(&path), "").status, 0);
    for offset in [0, 14, 63, 64, 256, 100_000_000, bytes.len() - 1] {
        bytes[offset] ^= 1;
        fs::write(&path, &bytes).unwrap();
        finish(slidebase("verify").arg(&path), "")
            .fails(3, "rebuild it: slidebase build --size 4x4");
        finish(slidebase("distance --tables").arg(tables), KORF).fails(3, "4x4-blank15.pat");
        bytes[offset] ^= 1;
    }
}

#[test]
#[ignore = "builds the large pattern tables"]
fn the_released_tables_still_open_and_give_the_same_answers() {
    let directory = tempfile::tempdir().unwrap();
    let pinned = plain::rows(include_str!("../../../../tests/released/pattern-tables.tsv"));
    let pictures = ["aaaa/aaaa/bb.b/bbbb", "aaaa/aaaa/bbbb/bb.b", "aaaa/aaaa/bbbb/bbb."];
    for (row, picture) in pinned.zip(pictures) {
        let file = PatternFile::of(Layout::from_picture(picture).unwrap());
        file.save(directory.path(), &Budget::new()).unwrap();
        let bytes = fs::read(directory.path().join(row[0])).unwrap();
        let checksum = u32::from_le_bytes(bytes[60..64].try_into().unwrap());
        assert_eq!((bytes.len(), &*format!("{checksum:08x}")), (195_685_680, row[1]));
    }
    assert_eq!(answers_column("distance", directory.path(), KORF, 2).stderr, "");
    answers_column("solve", directory.path(), ANY_GOAL, 2);
}
