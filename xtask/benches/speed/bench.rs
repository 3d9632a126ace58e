use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use slidebase::{Board, Size};
use slidebase_build::Store;
use slidebase_explore::Sampler;
use slidebase_puzzle::Goal;
use tempfile::TempDir;
use xtask::{Result, cargo, command, root, run};

use crate::measure;
use crate::report::{self, Threshold, time};

/// Names the command of an earlier release, for some of the work to be timed beside.
const EARLIER_VARIABLE: &str = "SLIDEBASE_EARLIER";

/// What every part needs: the committed tables, the release binary, and a place for files.
pub struct Bench {
    pub store: Store,
    binary: PathBuf,
    scratch: TempDir,
}

impl Bench {
    pub fn new() -> Result<Self> {
        run(&mut cargo("build --quiet --release --package slidebase-cli"))?;
        // Unlike the system's, the target directory's temporary files are on a real disk.
        let temporary = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        fs::create_dir_all(&temporary)?;
        let scratch = TempDir::new_in(&temporary)?;
        let linked = temporary.with_file_name("release").join("slidebase");
        let binary = fresh_copy(&linked, scratch.path().join("slidebase"))?;
        Ok(Self { store: Store::new(root().join("data")), binary, scratch })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    pub fn slidebase(&self, words: &str) -> Command {
        let mut command = command(&self.binary, words);
        command.env("SLIDEBASE_TABLES", root().join("data"));
        command
    }

    pub fn on_file(&self, verb: &str, file: &Path) -> Command {
        let mut command = self.slidebase(verb);
        command.arg("--file").arg(file);
        command
    }

    /// Runs the same words with this command and an earlier release's, and reports their times. Each has
    /// the tables that it builds for `size`, if there is one.
    pub fn beside_earlier(
        &self,
        work: &str,
        words: &str,
        file: &Path,
        size: Option<&str>,
        target: Threshold,
    ) -> Result {
        let seconds = |program: &Path| {
            let tables = TempDir::new_in(self.scratch.path())?;
            if let Some(size) = size {
                measure::process(
                    command(program, "build --size").args([size, "--out"]).arg(tables.path()),
                )?;
            }
            measure::process(
                command(program, words).arg("--file").arg(file).arg("--tables").arg(tables.path()),
            )
        };
        let ours = seconds(&self.binary)?;
        match env::var_os(EARLIER_VARIABLE) {
            Some(earlier) => {
                report::compare(work, ours, ("earlier", seconds(earlier.as_ref())?), target)
            }
            None => report::figure(work, &time(ours), &format!("{EARLIER_VARIABLE} is not set")),
        }
        Ok(())
    }

    /// Reports `ours` beside slidy's time for the boards in a file.
    pub fn beside_slidy(
        &self,
        work: &str,
        ours: &mut Command,
        file: &Path,
        rounds: usize,
        least: f64,
    ) -> Result {
        if self.slidy().is_none() {
            let ours = measure::median(rounds, || measure::process(ours))?;
            report::beside_slidy(work, ours, None, least);
            return Ok(());
        }
        let mut slidy = || Ok(self.slidy_on(file)?.ok_or(report::NO_SLIDY)?);
        let [ours, theirs] =
            measure::medians(rounds, [&mut || measure::process(ours), &mut slidy])?;
        report::beside_slidy(work, ours, Some(theirs), least);
        Ok(())
    }

    /// slidy's time for the boards in a file.
    pub fn slidy_on(&self, file: &Path) -> Result<Option<f64>> {
        let Some(mut slidy) = self.slidy() else { return Ok(None) };
        measure::process(slidy.stdin(File::open(file)?)).map(Some)
    }

    /// `slidy solve` with a cache of its own, if slidy is on the `PATH`.
    pub fn slidy(&self) -> Option<Command> {
        Command::new("slidy").arg("--help").output().ok()?;
        let mut command = command("slidy", "solve");
        command.env("XDG_CACHE_HOME", self.path("slidy"));
        Some(command)
    }

    /// Every 3x3 board that reaches `goal`, in the same random order on every run.
    pub fn boards(&self, goal: &Goal) -> Result<Vec<Board>> {
        Ok(Sampler::new(&self.store.solver(eight_puzzle(goal))?, None, 1)?.collect())
    }
}

/// A named goal, as the key of its 3x3 table.
pub fn eight_puzzle(goal: &Goal) -> Board {
    *goal.at(Size::EIGHT_PUZZLE).as_board().expect("a 3x3 has a full table")
}

/// Copies a program before it is timed. The linker's own file starts more slowly than a copy, by a
/// share that differs between programs, which would skew their ratio.
pub fn fresh_copy(linked: &Path, copy: PathBuf) -> Result<PathBuf> {
    fs::copy(linked, &copy)?;
    Ok(copy)
}
