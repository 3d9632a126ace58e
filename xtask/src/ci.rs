//! The checks that work must pass, beyond `cargo test`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Instant;
use std::{env, io};

use xtask::toolchain::cargo_for;
use xtask::{Result, cargo, command, pick, python_environment, root, run, web};

use crate::style;

/// Takes an empty directory outside the checkout.
type Check = fn(&Path) -> Result;

const PARTS: [(&str, Check); 6] = [
    ("lint", lint),
    ("platforms", platforms),
    ("web", javascript),
    ("python", python),
    ("test", test),
    ("package", package),
];
/// The first parts use nothing that the others write, so they can run beside them.
const INDEPENDENT_PARTS: usize = 3;

const EMBEDDED: &str = "--manifest-path docs/embedded/Cargo.toml";
const FUZZ: &str = "--manifest-path fuzz/Cargo.toml";
const C_SOURCES: &str =
    "docs/readers/slidebase.h docs/readers/judge.c docs/readers/reader.c tests/header_driver.c";
const SAMPLE: &str = "234150768";
const SOLUTION: &str = "ullddrurdllurdruldr";

/// Runs the named parts, or all of them if there are no names.
pub fn check(names: &[OsString]) -> Result {
    if names.is_empty() { side_by_side() } else { one_by_one(&pick(&PARTS, names)?) }
}

/// Much of each part keeps only one core busy. The second process's output is shown afterwards.
fn side_by_side() -> Result {
    let (independent, others) = PARTS.split_at(INDEPENDENT_PARTS);
    let log_path = root().join("target/ci.log");
    let log = File::create(&log_path)?;
    let mut beside = command(env::current_exe()?, "ci");
    beside.args(independent.iter().map(|(name, _)| name));
    let mut beside = beside.stdout(log.try_clone()?).stderr(log).spawn()?;

    let outcome = one_by_one(others);
    let status = beside.wait()?;
    io::copy(&mut File::open(log_path)?, &mut io::stderr())?;
    outcome?;
    if status.success() { Ok(()) } else { Err("the part above failed".into()) }
}

fn one_by_one(parts: &[(&str, Check)]) -> Result {
    let outside = env::temp_dir().join(format!("slidebase-ci-{}", process::id()));
    for (name, part) in parts {
        let start = Instant::now();
        fs::create_dir(&outside)?;
        let outcome = part(&outside);
        fs::remove_dir_all(&outside)?;
        outcome?;
        eprintln!("{name} took {} s", start.elapsed().as_secs());
    }
    Ok(())
}

