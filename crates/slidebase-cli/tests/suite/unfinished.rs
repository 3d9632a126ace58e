//! What is printed where there is no proof, and after Ctrl-C.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{finish, plain, run, slidebase};

fn random(size: &str) -> String {
    run(&format!("random --size {size} --seed 1"), "").stdout
}

#[track_caller]
fn assert_solves(board: &str, letters: &str) {
    let tiles: Vec<u32> =
        board.trim().split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    let columns = tiles.len() / board.split('/').count();
    let goal = (1..tiles.len() as u32).chain([0]).collect();
    assert_eq!(plain::replay_in_place(tiles, columns, letters.chars()), Some(goal));
}

/// The bound, the length and the moves.
#[track_caller]
fn parts(line: &str) -> (usize, usize, &str) {
    let (bounds, moves) = line.trim().strip_prefix("unfinished ").unwrap().split_once(' ').unwrap();
    let (lower, upper) = bounds.split_once("..").unwrap();
    (lower.parse().unwrap(), upper.parse().unwrap(), moves)
}

#[test]
fn plain_solve_gives_moves_for_each_board_in_its_place() {
    let boards = ["5x5", "6x6", "3x12", "16x16"].map(random);
    let solved = run("solve", boards.join("123456708\n"));
    solved.fails(4, "line 1: the search stopped, as a proof is out of reach");
    assert_eq!(solved.stderr.matches("out of reach").count(), 1);
    let lines: Vec<_> = solved.stdout.lines().collect();
    assert_eq!([lines[1], lines[3], lines[5]], ["1 r"; 3]);
    for (board, line) in boards.iter().zip(lines.iter().step_by(2)) {
        let (lower, upper, letters) = parts(line);
        assert!(lower < upper && upper == letters.len(), "{line}");
        assert_solves(board, letters);
    }
}

#[test]
fn every_form_of_output_has_the_moves_and_no_distance() {
    let board = random("6x6");
    let line = run("solve", &board).stdout;
    let (lower, upper, letters) = parts(&line);
    assert_eq!((lower, upper), (148, 192));
    assert_eq!(run("distance", &board).stdout, "unfinished 148..192\n");

    let object: Value = serde_json::from_str(&run("solve --json", &board).stdout).unwrap();
    let expected = json!({
        "board": board.trim(),
        "unfinished": true,
        "lower_bound": 148,
        "upper_bound": 192,
        "moves": letters,
    });
    assert_eq!(object, expected);

    let sheet = run("solve --csv", format!("board\n{board}")).stdout;
    assert!(sheet.starts_with("board,distance,moves,remark\n"), "{sheet}");
    assert!(sheet.contains(&format!(",unfinished,{letters},")), "{sheet}");

    let directory = tempdir().unwrap();
    let path = directory.path().join("solution.svg");
    let drawn = finish(slidebase("solve --show --still --svg").arg(&path), &board);
    assert!(drawn.status == 4 && drawn.stdout.starts_with(&line), "{drawn:?}");
    assert!(drawn.stdout.contains("192: ") && fs::read_to_string(path).unwrap().contains("192: "));
}

#[test]
fn check_reads_back_whatever_solve_printed() {
    let board = random("6x6");
    let verdict = "solved: 192 moves; the lower bound is 148, and our best is 192\n";
    let directory = tempdir().unwrap();
    let path = directory.path().join("moves.txt");
    for notation in ["blank", "tile", "numbers"] {
        let solve = format!("solve --notation {notation}");
        let check = format!("check --notation {notation}");
        let line = run(&solve, &board).stdout;
        fs::write(&path, &line).unwrap();
        finish(slidebase(&check).arg("--moves").arg(line.trim()), &board).answers(verdict);
        finish(slidebase(&check).arg("--moves-file").arg(&path), &board).answers(verdict);
        finish(slidebase(&check).arg("--board").arg(board.trim()), &line).answers(verdict);
        for separator in [" ", "\t", ",", "\n", "\nMoves: "] {
            let case = format!("{}{separator}{line}", board.trim());
            run(&check, case.repeat(2)).answers(&verdict.repeat(2));
        }
        run(&check, board.replace('/', "\n") + &line).answers(verdict);
        run(&check, board.clone() + &line.to_uppercase()).answers(verdict);
        for format in ["--json", "--csv"] {
            run("check", run(&format!("{solve} {format}"), &board).stdout).answers(verdict);
        }
    }
}

#[test]
fn bounds_with_no_moves_are_no_answer_to_check() {
    finish(slidebase("check 123456780 --moves").arg("unfinished 148..192"), "").fails(2, "");
}

/// Presses Ctrl-C once the command is catching it, which it does from its first search.
#[cfg(target_os = "linux")]
fn interrupted(words: &str, board: &str) -> std::process::Output {
    use std::process::Command;
    use std::time::{Duration, Instant};

    const SIGINT_BIT: u64 = 1 << 1;
    let child = slidebase(words).arg(board.trim()).spawn().unwrap();
    let catches_signal = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & SIGINT_BIT != 0
    };
    let start = Instant::now();
    while !catches_signal() && start.elapsed() < crate::PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    std::thread::sleep(Duration::from_millis(200));
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap();
    child.wait_with_output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_solution_so_far() {
    let board = random("6x6");
    let proving = interrupted("solve --time-limit 1e18", &board);
    assert_solves(&board, parts(str::from_utf8(&proving.stdout).unwrap()).2);

    let improving = interrupted("solve --quick --time-limit 3600", &board);
    let line = str::from_utf8(&improving.stdout).unwrap();
    assert_solves(&board, line.trim().split_once(' ').unwrap().1);
    assert_eq!([proving.status.code(), improving.status.code()], [Some(4); 2]);
}
