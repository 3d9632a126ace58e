//! Runs the manual's `console` blocks, a page in an empty directory, and its tables of input.
//!
//! In the output that a block shows, `...` stands for any text.

use std::path::Path;
use std::{env, fs};

use tempfile::tempdir;

use crate::{BINARY, ROOT, finish, piped, run, slidebase};

const OTHER_PAGES: [&str; 3] =
    ["README.md", "tests/released/commands.md", "tests/released/commands-6ca7359.md"];

fn page(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{name}")).unwrap()
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).filter_map(|at| printed.get(at..)).any(|tail| matches(rest, tail))
}

/// Runs the blocks that build a large table, or the others. Returns the number of commands.
fn run_blocks(large: bool) -> usize {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().flatten();
    let docs = docs.map(|entry| format!("docs/{}", entry.file_name().display()));
    let mut commands = 0;
    for name in docs.filter(|name| name.ends_with(".md")).chain(OTHER_PAGES.map(String::from)) {
        let text = page(&name);
        let directory = tempdir().unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for block in blocks.filter(|block| {
            ["3x4", "4x4"]
                .iter()
                .any(|size| block.contains(&format!("$ slidebase build --size {size}")))
                == large
        }) {
            for exchange in block.split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let mut printed = shell(command, directory.path());
                if name.starts_with("tests/released") {
                    printed = without_added_fields(&printed, shown);
                }
                assert!(matches(shown, printed.trim_end()), "{name}: {command}\n{printed}");
                commands += 1;
            }
        }
    }
    commands
}

/// A release may add fields to JSON. These have been added since the first.
fn without_added_fields(printed: &str, shown: &str) -> String {
    let mut printed = printed.to_string();
    for start in ["goal", "metric", "moves", "notation"].map(|key| format!(",\"{key}\":\"")) {
        while let Some((before, rest)) =
            printed.split_once(&start).filter(|_| !shown.contains(&start))
        {
            printed = [before, rest.split_once('"').unwrap().1].concat();
        }
    }
    printed
}

fn shell(command: &str, directory: &Path) -> String {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut shell = piped("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(directory);
    shell.env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap())).env("COLUMNS", "80");
    finish(shell.env("SLIDEBASE_TABLES", directory), "").stdout
}

#[test]
fn commands_print_what_the_manual_shows() {
    assert!(run_blocks(false) > 20);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn commands_on_12_cells_print_what_the_manual_shows() {
    assert!(run_blocks(true) > 2);
}

/// The code spans of each cell, for each row of the table under `heading`.
fn table(name: &str, heading: &str) -> Vec<Vec<Vec<String>>> {
    let spans = |cell: &str| {
        cell.split('`').skip(1).step_by(2).map(|span| span.replace('⏎', "\n")).collect()
    };
    let text = page(name);
    let lines = text.lines().skip_while(|line| *line != heading);
    let rows = lines.skip_while(|line| !line.starts_with("| ---")).skip(1);
    let rows = rows.take_while(|line| line.starts_with('|'));
    rows.map(|row| row.trim_matches('|').split('|').map(spans).collect()).collect()
}

#[test]
fn every_listed_spelling_reads_as_an_argument_and_in_a_file() {
    let rows = table("docs/input.md", "## Spellings");
    assert!(rows.len() > 5);
    for spelling in rows.iter().flat_map(|row| &row[1]) {
        let expected = "19 ullddrurdllurdruldr\n";
        run("solve", spelling).answers(expected);
        finish(slidebase("solve").arg(spelling), "").answers(expected);
    }
}

#[test]
fn every_listed_way_to_write_moves_is_read() {
    let rows = table("docs/input.md", "## Moves");
    assert!(rows.len() > 4);
    for moves in rows.iter().flat_map(|row| &row[1]) {
        let mut check = slidebase("check 283104765 --goal snail --moves");
        finish(check.arg(moves), "").answers("optimal: 4 moves\n");
    }
}

#[test]
fn every_listed_judge_answers_its_sample() {
    let rows = table("docs/judges.md", "# Judges");
    assert_eq!(rows.len(), 12);
    for row in rows {
        for name in &row[0] {
            run(&format!("judge {name}"), &row[3][0]).answers(&format!("{}\n", row[3][1]));
        }
    }
}
