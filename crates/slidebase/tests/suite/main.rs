//! The query crate, on the committed 3x3 tables.

mod format;
mod lookups;
#[path = "../../../../tests/plain.rs"]
mod plain;

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use slidebase::{Board, TableId};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn committed(goal: Board) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../data", &TableId::serving(goal).file_name()].iter().collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
