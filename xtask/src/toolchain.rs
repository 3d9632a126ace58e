//! Finding a compiler for another target.

use std::path::Path;
use std::process::Command;

use crate::{Result, cargo, command, root, run};

const CONDA_RUST: &str = "1.96.0";

/// Cargo with `words`, for `target`. If need be, rustup installs the target, or else micromamba
/// installs a second toolchain under `target/`.
pub fn cargo_for(target: &str, words: &str) -> Result<Command> {
    let words = format!("{words} --target {target}");
    let prefix = root().join("target/toolchain");
    let rustc = prefix.join("bin/rustc");
    if has_target("rustc".as_ref(), target) {
        return Ok(cargo(&words));
    }
    if !rustc.exists() && run(&mut command("rustup", &format!("target add {target}"))).is_ok() {
        return Ok(cargo(&words));
    }
    if !has_target(&rustc, target) {
        let verb = if rustc.exists() { "install" } else { "create" };
        let packages = format!("rust={CONDA_RUST} rust-std-{target}={CONDA_RUST}");
        let install = format!("{verb} --quiet --yes --channel conda-forge {packages} --prefix");
        run(command("micromamba", &install).arg(&prefix)).map_err(|_| {
            format!("Rust lacks the target {target}; add it with `rustup target add {target}`")
        })?;
    }
    let mut cargo = command(prefix.join("bin/cargo"), &words);
    // Its own directory keeps the two compilers from rebuilding each other's work.
    cargo.env("RUSTC", rustc).env("CARGO_TARGET_DIR", prefix.join("target"));
    cargo.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc");
    Ok(cargo)
}

fn has_target(rustc: &Path, target: &str) -> bool {
    let asked = command(rustc, &format!("--print target-libdir --target {target}")).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
