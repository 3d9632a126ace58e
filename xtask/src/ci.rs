//! The checks that work must pass, beyond `cargo test`.

use std::ffi::OsString;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::{env, fs};

use xtask::toolchain::cargo_for;
use xtask::{Result, cargo, command, pick, python_environment, root, run, web};

/// Takes an empty directory outside the checkout.
type Part = fn(&Path) -> Result;

const PARTS: [(&str, Part); 6] = [
    ("lint", lint),
    ("platforms", platforms),
    ("test", test),
    ("package", package),
    ("python", python),
    ("web", javascript),
];

const EMBEDDED: &str = "--manifest-path docs/embedded/Cargo.toml";
const SAMPLE: &str = "234150768";
const SOLUTION: &str = "ullddrurdllurdruldr";

pub fn check(names: &[OsString]) -> Result {
    let outside = env::temp_dir().join(format!("slidebase-ci-{}", process::id()));
    pick(&PARTS, names)?.into_iter().try_for_each(|part| {
        fs::create_dir(&outside)?;
        part(&outside).and(fs::remove_dir_all(&outside).map_err(Into::into))
    })
}

fn lint(_: &Path) -> Result {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo(&format!("fmt {EMBEDDED} --check")))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- -D warnings"))?;
    run(&mut cargo(&format!("clippy {EMBEDDED} --release -- -D warnings")))?;
    run(cargo("doc --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    run(&mut command("clang-format", "--dry-run --Werror docs/readers/reader.c"))
}

/// What is compiled and not run: other systems, and the libraries without files or threads.
fn platforms(_: &Path) -> Result {
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        run(&mut cargo_for(target, "check --locked --package slidebase-cli")?)?;
    }
    run(&mut cargo("clippy --package slidebase-puzzle --no-default-features -- -D warnings"))
}

/// The tests that build large tables, and the examples.
fn test(_: &Path) -> Result {
    run(&mut cargo("test --tests -- --ignored"))?;
    solves(&mut cargo(&format!("run --example map -- data/3x3-blank8.tbl {SAMPLE}")))?;
    solves(&mut cargo(&format!("run {EMBEDDED} --release")))
}

/// Uses the crates as they would be published, and the repository as a git URL.
fn package(outside: &Path) -> Result {
    run(cargo("package --allow-dirty --no-verify --target-dir").arg(outside))?;
    let unpacked =
        |name: &str| outside.join(format!("package/{name}-{}", env!("CARGO_PKG_VERSION")));
    for packed in fs::read_dir(outside.join("package"))? {
        let packed = packed?.path();
        if packed.extension().is_some_and(|it| it == "crate") {
            run(command("tar", "-xzf").arg(packed).current_dir(outside.join("package")))?;
        }
    }
    let libraries =
        ["", "-batch", "-board", "-build", "-cpu", "-explore", "-puzzle", "-read", "-search"];
    let patches = libraries
        .map(|ending| format!("slidebase{ending}"))
        .map(|name| format!("--config=patch.crates-io.{name}.path={:?}", unpacked(&name)));
    let mut from_package = cargo("install --debug --path");
    from_package.arg(unpacked("slidebase-cli")).args(&patches);
    let mut from_git = cargo("install --debug --locked slidebase-cli --git");
    from_git.arg(git_url());
    for install in [&mut from_package, &mut from_git] {
        run(install.args(["--force", "--root"]).arg(outside).env("CARGO_TARGET_DIR", outside))?;
        solves(command(outside.join("bin/slidebase"), "solve").arg(SAMPLE).current_dir(outside))?;
    }

    let user = outside.join("user");
    run(cargo("new --vcs none").arg(&user))?;
    run(cargo("add slidebase --path")
        .arg(unpacked("slidebase"))
        .args(&patches)
        .current_dir(&user))?;
    fs::copy(unpacked("slidebase").join("examples/map.rs"), user.join("src/main.rs"))?;
    solves(
        cargo("run --quiet")
            .args(&patches)
            .arg(root().join("data/3x3-blank8.tbl"))
            .arg(SAMPLE)
            .current_dir(&user),
    )
}

/// The package from its wheel and from a git URL, and the readers in other languages.
fn python(outside: &Path) -> Result {
    let python = python_environment(&outside.join("python"))?;
    let module = |words: &str| command(&python, &format!("-m {words}"));
    let mut wheel = module("pip wheel --quiet --no-deps . --wheel-dir");
    // This profile checks for overflow, and compiles sooner than a release.
    run(wheel.arg(outside.join("wheel")).env("MATURIN_PEP517_ARGS", "--profile checked"))?;
    let wheel = fs::read_dir(outside.join("wheel"))?.next().ok_or("there is no wheel")??.path();
    run(module("pip install --quiet --requirement tests/requirements.txt").arg(wheel))?;
    for check in ["ruff format --check", "ruff check", "mypy", "mypy.stubtest slidebase", "pytest"]
    {
        run(&mut module(check))?;
    }

    let python = python_environment(&outside.join("python"))?;
    let mut install = command(&python, "-m pip install --quiet");
    run(install.arg(format!("git+{}", git_url())).env("MATURIN_PEP517_ARGS", "--profile dev"))?;
    let program = format!("import slidebase; print(slidebase.solve('{SAMPLE}'))");
    solves(command(&python, "-c").arg(program).current_dir(outside))
}

/// The npm package from its tarball and the page in Chromium, after Biome and tsc.
fn javascript(_: &Path) -> Result {
    web::build()?;
    run(&mut web::npm("run lint"))?;
    run(&mut web::npm("test"))
}

fn git_url() -> String {
    format!("file://{}", root().display())
}

/// Fails unless the command prints the sample's solution.
fn solves(command: &mut Command) -> Result {
    let printed = String::from_utf8(command.stderr(Stdio::inherit()).output()?.stdout)?;
    let solved = printed.split_whitespace().last() == Some(SOLUTION);
    if solved { Ok(()) } else { Err(format!("{command:?} printed {printed:?}").into()) }
}
