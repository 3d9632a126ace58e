use std::fs;

use tempfile::tempdir;

use crate::{finish, run, slidebase};

#[test]
fn a_board_may_be_one_argument_or_many() {
    run("solve 2 3 4 1 5 x 7 6 8", "").answers("19 ullddrurdllurdruldr\n");
    run("solve 283104765 --goal 123804765", "").answers("4 uldr\n");
    run("solve 123456780", "").answers("0\n");
    run("distance 1,2,3,0,4,5,6,7 --size 2x4", "").answers("unsolvable\n");
    run("solve 1 2 3 0/5 6 7 4", "").answers("1 d\n");
}

#[test]
fn an_unsolvable_argument_is_explained() {
    let run = run("solve 812043765", "");
    run.answers("unsolvable\n");
    assert!(run.stderr.ends_with("it can reach --goal snail\n") && run.stderr.lines().count() == 1);
}

#[test]
fn a_bad_argument_gets_its_mend() {
    for (words, mend) in [
        ("solve boards.txt", "--file"),
        ("solve 283104765 123804765", "--goal"),
        ("solve 283104765 snail", "--goal"),
        ("solve 12345678", "leading 0"),
        ("solve 1 2 3 0 5 4", "--size"),
        ("solve 123456780 --goal spiral", "ordered, snail, blank-first"),
        ("solve 123456780 --size 4x4", "limit of 12"),
        ("solve 123456780 --order uudl", "each of u, d, l and r once"),
        ("check 123456708 --moves R2", "--notation"),
        ("random --distance 9..3", "smaller distance first"),
        ("random --distance 31 --count 3", "number of such boards is 2"),
    ] {
        let run = run(words, "");
        run.fails(2, mend);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn check_exits_with_1_when_it_rejects() {
    for (flags, status) in [
        ("--moves rr --optimal", 0),
        ("--moves udrr", 0),
        ("--moves udrr --optimal", 1),
        ("--moves r", 1),
        ("--moves d", 1),
        ("--moves L2 --notation tile", 0),
    ] {
        assert_eq!(run(&format!("check 123456078 {flags}"), "").status, status, "{flags}");
    }
}

#[test]
fn check_finds_where_each_board_ends_and_its_moves_begin() {
    let optimal = "optimal: 2 moves\n";
    let letters = "board,moves\n123456078,rr\n1 2 3 4 5 6 x 7 8 R R\n[[1,2,3],[4,null,5]]\tr\n";
    let expected = format!("{optimal}{optimal}optimal: 1 move\n");
    run("check", letters).answers(&expected);
    run("check --notation numbers", "1 2 3 4 5 6 0 7 8 7 8\n123456078: 7, 8\n")
        .answers(&optimal.repeat(2));
}

#[test]
fn random_boards_read_back_at_their_distance() {
    for flags in ["--goal snail", "--size 2x5", "--size 4x2 --goal blank-first"] {
        let boards = run(&format!("random --distance 17 --count 50 {flags}"), "").stdout;
        run(&format!("distance {flags}"), boards).answers(&"17\n".repeat(50));
    }
    assert_ne!(run("random --count 9", "").stdout, run("random --count 9", "").stdout);
}

#[test]
fn every_command_speaks_json() {
    for (words, field, value) in [
        ("solve 123456078", "moves", r#""rr""#),
        ("solve 213456780", "moves", "null"),
        ("solve 123456078 --all --notation tile", "moves", r#""L2""#),
        ("solve 867254301 --count", "count", "40"),
        ("distance 867254301", "distance", "31"),
        ("hint 123456078", "move", r#""r""#),
        ("check 123456078 --moves udrr", "lost_ground", "[1]"),
        ("random --distance 0", "board", r#""123456780""#),
        ("stats --size 2x2", "counts", "[1,2,2,2,2,2,1]"),
    ] {
        let stdout = run(&format!("{words} --json"), "").stdout;
        let object: serde_json::Value = stdout.lines().next().unwrap().parse().unwrap();
        assert_eq!(object.get(field).unwrap().to_string(), value, "{words}");
    }
}

#[test]
fn a_picture_in_a_pipe_has_no_colour() {
    let stdout = run("solve 283104765 --goal snail --show", "").stdout;
    assert!(stdout.contains("[8]") && !stdout.contains('\x1b'));
}

#[test]
fn the_readme_animation_is_what_the_product_makes() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("solution.svg");
    let solved = finish(slidebase("solve 234150768 --svg").arg(&path), "");
    solved.answers("19 ullddrurdllurdruldr\n");
    assert_eq!(fs::read(path).unwrap(), fs::read("../../docs/solution.svg").unwrap());
}

#[test]
fn help_and_completions_know_the_commands() {
    assert!(run("--help", "").stdout.contains("Letters name the blank's move"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").stdout.contains("notation"));
    }
}
