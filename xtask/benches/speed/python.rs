//! The Python package, built from the checkout and timed by `python.py`.

use std::fs;

use slidebase_puzzle::Goal;
use slidebase_puzzle::{Puzzle, Rows, Size, Tables};
use xtask::{Result, command, python_environment};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold};

pub fn run(bench: &Bench) -> Result {
    let python = python_environment(&bench.path("python"))?;
    xtask::run(&mut command(&python, "-m pip install --quiet . slidingpuzzle==0.1.5"))?;
    let boards = bench.boards(&Goal::Ordered)?;
    let file = bench.path("boards.bin");
    let cells: Vec<_> = boards.iter().flat_map(|board| board.tiles()).copied().collect();
    fs::write(&file, &cells)?;
    let [ours @ .., as_list, solve, a_star] =
        measure::figures::<9>(command(&python, "xtask/benches/speed/python.py").arg(&file))?;

    let puzzle = Puzzle::new(Tables::in_memory());
    let size = Size::EIGHT_PUZZLE;
    let count = boards.len();
    let wide: Vec<_> = cells.iter().map(|&tile| u64::from(tile)).collect();
    let rows = Rows::new(size, &cells);
    let wide = Rows::new(size, &wide);
    let mut ranks = vec![0; count];
    puzzle.fill_ranks(size, &cells, &mut ranks)?;
    let calls: [(&str, &dyn Fn() -> Result<(), _>); 6] = [
        ("`distances`, uint8", &|| puzzle.engine(size)?.fill_distances(rows, &mut vec![0; count])),
        ("`distances`, int64", &|| puzzle.engine(size)?.fill_distances(wide, &mut vec![0; count])),
        ("`best_moves`", &|| {
            puzzle.engine(size)?.fill_best_moves(rows, &mut vec![[false; 4]; count])
        }),
        ("`solve_many`", &|| puzzle.engine(size)?.solve_rows(rows).map(drop)),
        ("`ranks`", &|| puzzle.fill_ranks(size, &cells, &mut vec![0; count])),
        ("`unranks`", &|| puzzle.fill_unranked(&ranks, &mut vec![0; cells.len()])),
    ];
    for ((name, call), ours) in calls.into_iter().zip(ours) {
        let rust = measure::median(51, || measure::seconds(|| Ok(call()?)))? / count as f64;
        report::compare(
            &format!("Python {name}, per board"),
            ours,
            ("Rust", rust),
            Threshold::TimeWithin(1.5),
        );
    }
    report::figure("Python `solve_many`, with every string made", &report::time(as_list), "");
    report::compare("Python `solve`", solve, ("slidingpuzzle A*", a_star), Threshold::Faster(1e4));
    Ok(())
}
