//! `cargo xtask bench`: slidebase beside its peers, as ratios in one run.

mod baselines;
mod batch;
mod bench;
mod building;
mod cluster;
mod fifteen;
mod goals;
mod gym;
mod javascript;
mod lookups;
mod measure;
mod metric;
mod parity;
mod python;
mod quick;
mod report;
mod textbook;
mod twenty_four;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use xtask::{Result, pick};

use bench::Bench;

type Part = fn(&Bench) -> Result;

const PARTS: [(&str, Part); 18] = [
    ("lookups", lookups::library),
    ("process", lookups::process),
    ("batch", batch::run),
    ("build", building::scaling),
    ("large", building::beside_slidy),
    ("fifteen", fifteen::run),
    ("twenty-four", twenty_four::run),
    ("cluster", cluster::run),
    ("quick", quick::run),
    ("scrambles", quick::scrambles),
    ("metric", metric::run),
    ("goals", goals::run),
    ("textbook", textbook::run),
    ("solvable", parity::run),
    ("python", python::run),
    ("gym", gym::run),
    ("javascript", javascript::run),
    (ONLY_BY_NAME, twenty_four::two_hours),
];
const ONLY_BY_NAME: &str = "two-hours";

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).filter(|arg| arg != "--bench").collect();
    let result = match args.split_first() {
        Some((first, command)) if first == measure::LAUNCH => measure::launch(command),
        _ => run(&args),
    };
    if let Err(error) = result {
        eprintln!("bench: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(names: &[OsString]) -> Result {
    let mut parts = pick(&PARTS, names)?;
    if names.is_empty() {
        parts.retain(|&(name, _)| name != ONLY_BY_NAME);
    }
    let bench = Bench::new()?;
    report::heading();
    for (_, part) in parts {
        part(&bench)?;
    }
    Ok(())
}
