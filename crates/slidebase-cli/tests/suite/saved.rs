//! Inputs as people have saved them, each with the result that it should get.

use serde_json::Value;

use crate::{finish, run, slidebase};

#[test]
fn each_gets_its_result() {
    let cases = include_str!("../../../../tests/saved-inputs.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 49);
    for case in cases {
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let run = finish(slidebase("").args(args), case["stdin"].as_str().unwrap());
        run.fails(
            case["exit"].as_i64().unwrap_or(0) as i32,
            case["stderr_has"].as_str().unwrap_or(""),
        );
        assert!(
            case["stdout"].as_str().is_none_or(|stdout| stdout == run.stdout),
            "{case}: {run:?}"
        );
    }
}

#[test]
fn json_output_can_be_piped_back_in() {
    let solved = run("solve --json --pairs", "413726580 012345678\n213456780 123456780\n").stdout;
    run("distance", &solved).answers("24\nunsolvable\n");
    run("check", &solved).answers("optimal: 24 moves\nright: there is no solution\n");
}

#[test]
fn a_file_gets_one_hint_about_another_goal() {
    let run = run("distance", "812043765\n123456780\n213456780\n");
    run.fails(0, "line 1: this board's parity");
    assert_eq!(run.stderr.matches("--goal snail").count(), 1);
}

#[test]
fn check_takes_grids_and_one_answer_for_a_whole_file() {
    let grids = "1 2 3\n4 5 6\n0 7 8\nright, right\n\n1 2 3\n4 5 6\n7 0 8 r\n";
    run("check", grids).answers("optimal: 2 moves\noptimal: 1 move\n");
    run("check --file - --moves rr", "1 2 3\n4 5 6\n0 7 8\n").answers("optimal: 2 moves\n");
}
