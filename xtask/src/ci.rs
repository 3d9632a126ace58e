//! The checks that work must pass, beyond `cargo test`.

use std::ffi::OsString;

use xtask::{Result, cargo, pick};

type Part = fn() -> Result;

pub fn run(names: &[OsString]) -> Result {
    let parts: [(_, Part); _] = [("lint", lint)];
    pick(&parts, names)?.into_iter().try_for_each(|part| part())
}

fn lint() -> Result {
    xtask::run(&mut cargo("fmt --all --check"))?;
    xtask::run(&mut cargo("clippy --locked --workspace --all-targets -- -D warnings"))
}
