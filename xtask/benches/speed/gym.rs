//! The Gymnasium environment, built from the checkout and timed by `gym_steps.py`.

use xtask::{Result, command, python_environment};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold};

const PEER: &str = "sliding-puzzles";

pub fn run(bench: &Bench) -> Result {
    let python = python_environment(&bench.path("gym"))?;
    xtask::run(&mut command(&python, &format!("-m pip install --quiet .[gym] {PEER}==0.9.3")))?;
    let [few, many, peer_vector, scrambled, exact, single, peer_single] =
        measure::figures(&mut command(&python, "xtask/benches/speed/gym_steps.py"))?;
    for (count, ours) in [("64", few), ("1,024", many)] {
        let work = format!("a 4x4 step, among {count} environments");
        report::compare(&work, ours, ("a million a second", 1e-6), Threshold::TimeWithin(1.0));
    }
    let beside_peer = |ours: f64, theirs: f64| {
        format!("{PEER}: {}, {:.1} times as long", report::time(theirs), theirs / ours)
    };
    report::figure("the same", &report::time(many), &beside_peer(many, peer_vector));
    report::figure("the same, from scrambles of 20 moves", &report::time(scrambled), "");
    report::figure("the same, from exactly 20 moves", &report::time(exact), "");
    report::figure(
        "a step of one environment",
        &report::time(single),
        &beside_peer(single, peer_single),
    );
    Ok(())
}
