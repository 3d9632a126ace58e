//! The npm package, built from the checkout and timed by `javascript.mjs`.

use std::fs;
use std::num::NonZeroUsize;

use slidebase_puzzle::{Puzzle, Tables};
use xtask::{Result, command, root, web};

use crate::bench::Bench;
use crate::report::{self, Threshold};
use crate::{fifteen, measure};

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
        ("the limit", 150e3),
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
    beside_native(|boards| node("ours batch", boards))
}

/// `in_node` times the package on some boards.
fn beside_native(in_node: impl Fn(&[String]) -> Result<f64>) -> Result {
    let boards = fifteen::korf()?;
    let spelled: Vec<_> = boards.iter().map(ToString::to_string).collect();
    let puzzle = Puzzle::new(Tables::in_memory()).with_threads(NonZeroUsize::new(1));
    puzzle.solve(&boards[0])?;
    let solve_all =
        || -> Result<Vec<_>> { boards.iter().map(|board| Ok(puzzle.solve(board)?)).collect() };
    let [ours, native] =
        measure::medians(3, [&mut || in_node(&spelled), &mut || measure::seconds(solve_all)])?;
    report::compare(
        "Korf's 100, small tables",
        ours,
        ("native, one thread", native),
        Threshold::TimeWithin(2.5),
    );
    Ok(())
}
