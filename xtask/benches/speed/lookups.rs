//! Answering one 3x3 board.

use std::fs;
use std::hint::black_box;

use slidebase::Board;
use slidebase_puzzle::Goal;
use xtask::{Result, command, run};

use crate::bench::{Bench, eight_puzzle, fresh_copy};
use crate::report::{self, Threshold};
use crate::{baselines, measure};

/// Enough boards that neither the cache nor the branch predictor can learn them.
pub const BOARDS: usize = 10_000;

pub fn library(bench: &Bench) -> Result {
    for (name, goal) in Goal::NAMED {
        let boards = &bench.boards(goal)?[..BOARDS];
        let goal = eight_puzzle(goal);
        let solver = bench.store.solver(goal)?;
        for board in boards {
            assert_eq!(solver.distance(board)?, baselines::a_star(board, &goal), "on {board}");
        }
        let [searched, solution, distance] = measure::medians(
            9,
            [
                &mut || per_board(boards, |board| baselines::a_star(board, &goal)),
                &mut || measure::median(101, || per_board(boards, |board| solver.solve(board))),
                &mut || measure::median(101, || per_board(boards, |board| solver.distance(board))),
            ],
        )?;
        let a_star = ("pathfinding A*", searched);
        report::compare(
            &format!("3x3 solution, {name}"),
            solution,
            a_star,
            Threshold::Faster(500.0),
        );
        report::compare(
            &format!("3x3 distance, {name}"),
            distance,
            a_star,
            Threshold::Faster(5000.0),
        );
    }
    Ok(())
}

pub fn per_board<T>(boards: &[Board], mut answer: impl FnMut(&Board) -> T) -> Result<f64> {
    let answer_all = || {
        for board in boards {
            black_box(&answer(black_box(board)));
        }
        Ok(())
    };
    Ok(measure::seconds(answer_all)? / boards.len() as f64)
}

pub fn process(bench: &Bench) -> Result {
    let source = bench.path("empty.rs");
    let linked = bench.path("empty-linked");
    fs::write(&source, "fn main() {}")?;
    run(command("rustc", "-O -o").args([&linked, &source]))?;
    let empty = fresh_copy(&linked, bench.path("empty"))?;
    let mut solve = bench.slidebase("solve 867254301");
    let mut empty = command(empty, "");
    let [ours, theirs] = measure::processes(2001, [&mut solve, &mut empty])?;
    let work = "one `slidebase solve` process";
    report::compare(work, ours, ("an empty Rust program", theirs), Threshold::TimeWithin(1.5));
    report::peak("its peak memory", measure::usage(&solve)?.peak_bytes, 5.0);
    Ok(())
}
