//! Other goals and metrics, beside slidy.

use std::fs::{self, File};
use std::path::Path;

use xtask::Result;

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, memory, time};

/// A way to solve the 4x4.
struct Contest {
    name: &'static str,
    flags: &'static str,
    slidys_flags: [&'static str; 2],
    /// How many times faster the first board should be.
    first: f64,
}

const CONTESTS: [Contest; 3] = [
    Contest {
        name: "by rows",
        flags: "--goal rows",
        slidys_flags: ["--label", "rows"],
        first: 50.0,
    },
    Contest {
        name: "by fringes",
        flags: "--goal fringe",
        slidys_flags: ["--label", "fringe"],
        first: 5.0,
    },
    Contest {
        name: "in pushes",
        flags: "--metric mtm",
        slidys_flags: ["--metric", "mtm"],
        first: 5.0,
    },
];

/// Each is a 3x3, with its flags.
const SMALL: [(&str, &str); 6] = [
    ("part of a board", "867254301 --goal 123??????"),
    ("by rows", "867254301 --goal rows"),
    ("alike tiles", "527654301 --goal 123455670"),
    ("two blanks", "067254301 --goal 123456700"),
    ("costs", "867254301 --metric heavy"),
    ("costs and part of a board", "867254301 --metric heavy --goal 123??????"),
];

/// Each is 4x4 boards of about 30 moves: the flags, and their distances.
const NEAR: [(&str, &str, &str); 4] = [
    ("two blanks", "--goal 123456789ABCDE00", "30"),
    ("three blanks", "--goal 123456789ABCD000", "30"),
    ("five blanks", "--goal 123456789AB00000", "30"),
    ("costs", "--metric heavy", "230..240"),
];

pub fn run(bench: &Bench) -> Result {
    let boards = random(bench, "--size 4x4 --count 100")?;
    let first = boards.lines().next().unwrap_or_default();
    let file = bench.write("goals.txt", &boards)?;
    for contest in &CONTESTS {
        first_board(bench, contest, first)?;
        with_tables(bench, contest, &file)?;
    }
    for (name, flags) in SMALL {
        let seconds = measure::median(11, || {
            measure::process(&mut bench.slidebase(&format!("solve {flags}")))
        })?;
        let work = format!("one 3x3 `solve` process, {name}");
        report::compare(&work, seconds, ("the limit", 0.05), Threshold::TimeWithin(1.0));
    }
    for (name, flags, distances) in NEAR {
        let mut slowest = 0.0;
        for board in
            random(bench, &format!("--size 4x4 --count 20 {flags} --distance {distances}"))?.lines()
        {
            slowest = measure::process(bench.slidebase(&format!("solve {flags}")).arg(board))?
                .max(slowest);
        }
        let work = format!("the slowest of 20 4x4s at {distances}, {name}");
        report::compare(&work, slowest, ("the limit", 1.0), Threshold::TimeWithin(1.0));
    }
    Ok(())
}

fn random(bench: &Bench, flags: &str) -> Result<String> {
    let drawn = bench.slidebase(&format!("random --seed 1 {flags}")).output()?;
    if !drawn.status.success() {
        return Err(String::from_utf8(drawn.stderr)?.into());
    }
    Ok(String::from_utf8(drawn.stdout)?)
}

/// Neither has any tables yet, and slidy saves its own.
fn first_board(bench: &Bench, contest: &Contest, board: &str) -> Result {
    let empty = bench.path("no-goal-tables");
    fs::create_dir_all(&empty)?;
    let mut solve = bench.slidebase(&format!("solve {}", contest.flags));
    let ours = measure::usage(solve.env("SLIDEBASE_TABLES", empty).arg(board))?;
    let work = format!("the first 4x4 {}, no set-up", contest.name);
    match bench.slidy() {
        Some(mut slidy) => {
            let theirs = measure::usage(slidy.args(contest.slidys_flags).arg(board))?;
            let name = format!("slidy ({})", memory(theirs.peak_bytes));
            report::compare(
                &work,
                ours.seconds,
                (&name, theirs.seconds),
                Threshold::Faster(contest.first),
            );
        }
        None => report::figure(&work, &time(ours.seconds), report::NO_SLIDY),
    }
    report::peak("the same, peak memory", ours.peak_bytes, 400e6 / report::MIB);
    Ok(())
}

fn with_tables(bench: &Bench, contest: &Contest, file: &Path) -> Result {
    let tables = bench.path("goal-tables");
    let mut build = bench.slidebase(&format!("build --size 4x4 {}", contest.flags));
    let seconds = measure::process(build.arg("--out").arg(&tables))?;
    report::figure(&format!("build the tables of the 4x4 {}", contest.name), &time(seconds), "");

    let mut solve = bench.on_file(&format!("solve {}", contest.flags), file);
    solve.arg("--tables").arg(&tables);
    let mut time_ours = || measure::process(&mut solve);
    let work = format!("100 4x4s {}, built tables", contest.name);
    let Some(mut slidy) = bench.slidy() else {
        report::beside_slidy(&work, measure::median(3, time_ours)?, None, 10.0);
        return Ok(());
    };
    slidy.args(contest.slidys_flags);
    let mut time_slidy = || measure::process(slidy.stdin(File::open(file)?));
    let [ours, theirs] = measure::medians(5, [&mut time_ours, &mut time_slidy])?;
    report::beside_slidy(&work, ours, Some(theirs), 10.0);
    Ok(())
}
