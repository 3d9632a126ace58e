use slidebase_puzzle::Scoring;

use crate::boards::{BoardSource, Run};
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, TargetArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct SolvableArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &SolvableArgs, out: &mut Output) -> Result {
    out.set_format(args.format.format(), &["solvable"]);
    let puzzle = args.target.puzzle(Scoring::default(), out)?;
    BoardSource::new(&args.boards, &puzzle).for_each_run(out, |&Run { goal, entries, .. }, out| {
        for entry in entries {
            let solvable = Field::Solvable(goal.is_reached_from(&entry.board));
            out.answer(entry, solvable, &[("solvable", solvable)])?;
        }
        Ok(())
    })
}
