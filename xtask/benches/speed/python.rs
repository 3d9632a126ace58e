//! The Python package, built from the checkout and timed by `python.py`.

use std::fs;

use slidebase::{Goal, Shape};
use xtask::{Result, command, python_environment};

use crate::lookups::per_board;
use crate::report::{self, Target};
use crate::{Bench, measure};

pub fn run(bench: &Bench) -> Result {
    let python = python_environment(&bench.path("python"))?;
    xtask::run(&mut command(&python, "-m pip install --quiet . slidingpuzzle==0.1.5"))?;
    let (boards, file) = (bench.boards(Goal::Ordered)?, bench.path("boards.bin"));
    fs::write(&file, boards.iter().flat_map(|board| board.tiles()).copied().collect::<Vec<_>>())?;

    let output = command(&python, "xtask/benches/speed/python.py").arg(&file).output()?;
    let figures = String::from_utf8(output.stdout)?;
    let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let [bytes, integers, solve, a_star] = figures[..] else {
        return Err(String::from_utf8(output.stderr)?.into());
    };
    let solver = bench.store.solver(Goal::Ordered.on(Shape::EIGHT_PUZZLE))?;
    let rust = measure::median(101, || per_board(&boards, |board| solver.distance(board)))?;

    for (dtype, ours) in [("uint8", bytes), ("int64", integers)] {
        let work = format!("Python `distances`, {dtype}, per board");
        report::compare(&work, ours, ("the Rust library", rust), Target::TimeWithin(2.0));
    }
    report::compare("Python `solve`", solve, ("slidingpuzzle A*", a_star), Target::Faster(1e4));
    Ok(())
}
