//! `cargo xtask train`: learns the quick solver's weights, and writes them into its crate.

use std::time::Instant;
use std::{env, fs};

use slidebase_quick::train::{LessonReport, train};
use xtask::{Result, root};

/// The seed of the committed file.
const SEED: u32 = 1;

fn main() -> Result {
    let seed = match env::args().nth(1) {
        Some(text) => {
            text.parse().map_err(|_| format!("a seed is a whole number, not {text:?}"))?
        }
        None => SEED,
    };
    let start = Instant::now();
    let weights = train(seed, &mut |LessonReport { games, stalls, moves, manhattan }| {
        let seconds = start.elapsed().as_secs();
        let ratio = moves as f64 / manhattan as f64;
        eprintln!("{seconds:5} s: {games} games, {stalls} stalled, {ratio:.3} times Manhattan");
    });
    let path = root().join("crates/slidebase-quick/weights.bin");
    fs::write(&path, weights)?;
    println!("{}", path.display());
    Ok(())
}
