//! `slidebase.cluster`, built from the checkout and timed by `cluster.py`.

use std::fs;

use xtask::{Result, command, python_environment};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, time};

pub fn run(bench: &Bench) -> Result {
    let python = python_environment(&bench.path("cluster"))?;
    xtask::run(&mut command(&python, "-m pip install --quiet .[cluster]"))?;
    let tables = bench.path("cluster-tables");
    measure::process(bench.slidebase("build --size 5x5 --out").arg(&tables))?;
    let mut script = command(&python, "xtask/benches/speed/cluster.py");
    let [workers, alone, seconds_a_task, estimates @ ..] =
        measure::figures::<9>(script.arg(&tables))?;

    let work = "a hard 5x5 on two workers of one thread";
    report::compare(work, workers, ("one process", alone), Threshold::TimeWithin(1.25));
    report::figure("handing out one task", &time(seconds_a_task), "");
    for (cores, &[parts, largest, speed_up]) in [100, 1000].iter().zip(estimates.as_chunks().0) {
        let beside = format!("{parts} parts, the largest {:.3}% of the round", 100.0 * largest);
        let work = format!("an estimate for {cores} cores");
        report::figure(&work, &format!("{speed_up:.0} times one core"), &beside);
    }
    Ok(fs::remove_dir_all(tables)?)
}