fn lint(_: &Path) -> Result {
    style::check()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo(&format!("fmt {EMBEDDED} --check")))?;
    run(&mut cargo(&format!("fmt {FUZZ} --check")))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- -D warnings"))?;
    run(sharing_builds(&mut cargo(&format!("clippy {EMBEDDED} --release -- -D warnings"))))?;
    run(sharing_builds(&mut cargo(&format!("clippy {FUZZ} -- -D warnings"))))?;
    run(cargo("doc --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    let style = "--style=file:docs/readers/.clang-format";
    run(&mut command("clang-format", &format!("--dry-run --Werror {style} {C_SOURCES}")))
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
    // `cargo test` has built this example.
    solves(&mut command("target/debug/examples/map", &format!("data/3x3-blank8.tbl {SAMPLE}")))?;
    solves(sharing_builds(&mut cargo(&format!("run {EMBEDDED} --release"))))
}

/// The package, as a wheel that pip makes from a git URL, and the readers in other languages.
fn python(outside: &Path) -> Result {
    let python = python_environment(&outside.join("python"))?;
    let module = |words: &str| command(&python, &format!("-m {words}"));
    let mut build = module("pip wheel --quiet --no-deps --wheel-dir");
    build.arg(outside.join("wheel")).arg(format!("git+{}", git_snapshot(outside)?));
    // This profile checks for overflow, and compiles sooner than a release.
    run(build.env("MATURIN_PEP517_ARGS", "--profile checked"))?;
    let wheel = fs::read_dir(outside.join("wheel"))?.next().ok_or("there is no wheel")??.path();
    let with_extra = format!("{}[cluster,gym]", wheel.display());
    run(module("pip install --quiet --requirement tests/requirements.txt").arg(with_extra))?;
    let program = format!("import slidebase; print(slidebase.solve('{SAMPLE}'))");
    solves(command(&python, "-c").arg(program).current_dir(outside))?;
    for check in ["ruff format --check", "ruff check", "mypy", "mypy.stubtest slidebase", "pytest"]
    {
        run(&mut module(check))?;
    }
    Ok(())
}

/// Uses the crates as they would be published, and the repository as a git URL.
fn package(outside: &Path) -> Result {
    let packages = outside.join("package");
    let unpacked = |name: &str| packages.join(format!("{name}-{}", env!("CARGO_PKG_VERSION")));
    run(cargo("package --allow-dirty --no-verify --target-dir").arg(outside))?;
    // Cargo takes each library from its package, and not from the registry.
    let mut patches = Vec::new();
    for entry in fs::read_dir(root().join("crates"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let archive = unpacked(&name).with_added_extension("crate");
        if archive.exists() {
            run(command("tar", "-xzf").arg(archive).current_dir(&packages))?;
            if name != "slidebase-cli" {
                patches.push(format!("--config=patch.crates-io.{name}.path={:?}", unpacked(&name)));
            }
        }
    }

    let mut from_package = cargo("install --debug --path");
    sharing_builds(&mut from_package).arg(unpacked("slidebase-cli")).args(&patches);
    // Cargo takes its git checkouts never to change, so a shared build could be of an earlier snapshot.
    let mut from_git = cargo("install --debug --locked slidebase-cli --git");
    from_git.arg(git_snapshot(outside)?);
    for install in [&mut from_package, &mut from_git] {
        run(install.args(["--force", "--root"]).arg(outside))?;
        solves(command(outside.join("bin/slidebase"), "solve").arg(SAMPLE).current_dir(outside))?;
    }

    let user = outside.join("user");
    run(cargo("new --vcs none").arg(&user))?;
    run(cargo("add slidebase --path")
        .arg(unpacked("slidebase"))
        .args(&patches)
        .current_dir(&user))?;
    fs::copy(unpacked("slidebase").join("examples/map.rs"), user.join("src/main.rs"))?;
    let mut example = cargo("run --quiet");
    example.args(&patches).arg(root().join("data/3x3-blank8.tbl")).arg(SAMPLE).current_dir(&user);
    solves(sharing_builds(&mut example))
}

/// The npm package from its tarball and the page in Chromium and Firefox, after Biome and tsc.
fn javascript(_: &Path) -> Result {
    web::build()?;
    run(&mut web::npm("run lint"))?;
    run(&mut web::npm("test"))
}

/// Lets a build outside the workspace reuse the dependencies that are already compiled.
fn sharing_builds(cargo: &mut Command) -> &mut Command {
    cargo.env("CARGO_TARGET_DIR", root().join("target"))
}

/// The URL of a new repository that holds the checkout as it stands, committed or not.
fn git_snapshot(outside: &Path) -> Result<String> {
    let repository = outside.join("snapshot.git");
    run(command("git", "init --quiet --bare").arg(&repository))?;
    let author = "-c user.name=xtask -c user.email=xtask@localhost -c commit.gpgsign=false";
    for words in ["add --all", &format!("{author} commit --quiet --message snapshot")] {
        run(command("git", words).env("GIT_DIR", &repository).env("GIT_WORK_TREE", root()))?;
    }
    Ok(format!("file://{}", repository.display()))
}

/// Fails unless the command prints the sample's solution.
fn solves(command: &mut Command) -> Result {
    let printed = String::from_utf8(command.stderr(Stdio::inherit()).output()?.stdout)?;
    let solved = printed.split_whitespace().last() == Some(SOLUTION);
    if solved { Ok(()) } else { Err(format!("{command:?} printed {printed:?}").into()) }
}
