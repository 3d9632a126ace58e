//! Building tables, and asking a large one.

use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;

use slidebase::{Board, Metric, Size, TableId};
use slidebase_build::build_in_memory;
use slidebase_puzzle::{Budget, Goal};
use xtask::Result;

use crate::baselines::queue_search;
use crate::bench::Bench;
use crate::measure::{self, seconds};
use crate::report::{self, Threshold, memory, time};

const HARDEST_2X6: &str = "0 11 4 3 2 1/6 5 10 9 8 7";
pub const HARDEST_3X4: &str = "0 3 2 1/8 7 6 5/4 11 10 9";

fn ordered(shape: Size) -> TableId {
    TableId::serving(*Goal::Ordered.at(shape).as_board().expect("it has at most 12 cells"))
}

fn in_memory(id: TableId, threads: usize) -> Result<f64> {
    seconds(|| Ok(build_in_memory(id, &Budget::new().threads(NonZeroUsize::new(threads)))?))
}

pub fn scaling(_: &Bench) -> Result {
    let id = ordered(Size::EIGHT_PUZZLE);
    let [ours, queue] = measure::medians(
        51,
        [&mut || in_memory(id, 0), &mut || seconds(|| Ok(queue_search(id.goal())))],
    )?;
    report::compare(
        "build a 3x3 in memory",
        ours,
        ("a plain queue", queue),
        Threshold::Faster(5.0),
    );

    for size in ["2x4", "3x3", "2x5", "2x6", "3x4"] {
        let id = ordered(size.parse()?);
        let rounds = if id.is_large() { 3 } else { 51 };
        let times = measure::medians(rounds, [&mut || in_memory(id, 1), &mut || in_memory(id, 2)])?;
        let [one, two] = times.map(|seconds| time(seconds / id.boards() as f64));
        let work = format!("build a {size} in memory, per board");
        report::figure(&work, &format!("two threads: {two}"), &format!("one thread: {one}"));
    }
    Ok(())
}

pub fn beside_slidy(bench: &Bench) -> Result {
    build_large(bench, HARDEST_2X6, Metric::SingleTile, 12.0)?;
    build_large(bench, HARDEST_3X4, Metric::SingleTile, 20.0)?;

    let file = bench.write("hardest.txt", HARDEST_3X4)?;
    let mut solve = bench.slidebase("solve --tables");
    solve.arg(bench.path("tables")).arg(HARDEST_3X4);
    let ours = measure::median(101, || measure::process(&mut solve))?;
    report::beside_slidy("one 3x4 `solve` process, 53 moves", ours, bench.slidy_on(&file)?, 300.0);
    report::peak("its peak memory", measure::usage(&solve)?.peak_bytes, 16.0);
    Ok(())
}

pub fn build_large(bench: &Bench, board: &str, metric: Metric, least: f64) -> Result {
    let size = board.parse::<Board>()?.shape();
    let id = ordered(size).with_metric(metric);
    let directory = bench.path("tables");
    let mut build = bench.slidebase(&format!("build --size {size} --metric {metric} --out"));
    build.arg(&directory);
    let mut peak_bytes = 0.0_f64;
    let path = directory.join(id.file_name());
    let ours = measure::median(5, || {
        // A first build has no old file to free.
        let _ = fs::remove_file(&path);
        let usage = measure::usage(&build)?;
        peak_bytes = peak_bytes.max(usage.peak_bytes);
        Ok(usage.seconds)
    })?;
    let (name, theirs) = match bench.slidy() {
        Some(mut slidy) => {
            let usage = measure::usage(slidy.args(["--metric", &metric.to_string(), board]))?;
            (format!("slidy's first solve ({})", memory(usage.peak_bytes)), usage.seconds)
        }
        None => ("a plain queue".into(), seconds(|| Ok(queue_search(id.goal())))?),
    };
    let work = format!("build and save the {size}, {metric}");
    report::compare(&work, ours, (&name, theirs), Threshold::Faster(least));
    let file = ("the file", id.file_len() as f64);
    report::compare("its peak memory", peak_bytes, file, Threshold::MemoryWithin(1.25));

    let bytes = fs::read(&path)?;
    let mut copy = File::create(bench.path("copy"))?;
    let disk = seconds(|| Ok(copy.write_all(&bytes).and_then(|()| copy.sync_all())?))?;
    report::figure("the disk alone, writing as many bytes", "", &time(disk));
    Ok(())
}
