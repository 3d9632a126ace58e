//! Auditing a heuristic that is another program.

mod program;

use std::ffi::OsString;
use std::time::Duration;

use program::Program;
use slidebase_audit::{Auditor, Sample};

use crate::failure::{ExitStatus, Result};
use crate::flags::{JsonArgs, PuzzleArgs, parse_seconds};
use crate::output::Output;

#[derive(clap::Args)]
pub struct AuditArgs {
    /// It gets a board a line, like 1 2 3 4 5 6 7 0 8, and prints a number a line until its input ends
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Past 10 cells, how many scrambles the sample has, each with the boards along its solution
    #[arg(long, value_name = "K", default_value_t = Sample::default().scrambles)]
    sample: usize,
    /// The seed of those scrambles
    #[arg(long, default_value_t = Sample::default().seed)]
    seed: u64,
    /// Give up on a program that prints nothing for this long
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn run(args: &AuditArgs, out: &mut Output) -> Result {
    let puzzle = args.puzzle.puzzle(out)?;
    let program = Program { command: &args.command, patience: args.timeout };
    // A program that cannot answer at all is found out before the boards are proved.
    program.values(&[puzzle.goal()])?;
    let mut auditor = Auditor::new(&puzzle, Sample { scrambles: args.sample, seed: args.seed })?;
    // This takes away the line that shows a search's progress.
    out.flush()?;
    while let Some(boards) = auditor.next_boards()? {
        auditor.record(&program.values(&boards)?)?;
    }
    let report = auditor.report()?;
    if report.is_admissible() == Some(false) || report.is_consistent() == Some(false) {
        out.raise(ExitStatus::Rejected);
    }
    if args.json.json { out.line(report.to_json()) } else { out.line(report) }
}
