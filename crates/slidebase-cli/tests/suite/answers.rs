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
fn a_bad_argument_gets_its_fix() {
    for (words, fix) in [
        ("solve boards.txt", "--file"),
        ("solve 283104765 123804765", "--goal"),
        ("solve 283104765 snail", "--goal"),
        ("solve 12345678", "leading 0"),
        ("solve 1 2 3 0 5 4", "--size"),
        ("solve 123456780 --goal spiral", "ordered, snail, blank-first"),
        ("solve 123456780 --size 4x4", "has 16 cells"),
        ("solvable 123456780 --size 1001x2", "limit of 1000"),
        ("stats --size 4x4", "end at 12 cells"),
        ("stats --size 4x4 --metric mtm", "the limit of 300 million"),
        ("random --size 4x4 --distance 70", "up to 60 moves"),
        ("build --size 6x6", "no tables to build"),
        ("apply 123456078 --moves rrr", "move 3 cannot be made"),
        ("solve 123456780 --order uudl", "each of u, d, l and r once"),
        ("check 123456078 --moves 7,8", "--notation numbers"),
        ("random --distance 9..3", "smaller number first"),
        ("random --distance 31 --count 3", "number of such boards is 2"),
    ] {
        let run = run(words, "");
        run.fails(2, fix);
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
        ("hint 123405786", "tile", "5"),
        ("solvable 213456780", "solvable", "false"),
        ("apply --moves l", "board", r#""123456708""#),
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
    for shell in ["bash", "zsh"] {
        assert!(run(&format!("completions {shell}"), "").stdout.contains("luogu-p1379"));
    }
}

#[test]
fn no_color_wins_over_clicolor_force() {
    let shown = |no_color| {
        finish(
            slidebase("solve 123456708 --show")
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color),
            "",
        )
    };
    assert!(shown("").stdout.contains('\x1b') && !shown("1").stdout.contains('\x1b'));
}

#[test]
fn hints_and_captions_follow_the_notation() {
    run("hint --notation numbers", "123456708\n123456780\n").answers("8 0\n5 2\n7 2\n\n6 1\n8 1\n");
    assert!(run("solve 123456078 --show --notation tile", "").stdout.contains("1: L "));
}

#[test]
fn a_still_has_a_board_for_each_move_and_a_wrong_extension_gets_a_warning() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("out.png");
    finish(slidebase("solve 283104765 --goal snail --still --svg").arg(&path), "")
        .fails(0, "written as SVG");
    let still = fs::read_to_string(path).unwrap();
    assert_eq!((still.matches(r#"rx="16""#).count(), still.contains("animation")), (5, false));
}

#[test]
fn the_multi_tile_metric_reaches_every_command() {
    for (words, answer) in [
        ("solve 123456078", "1 rr\n"),
        ("solve 123456078 --notation tile", "1 L2\n"),
        ("solve 123456078 --all", "1 rr\n"),
        ("solve 123456078 --count", "1\n"),
        ("distance 023156478", "2\n"),
        ("hint 123456078", "rr 0\nr 1\nu 2\nuu 2\n"),
        ("check 123456078 --moves 8 --notation numbers", "optimal: 1 move\n"),
        (
            "check 123456708 --moves lrr",
            "1 move too long: 2 where 1 would do; lost ground at move 1\n",
        ),
    ] {
        run(&format!("{words} --metric mtm"), "").answers(answer);
    }
    assert!(run("stats --metric mtm", "").stdout.contains("largest distance: 24"));
    run("distance --metric mtm", run("random --metric mtm --distance 24", "").stdout)
        .answers("24\n");
    let picture = run("solve 123456078 --metric mtm --show", "").stdout;
    assert!(picture.contains("1: rr") && picture.contains("[7][8]"));
}
