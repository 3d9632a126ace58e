//! `build` and `verify`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use slidebase::{Header, Shape};
use slidebase_build::{Builder, Error, build_directory, tables_to_build};

use crate::args::TargetArgs;
use crate::failure::Result;
use crate::output::Output;

#[derive(Args)]
#[command(after_help = "Without --goal, all of a shape's tables are built; at 12 cells, only the \
one for ordered.\nA shape and its transpose share their files, named for the narrower of the two.")]
pub struct BuildArgs {
    #[command(flatten)]
    target: TargetArgs,
    /// Where to write [default: $SLIDEBASE_TABLES, or your data directory]
    #[arg(long, value_name = "DIR", visible_alias = "tables")]
    out: Option<PathBuf>,
    #[command(flatten)]
    work: WorkArgs,
}

#[derive(Args)]
pub struct VerifyArgs {
    /// Table files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    work: WorkArgs,
}

#[derive(Args)]
struct WorkArgs {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    file: String,
    boards: usize,
    largest_distance: u8,
    bytes: usize,
    seconds: f64,
}

pub fn build(args: &BuildArgs, out: &mut Output) -> Result {
    let (goal, shape) = args.target.parse()?;
    let directory = args.out.clone().map_or_else(build_directory, Ok)?;
    for id in tables_to_build(shape.unwrap_or(Shape::EIGHT_PUZZLE), goal) {
        let path = directory.join(id.file_name());
        let report = args.work.run(&path, |builder| builder.save(id, &directory))?;
        args.work.print(&report, "built", out)?;
    }
    Ok(())
}

pub fn verify(args: &VerifyArgs, out: &mut Output) -> Result {
    for path in &args.files {
        match args.work.run(path, |builder| builder.verify(path)) {
            Ok(report) => args.work.print(&report, "proved", out)?,
            Err(failure) => {
                if args.work.json {
                    let (file, error) = (path.to_string_lossy(), failure.to_string());
                    out.json(&serde_json::json!({ "file": file, "error": error }))?;
                }
                out.report(&failure)?;
            }
        }
    }
    Ok(())
}

impl WorkArgs {
    /// Does the work on one file, behind a progress bar that shows only on a terminal.
    fn run(
        &self,
        path: &Path,
        work: impl FnOnce(Builder) -> Result<Header, Error>,
    ) -> Result<Report> {
        const STEPS: u64 = 1000;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left");
        let bar = ProgressBar::new(STEPS)
            .with_style(style.expect("the template is well-formed"))
            .with_message(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
            .with_finish(ProgressFinish::AndClear);
        let progress = |done| bar.set_position((done * STEPS as f64) as u64);
        let start = Instant::now();
        let header = work(Builder::new().threads(self.threads).progress(&progress))?;
        Ok(Report {
            file: path.to_string_lossy().into_owned(),
            boards: header.id.shape().boards(),
            largest_distance: header.largest_distance,
            bytes: header.id.file_len(),
            seconds: start.elapsed().as_secs_f64(),
        })
    }

    fn print(&self, report: &Report, verb: &str, out: &mut Output) -> Result {
        let Report { file, boards, largest_distance, bytes, seconds } = report;
        if self.json {
            out.json(report)?;
        } else {
            out.line(format_args!(
                "{file}: {boards} boards, largest distance {largest_distance}, {bytes} bytes, \
                 {verb} in {seconds:.3} s"
            ))?;
        }
        out.flush()
    }
}
