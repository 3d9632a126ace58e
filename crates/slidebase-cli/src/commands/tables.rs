//! `build` and `verify`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use slidebase::ShownPath;
use slidebase_puzzle::{Budget, Error, Metric, Report, TableFile};
use slidebase_storage::build_directory;

use crate::failure::{Failure, Result};
use crate::flags::{JsonArgs, MetricArgs, TargetArgs, one_of};
use crate::output::{Field, Output, show_part_done, table_bar};

#[derive(Args)]
#[command(
    after_help = "Without --goal, all of a shape's tables are built; from 12 cells, only the \
one for ordered.\nA shape and its transpose share their files, named for the narrower of the two."
)]
pub struct BuildArgs {
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    metric: MetricArgs,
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
    /// Refuse a table of the other metric [default: each file's own]
    #[arg(long, value_parser = one_of::<Metric>(&["stm", "mtm"]))]
    metric: Option<Metric>,
    #[command(flatten)]
    work: WorkArgs,
}

#[derive(Args)]
struct WorkArgs {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn build(args: &BuildArgs, out: &mut Output) -> Result {
    let puzzle = args.target.puzzle(args.metric.scoring()?, out)?;
    let files = TableFile::all_for(&puzzle)?;
    let directory = match &args.out {
        Some(directory) => directory.clone(),
        None => build_directory().map_err(Error::from)?,
    };
    for file in files {
        let done = args.work.run(file.name().as_ref(), |budget| file.save(&directory, budget))?;
        args.work.print(&done, "built", out)?;
    }
    Ok(())
}

pub fn verify(args: &VerifyArgs, out: &mut Output) -> Result {
    for path in &args.files {
        match args.work.run(path, |budget| TableFile::verify(path, args.metric, budget)) {
            Ok(done) => args.work.print(&done, "proved", out)?,
            Err(cause) => {
                let failure = Failure::from(cause);
                if args.work.json.json {
                    out.json([
                        ("error", Field::Text(&failure)),
                        ("file", Field::Text(&path.display())),
                    ])?;
                }
                out.report(&failure)?;
            }
        }
    }
    Ok(())
}

struct TimedReport {
    report: Report,
    seconds: f64,
}

impl WorkArgs {
    /// Does the work on one file, behind a progress bar that shows only on a terminal.
    fn run(
        &self,
        path: &Path,
        work: impl FnOnce(&Budget) -> Result<Report, Error>,
    ) -> Result<TimedReport, Error> {
        let name = ShownPath(path.file_name().unwrap_or_default().as_ref()).to_string();
        let bar = table_bar(name);
        let budget = Budget::new().threads(self.threads).watch(move |status| {
            show_part_done(&bar, status.tables_done.unwrap_or_default());
        });
        let start = Instant::now();
        let report = work(&budget)?;
        Ok(TimedReport { report, seconds: start.elapsed().as_secs_f64() })
    }

    fn print(&self, done: &TimedReport, verb: &str, out: &mut Output) -> Result {
        let Report { ref path, entries, largest_distance, bytes, .. } = done.report;
        let seconds = done.seconds;
        if self.json.json {
            let (entries_name, largest) = match largest_distance {
                Some(largest) => ("boards", Field::Number(largest.into())),
                None => ("entries", Field::Absent),
            };
            out.json([
                ("file", Field::Text(&path.display())),
                (entries_name, Field::count(entries)),
                ("largest_distance", largest),
                ("bytes", Field::count(bytes)),
                ("seconds", Field::Float(seconds)),
            ])?;
        } else {
            let file = ShownPath(path);
            let contents = match largest_distance {
                Some(largest) => format!("{entries} boards, largest distance {largest}"),
                None => format!("{entries} pattern entries"),
            };
            out.line(format_args!("{file}: {contents}, {bytes} bytes, {verb} in {seconds:.3} s"))?;
        }
        out.flush()
    }
}
