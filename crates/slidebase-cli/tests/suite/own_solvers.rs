//! What the command offers to those who write their own search.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::{finish, run, slidebase};

fn objects(words: &str, input: &str) -> Vec<Value> {
    run(words, input).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_file_gets_the_listed_counts_towards_each_records_goal() {
    let listed = include_str!("../../../../tests/node-counts.tsv");
    let answers = objects("nodes --algorithm astar --heuristic misplaced --json", listed);
    let rows = listed.lines().skip(3).map(|row| row.split('\t').collect::<Vec<_>>());
    assert_eq!(answers.len(), 33);
    for (answer, row) in answers.iter().zip(rows).filter(|(_, row)| row[2] == "misplaced") {
        let found = ["length", "must_expand", "may_expand"].map(|key| answer[key].to_string());
        assert_eq!(found, row[3..6]);
    }
}

#[test]
fn with_no_algorithm_all_are_compared_and_their_moves_pass() {
    let compared = run("nodes 283104765 --goal snail --json --notation tile", "");
    assert_eq!(compared.stdout.lines().count(), 12);
    run("check", &compared.stdout).answers(&"optimal: 4 moves\n".repeat(12));
    assert_eq!(objects("nodes 123405786 --heuristic zero --json", "").len(), 6);
    // None of its figures is taken for the user's own.
    let first = compared.stdout.lines().next().unwrap();
    let keys: Vec<_> =
        objects("distance --json", first)[0].as_object().unwrap().keys().cloned().collect();
    assert_eq!(keys, ["board", "goal", "distance", "moves", "notation"]);
}

#[test]
fn a_spent_budget_is_named_and_the_run_goes_on() {
    let spent =
        run("nodes --algorithm bfs --max-nodes 100 --json", "867254301\n123405786\n213456780\n");
    spent.fails(4, "--max-nodes");
    let lines: Vec<_> = spent.stdout.lines().collect();
    assert!(lines[0].contains(r#""unfinished":true"#) && !lines[0].contains("length"));
    assert!(lines[1].contains(r#""length":2"#) && lines[2].contains(r#""length":null"#));
    run("nodes 867254301 --algorithm ucs --max-memory 1", "").fails(4, "--max-memory");
}

#[test]
fn flags_that_make_no_sense_together_are_refused() {
    run("nodes 123405786 --algorithm bfs --weight 2", "").fails(2, "--algorithm astar");
    run("nodes 123405786 --trace", "").fails(2, "--algorithm");
    run("nodes 123405786 --algorithm astar --weight -1", "").fails(2, "from 0 to 1000");
    run("nodes", run("random --size 11x11", "").stdout).fails(2, "up to 100");
    run("random --goal rows --moves", "").fails(2, "one board");
    run("random --scramble 2000000", "").fails(2, "up to 1000000 moves");
}

#[test]
fn a_tree_is_never_drawn_over_the_input() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("board.svg"), "123405786").unwrap();
    let draw = |words| finish(slidebase(words).current_dir(directory.path()), "");
    draw("nodes --algorithm astar --file board.svg --svg board.svg").fails(2, "overwrite");
    assert_eq!(draw("nodes --algorithm astar --file board.svg --svg tree.svg").status, 0);
    assert!(fs::read_to_string(directory.path().join("tree.svg")).unwrap().contains("g=2 h=0 f=2"));
}

#[test]
fn stats_add_our_work_and_change_no_answer() {
    let boards = run("random --size 4x4 --distance 30 --count 3 --seed 1", "").stdout;
    for command in ["solve", "distance"] {
        let measured = objects(&format!("{command} --stats --json"), &boards);
        for (mut measured, plain) in
            measured.into_iter().zip(objects(&format!("{command} --json"), &boards))
        {
            let object = measured.as_object_mut().unwrap();
            assert!(object.remove("nodes").unwrap().as_u64() >= Some(30));
            assert!(object.remove("seconds").unwrap().is_f64());
            assert_eq!(measured, plain);
        }
    }
    let solved = run("solve 234150768 --stats", "").stdout;
    run("check 234150768 --moves-file -", solved).answers("optimal: 19 moves\n");
}

#[test]
fn a_scrambles_moves_lead_from_the_goal_to_its_board() {
    let draws = ["--scramble 0..30", "--distance 5", ""];
    let puzzles =
        ["", "--size 5x4 --notation numbers", "--goal snail --notation tile", "--goal 123456700"];
    for (draw, puzzle) in draws.iter().flat_map(|draw| puzzles.map(|puzzle| (draw, puzzle))) {
        let random =
            |flags| run(&format!("random --count 4 --seed 3 {draw} {puzzle} {flags}"), "").stdout;
        let boards = random("");
        assert_eq!(boards.lines().count(), 4);
        for (board, moves) in boards.lines().zip(random("--moves").lines()) {
            let mut apply = slidebase(&format!("apply {puzzle} --moves"));
            finish(apply.arg(moves), "").answers(&format!("{board}\n"));
        }
    }
}

#[test]
fn a_deep_scramble_has_both_bounds_and_that_is_an_answer() {
    let drawn = run("random --size 6x6 --scramble 2000 --seed 1 --json", "");
    let label: Value = serde_json::from_str(&drawn.stdout).unwrap();
    assert_eq!((drawn.status, label.get("distance")), (0, None));
    assert!(label["lower_bound"].as_u64().unwrap() < label["upper_bound"].as_u64().unwrap());
}

#[cfg(unix)]
mod audits {
    use super::{Value, finish, slidebase};
    use crate::Run;

    fn audit(flags: &str, script: &str) -> Run {
        finish(slidebase(&format!("audit {flags} -- sh -c")).arg(script), "")
    }

    const MISPLACED: &str =
        "awk '{ n = 0; for (i = 1; i <= NF; i++) n += $i != i && $i != 0; print n }'";

    #[test]
    fn a_program_that_holds_back_its_output_is_audited() {
        let report: Value =
            serde_json::from_str(&audit("--size 2x3 --json", MISPLACED).stdout).unwrap();
        assert_eq!((&report["boards"], &report["admissible"]), (&360.into(), &true.into()));
        let doubled = audit("--size 2x3", &MISPLACED.replace("print n", "print 2 * n"));
        assert_eq!(doubled.status, 1);
        assert!(
            doubled
                .stdout
                .contains("the nearest is 1 2 0/4 5 3, which has the distance 1 and gets 2")
        );
    }

    #[test]
    fn line_ends_spaces_and_a_failure_after_the_last_value_do_not_matter() {
        let untidy =
            audit("--size 2x2", r"while read board; do printf ' 0.0 \r\n\n'; done; exit 3");
        assert_eq!(untidy, audit("--size 2x2", "sed 's/.*/0/'"));
        assert_eq!(untidy.status, 0);
    }

    #[test]
    fn a_program_that_hangs_dies_or_prints_nonsense_is_told_why() {
        for (script, phrase) in [
            ("exec sleep 60", "printed no number for 0.5 s"),
            ("sed 's/.*/0/'; exec sleep 60", "had not ended"),
            ("exit 7", "after 0 of 1 values"),
            ("echo 0", "after 1 of 12 values, with none for the board \"1 0 3 2\""),
            ("echo 'h = 3'", "printed \"h = 3\" for the board \"1 2 3 0\""),
            ("exec yes 1", "after its last value"),
            ("exec cat /dev/zero", "print just a number"),
            ("sed 's/.*/nan/'", "gave NaN for the board 1 2/3 0"),
        ] {
            let timeout = if script.contains("sleep") { "--timeout 0.5" } else { "" };
            audit(&format!("--size 2x2 {timeout}"), script).fails(2, phrase);
        }
        finish(&mut slidebase("audit -- ./no-such-program"), "").fails(2, "cannot start");
    }
}
