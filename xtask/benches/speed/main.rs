//! `cargo xtask bench`: slidebase beside its peers, as ratios in one run.

mod baselines;
mod batch;
mod building;
mod lookups;
mod measure;
mod python;
mod report;

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use slidebase::{Board, Goal, Shape};
use slidebase_build::Store;
use slidebase_explore::Sampler;
use tempfile::TempDir;
use xtask::{Result, cargo, command, pick, root, run};

type Part = fn(&Bench) -> Result;

const PARTS: [(&str, Part); 6] = [
    ("lookups", lookups::library),
    ("process", lookups::process),
    ("batch", batch::run),
    ("build", building::scaling),
    ("large", building::beside_slidy),
    ("python", python::run),
];

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).filter(|arg| arg != "--bench").collect();
    let result = match args.split_first() {
        Some((first, command)) if first == measure::LAUNCH => measure::launch(command),
        _ => pick(&PARTS, &args).and_then(|parts| {
            let bench = Bench::new()?;
            report::heading();
            parts.into_iter().try_for_each(|part| part(&bench))
        }),
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("bench: {error}");
        ExitCode::FAILURE
    })
}

/// What every part needs: the committed tables, the release binary, and a place for files.
struct Bench {
    store: Store,
    binary: PathBuf,
    scratch: TempDir,
}

impl Bench {
    fn new() -> Result<Self> {
        run(&mut cargo("build --quiet --release --package slidebase-cli"))?;
        // Unlike the system's, the target directory's temporary files are on a real disk.
        let temporary = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        fs::create_dir_all(&temporary)?;
        Ok(Self {
            store: Store::new(root().join("data")),
            binary: temporary.with_file_name("release").join("slidebase"),
            scratch: TempDir::new_in(temporary)?,
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn slidebase(&self, words: &str) -> Command {
        let mut command = command(&self.binary, words);
        command.env("SLIDEBASE_TABLES", root().join("data"));
        command
    }

    /// `slidy solve` with a cache of its own, if slidy is on the `PATH`.
    fn slidy(&self) -> Option<Command> {
        Command::new("slidy").arg("--help").output().ok()?;
        let mut command = command("slidy", "solve");
        command.env("XDG_CACHE_HOME", self.path("slidy"));
        Some(command)
    }

    /// Every 3x3 board that reaches `goal`, in the same random order on every run.
    fn boards(&self, goal: Goal) -> Result<Vec<Board>> {
        Ok(Sampler::new(&self.store.solver(goal.on(Shape::EIGHT_PUZZLE))?, None, 1)?.collect())
    }
}
