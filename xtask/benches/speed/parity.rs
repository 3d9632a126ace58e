//! Whether `solvable` takes linear time.

use std::fs::File;

use xtask::Result;

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold};

/// Sixteen times the cells would take 256 times as long if every pair were compared.
pub fn run(bench: &Bench) -> Result {
    let solvable_on = |size: &str| -> Result<_> {
        let file = bench.path(&format!("{size}.txt"));
        let mut random = bench.slidebase(&format!("random --size {size} --seed 1"));
        random.stdout(File::create(&file)?).status()?;
        Ok(bench.on_file("solvable", &file))
    };
    let [small, large] =
        measure::processes(9, [&mut solvable_on("250x250")?, &mut solvable_on("1000x1000")?])?;
    let work = "`solvable` on a random 1000x1000";
    report::compare(work, large, ("a 250x250", small), Threshold::TimeWithin(32.0));
    Ok(())
}
