//! The 24-puzzle, with no tables, with small ones and with the real ones.

use std::fs;
use std::path::Path;

use serde_json::Value;
use slidebase_puzzle::Budget;
use slidebase_search::{Layout, PatternFile};
use tempfile::TempDir;

use crate::small_patterns::SMALL_5X5;
use crate::{Run, finish, plain, run, slidebase};

const KORF_AND_FELNER: &str = include_str!("../../../../tests/large/korf-felner-50.tsv");
/// Enough to load the tables, and still in reach without them.
const MIDDLING: &str = "random --size 5x5 --distance 40 --count 12 --seed 2";

fn small_tables() -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    let file = PatternFile::of(Layout::from_picture(SMALL_5X5).unwrap());
    file.save(directory.path(), &Budget::new()).unwrap();
    directory
}

fn with_tables(tables: impl AsRef<Path>, words: &str, input: &str) -> Run {
    finish(slidebase(words).arg("--tables").arg(tables.as_ref()), input)
}

/// Its goal is `blank-first`.
fn published(number: &str) -> Vec<&'static str> {
    plain::rows(KORF_AND_FELNER).find(|row| row[0] == number).unwrap()
}

#[test]
fn no_command_answers_otherwise_with_tables() {
    let tables = small_tables();
    let boards = run(MIDDLING, "").stdout;
    for words in ["solve", "solve --order rldu --all", "solve --count", "distance", "hint"] {
        with_tables(&tables, words, &boards).answers(&run(words, &boards).stdout);
    }
    let hard = published("38")[1];
    let quick = "solve --quick --json --goal blank-first";
    with_tables(&tables, quick, hard).answers(&run(quick, hard).stdout);

    let board = boards.lines().next().unwrap();
    let solution = run("solve", board).stdout;
    let moves = solution.trim_start_matches("40 ").trim();
    let verdict = with_tables(&tables, &format!("check --moves {moves}ud"), board);
    verdict.answers("2 moves too long: 42 where 40 would do; lost ground at move 41\n");
}

#[test]
fn a_time_limit_gives_both_bounds() {
    let tables = small_tables();
    let board = published("50")[1];
    for limit in ["0.000001", "0.3"] {
        let words = format!("distance --goal blank-first --json --time-limit {limit}");
        let unfinished = with_tables(&tables, &words, board);
        unfinished.fails(4, " moves, and at most ");
        let answer: Value = serde_json::from_str(&unfinished.stdout).unwrap();
        let bound = |name: &str| answer[name].as_u64().unwrap();
        assert!((bound("lower_bound")..=bound("upper_bound")).contains(&113), "{answer}");
    }
}

#[test]
fn without_tables_a_hard_board_names_the_build_once() {
    let boards = run("random --size 5x5 --goal blank-first --seed 1 --count 3", "").stdout;
    let unfinished = run("solve --goal blank-first --time-limit 0.1", boards);
    unfinished.fails(4, "`slidebase build --size 5x5 --goal blank-first --out ");
    assert_eq!(unfinished.stderr.matches("which writes 1086 MB").count(), 1);
}

#[test]
fn a_damaged_file_stops_the_search_and_names_its_build() {
    let tables = small_tables();
    let path = tables.path().join("5x5-blank24.pat");
    assert_eq!(finish(slidebase("verify").arg(&path), "").status, 0);
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();
    let recipe = "rebuild it: slidebase build --size 5x5 --goal ordered";
    with_tables(&tables, "distance --goal blank-first", published("38")[1]).fails(3, recipe);
    finish(slidebase("verify").arg(&path), "").fails(3, recipe);
}

#[test]
#[ignore = "builds the 5x5's pattern tables"]
fn the_real_tables_give_the_published_distances() {
    let tables = tempfile::tempdir().unwrap();
    assert_eq!(with_tables(&tables, "build --size 5x5 --goal blank-first", "").status, 0);
    for row in ["38", "40", "44"].map(published) {
        with_tables(&tables, "distance --goal blank-first", row[1])
            .answers(&format!("{}\n", row[2]));
    }
    let board = published("40")[1];
    let all = with_tables(&tables, "solve --goal blank-first --all", board).stdout;
    let first = with_tables(&tables, "solve --goal blank-first --threads 1", board).stdout;
    assert!(first.starts_with("82 ") && all.starts_with(&first));
}
