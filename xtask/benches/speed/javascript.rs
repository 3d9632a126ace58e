//! The npm package, built from the checkout and timed by `javascript.mjs`.

use std::fs;
use std::num::NonZeroUsize;

use slidebase_puzzle::{Budget, Error, Position, Puzzle, Tables};
use xtask::{Result, command, root, web};

use crate::bench::Bench;
use crate::report::{self, Threshold};
use crate::{fifteen, measure, quick};

pub fn run(bench: &Bench) -> Result {
    web::build()?;
    let project = bench.path("javascript");
    fs::create_dir(&project)?;
    fs::write(project.join("package.json"), "{}")?;
    fs::copy(root().join("xtask/benches/speed/javascript.mjs"), project.join("time.mjs"))?;
    let mut install = web::npm("install --silent sliding-puzzle-solver@0.0.2");
    xtask::run(install.arg(web::tarball()).current_dir(&project))?;
    let node = |words: &str, arguments: &[String]| {
        let mut node = command("node", &format!("time.mjs {words}"));
        Ok(measure::figures::<1>(node.args(arguments).current_dir(&project))?[0])
    };

    let bytes = fs::metadata(web::tarball())?.len() as f64;
    report::compare(
        "bytes in the gzipped tarball",
        bytes,
        ("the limit", 450e3),
        Threshold::CountWithin(1.0),
    );
    for (work, when, least) in
        [("the first answer, 31 moves", "first", 10.0), ("a later answer", "later", 1e4)]
    {
        let mut ours = || node(&format!("ours {when}"), &[]);
        let mut theirs = || node(&format!("theirs {when}"), &[]);
        let [ours, theirs] = measure::medians(9, [&mut ours, &mut theirs])?;
        report::compare(work, ours, ("sliding-puzzle-solver", theirs), Threshold::Faster(least));
    }

    let puzzle =
        Puzzle::new(Tables::in_memory()).with_budget(Budget::new().threads(NonZeroUsize::new(1)));
    let shortest = |board: &Position| puzzle.solve(board);
    let in_node = |boards: &[String]| node("ours batch", boards);
    beside_native("Korf's 100, small tables", &fifteen::korf()?, shortest, in_node)?;
    for (size, count) in [("7x7", 20), ("30x30", 2)] {
        let quick = |board: &Position| puzzle.solve_quick(board, None);
        let in_node = |boards: &[String]| node("quick batch", boards);
        let work = format!("quick solutions to {count} boards of {size}");
        beside_native(&work, &quick::random(size, count)?, quick, in_node)?;
    }
    Ok(())
}

/// `in_node` times the package on some boards. Both sides first solve one, to get ready.
fn beside_native<T>(
    work: &str,
    boards: &[Position],
    solve: impl Fn(&Position) -> Result<T, Error>,
    in_node: impl Fn(&[String]) -> Result<f64>,
) -> Result {
    let spelled: Vec<_> = boards.iter().map(ToString::to_string).collect();
    solve(&boards[0])?;
    let solve_all = || Ok(boards.iter().map(&solve).collect::<Result<Vec<_>, _>>()?);
    let [ours, native] =
        measure::medians(3, [&mut || in_node(&spelled), &mut || measure::seconds(solve_all)])?;
    report::compare(work, ours, ("native, one thread", native), Threshold::TimeWithin(2.5));
    Ok(())
}
