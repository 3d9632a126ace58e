//! Answering a file of boards.

use std::fs::{self, File};

use slidebase::{Board, Goal};
use xtask::Result;

use crate::report::{self, Target};
use crate::{Bench, measure};

pub fn run(bench: &Bench) -> Result {
    let boards = bench.boards(Goal::Ordered)?;
    let text: String = boards.iter().map(slidy_line).collect();
    let (once, tenfold) = (bench.path("once.txt"), bench.path("tenfold.txt"));
    fs::write(&once, &text)?;
    fs::write(&tenfold, text.repeat(10))?;
    let [mut solve_once, mut solve_tenfold] = [&once, &tenfold].map(|file| {
        let mut solve = bench.slidebase("solve --file");
        solve.arg(file);
        solve
    });

    let [short, long] = measure::medians(
        11,
        [&mut || measure::process(&mut solve_once), &mut || measure::process(&mut solve_tenfold)],
    )?;
    let work = format!("`solve` over all {} boards", boards.len());
    if let Some(mut slidy) = bench.slidy() {
        let mut theirs = || measure::process(slidy.stdin(File::open(&once)?));
        let [ours, theirs] =
            measure::medians(11, [&mut || measure::process(&mut solve_once), &mut theirs])?;
        report::compare(&work, ours, ("slidy", theirs), Target::Faster(10.0));
    } else {
        report::figure(&work, &report::time(short), "slidy is not installed");
    }
    report::compare("ten times the boards", long, ("once", short), Target::TimeWithin(11.0));
    let [short, long] = [measure::usage(&solve_once)?, measure::usage(&solve_tenfold)?];
    let once = ("once", short.peak_bytes);
    report::compare("its peak memory", long.peak_bytes, once, Target::MemoryWithin(1.2));
    Ok(())
}

/// The one spelling that slidy reads.
fn slidy_line(board: &Board) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.tiles().chunks(3).map(row).collect::<Vec<_>>().join("/") + "\n"
}
