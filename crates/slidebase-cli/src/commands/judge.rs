use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{Result, Status};
use crate::flags::SearchArgs;
use crate::input::{Blocks, LONGEST_LINE_OF_ANY_SIZE};
use crate::judges::{Expected, Judge, Lines, generate, verdict};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(ignore_case = true, value_parser = judge_parser())]
    name: Judge,
    /// Read this file instead of standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Write input for the judge, with this many cases
    #[arg(long, value_name = "K", conflicts_with_all = ["file", "check"], value_parser = clap::value_parser!(u32).range(1..))]
    generate: Option<u32>,
    /// The same seed gives the same input
    #[arg(long, requires = "generate")]
    seed: Option<u64>,
    /// Check a program's output for the input, and name the first wrong case
    #[arg(long, value_name = "OUTPUT")]
    check: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

fn judge_parser() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(Judge::all().map(|(name, _)| name)).try_map(|name| {
        let found = Judge::all().into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        found.map(|(_, judge)| judge).ok_or("there is no such judge")
    })
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    let (judge, puzzle) = (args.name, args.search.puzzle(out));
    let puzzle = puzzle.with_order(judge.order).towards(judge.goal);
    if let Some(count) = args.generate {
        return generate(judge, &puzzle, count as usize, args.seed, out);
    }
    let open = |file| Blocks::open(file, LONGEST_LINE_OF_ANY_SIZE).map(Lines::new);
    let mut expected = Expected::new(judge, &puzzle, open(args.file.as_deref())?, out)?;
    let Some(path) = &args.check else {
        while let Some(case) = expected.next(out)? {
            out.line(case.output)?;
        }
        return Ok(());
    };
    match verdict(judge, &puzzle, &mut expected, &mut open(Some(path))?, out)? {
        Ok(cases) => {
            out.line(format_args!("accepted: {cases} case{}", if cases == 1 { "" } else { "s" }))
        }
        Err(fault) => {
            out.raise(Status::Rejected);
            out.line(fault)
        }
    }
}
