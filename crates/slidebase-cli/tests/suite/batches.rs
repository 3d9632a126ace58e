use std::io::Write;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{plain, run, slidebase};

#[test]
fn every_arrangement_in_one_batch() {
    let known = plain::search(&[1, 2, 3, 4, 5, 6, 7, 8, 0], 3, "udlr");
    let mut input = Vec::new();
    let mut expected = String::new();
    for tiles in plain::arrangements(9) {
        input.extend(tiles.iter().map(|tile| b'0' + tile).chain([b'\n']));
        let line = known.get(&tiles).map(|known| format!("{} {}", known.distance, known.solution));
        expected.extend([line.as_deref().unwrap_or("unsolvable").trim_end(), "\n"]);
    }
    assert!(run("solve", input).stdout == expected);
}

#[test]
fn files_as_people_save_them() {
    for (input, distances) in [
        ("\u{FEFF}board\r\n234150768\r\n\r\n867254301\r\n\r\n", "19 31"),
        ("234150768\r867254301", "19 31"),
        ("# scrambled\n3 # size\n2 3 4\n1 5 0#middle\n   7 6 8\n", "19"),
        ("3\n2 3 4\n1 5 0\n7 6 8\n2\n1 2\n0 3\n", "19 1"),
        ("1 2 3\n4 5 6\n7 0 8\n\n2 3 4\n1 5 _\n7 6 8\n", "1 19"),
        ("1 2 3\n4 5 6\n7 0 8\n234\n15.\n768\n", "1 19"),
        ("1 2 3\n\n4 5 0\n\n7 8 6\n", "1"),
        ("1 2 3\n4 0 5\n\n1 2\n3 4\n0 5\n", "1 1"),
        ("1 2 3 0\n5 6 7 4\n", "1"),
        ("1 2 0 3\n1 2 3 0\n", "1 0"),
        ("a,b,c\n2,3,4\n1,5,\n7,6,8\n,,\n,1,3\n4,2,5\n7,8,6\n", "19 4"),
        ("[[2 3 4]\n [1 5 0]\n [7 6 8]]\n", "19"),
        ("[\n  [2, 3, 4],\n  [1, 5, null],\n  [7, 6, 8]\n]\n", "19"),
        ("234150768\n1 2 3/4 0 5\n867254301\n", "19 1 31"),
    ] {
        let expected = distances.replace(' ', "\n") + "\n";
        run("distance", input).answers(&expected);
        let text = format!("\u{FEFF}{}", input.trim_start_matches('\u{FEFF}'));
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
            run("distance", utf16).answers(&expected);
        }
    }
}

#[test]
fn a_bad_board_keeps_its_place_and_the_run_goes_on() {
    let input = "234150768\n234150788\n213456780\n1 2 3\n4 5 0 9\n6 7 8\n\n867254301\n";
    let text = run("distance", input);
    assert_eq!(text.stdout, "19\ninvalid\nunsolvable\ninvalid\n31\n");
    text.fails(2, "line 2: \"234150788\": tile 8 is repeated and tile 6 is missing");
    text.fails(2, "line 4: \"1 2 3\\n4 5 0 9\\n6 7 8\": rows of unequal length");
    let json = run("distance --json", input).stdout;
    assert!(json.lines().nth(1).unwrap().starts_with(r#"{"line":2,"error":"#));
    assert_eq!(json.lines().count(), 5);
}

#[test]
fn echoed_text_is_short_and_inert() {
    let run = run("solve", format!("123456780\n\x1b[2J{}\n", "9 ".repeat(100_000)));
    run.fails(2, r#""\u{1b}[2J9 9"#);
    assert!(run.stderr.len() < 300 && !run.stderr.contains('\x1b'));
}

#[test]
fn a_line_over_the_limit_is_refused_before_it_ends() {
    let mut child = slidebase("solve").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'1'; 4096]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 1 is over the limit of 16 MiB"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_batch_goes_on_with_the_threads_that_start() {
    let boards = run("random --size 2x4 --count 5000 --seed 1", "").stdout;
    let expected = run("solve", &boards).stdout;
    // The second asks for stacks so large that no thread starts at all.
    for setting in ["RAYON_NUM_THREADS=500", "RUST_MIN_STACK=1000000000"] {
        let script = format!("ulimit -v 150000; {setting} $0 solve --threads 500");
        crate::finish(crate::piped("sh").args(["-c", &script, crate::BINARY]), &boards)
            .answers(&expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_for_random_boards_is_a_clear_error() {
    let script = "ulimit -v 100000; $0 random --size 3x4 --count 10000000";
    crate::finish(crate::piped("sh").args(["-c", script, crate::BINARY]), "")
        .fails(3, "not enough memory");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = slidebase("random --count 181440").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

/// Boards with their distances, in layouts that end without a doubt.
const ENTRIES: &[(&str, &str)] = &[
    ("867254301\n", "31"),
    ("2 3 4\n1 5 x\n7 6 8\n", "19"),
    ("3\n1 2 3\n4 5 0\n7 8 6\n", "1"),
    ("[[4,1,2],[5,0,3]]\n", "5"),
    ("1,2,3,\n5,6,7,4\n", "1"),
    ("1 2\n0 3\n", "1"),
    ("0 1\n3 2\n5 4\n", "3"),
    ("1 2 3 4 5 6 7 7 0\n", "invalid"),
    ("#REF!\n", "invalid"),
];

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::with_cases(200) })]

    #[test]
    fn any_mix_of_layouts_stays_aligned(
        entries in prop::collection::vec((select(ENTRIES), "\n|\n\n|\n# next\n"), 1..12),
    ) {
        let input: String = entries.iter().flat_map(|((board, _), gap)| [*board, gap]).collect();
        let expected: String = entries.iter().flat_map(|((_, answer), _)| [*answer, "\n"]).collect();
        prop_assert_eq!(run("distance", input).stdout, expected);
    }

    #[test]
    fn no_input_panics(
        words in select(&["solve", "check", "check --notation numbers", "judge hdu3567"][..]),
        input in prop::string::bytes_regex("(?-u)([0-8x] ?|[-,/#ud\\]\r\n]|\\xE2|\\x00){0,80}").unwrap(),
    ) {
        prop_assert!(run(words, input).status <= 3);
    }
}

#[test]
fn a_record_that_cannot_be_answered_costs_only_its_place() {
    let records = "board,metric\n1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15,costs 1 2\n123456078,mtm\n";
    let answered = run("distance", records);
    answered.fails(2, "line 2: the tiles go from 1 to 15");
    assert_eq!(answered.stdout, "invalid\n1\n");
}
