use crate::{plain, run};

#[test]
fn a_scramble_becomes_a_board() {
    run("apply --size 4x4 --notation tile --moves R2D", "")
        .answers("1 2 3 4/5 6 7 8/9 0 11 12/13 10 14 15\n");
    assert!(run("apply --size 11x11 --moves u --show", "").stdout.contains("[110]"));
}

#[test]
fn random_boards_are_solvable_and_stable_by_seed() {
    for flags in ["--size 5x6", "--size 2x7 --goal snail", "--size 40x3", "--size 16x16"] {
        let boards = run(&format!("random --count 20 --seed 1 {flags}"), "").stdout;
        let goal =
            flags.split_once(" --goal").map_or(String::new(), |(_, goal)| format!("--goal{goal}"));
        for layout in [
            boards.clone(),
            boards.replace('\n', "\n\n").replace('/', "\n"),
            boards.replace('/', "\n"),
        ] {
            run(&format!("solvable {goal}"), layout).answers(&"solvable\n".repeat(20));
        }
    }
    run("random --size 4x4 --seed 1", "").answers("2 11 10 6/7 13 14 0/12 5 15 9/3 8 4 1\n");
    run("random --size 4x4 --distance 30 --seed 1", "")
        .answers("5 2 7 3/6 0 1 15/9 10 13 4/14 12 11 8\n");
}

#[test]
fn the_largest_board_is_read_from_a_line_or_a_grid() {
    let board = run("apply --size 1000x1000 --moves l999u999", "").stdout;
    run("solvable", &board).answers("solvable\n");
    run("solvable", board.replacen("0 2 3", "0 3 2", 1).replace('/', "\n")).answers("unsolvable\n");
    run("solvable", board.replace('/', "\n") + &"1000001 ".repeat(1000)).fails(2, "");
}

#[test]
fn the_largest_random_boards_get_the_textbooks_parity() {
    for (size, columns) in [("1000x1000", 1000), ("1000x999", 999)] {
        let board = run(&format!("random --size {size} --goal blank-first --seed 1"), "").stdout;
        let tiles: Vec<usize> =
            board.trim().split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
        let answer =
            if plain::is_solvable(&tiles, columns) { "solvable\n" } else { "unsolvable\n" };
        run("solvable", board).answers(answer);
    }
}

#[test]
fn random_boards_need_no_table_of_their_metric() {
    let board = "2 11 10 6/7 13 14 0/12 5 15 9/3 8 4 1";
    run("random --size 4x4 --metric mtm --seed 1", "").answers(&format!("{board}\n"));
    run("random --size 4x4 --metric mtm --seed 1 --json", "")
        .answers(&format!("{{\"board\":\"{board}\"}}\n"));
    run("random --size 4x4 --metric mtm --distance 40", "").fails(2, "up to 35 moves");
}
