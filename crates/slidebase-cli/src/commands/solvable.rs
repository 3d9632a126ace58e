use crate::cases::Cases;
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, TargetArgs};
use crate::input::LONGEST_LINE_OF_ANY_SIZE;
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    out.format = args.format.format(&["solvable"]);
    let puzzle = args.target.puzzle()?;
    let cases =
        Cases { longest_line: LONGEST_LINE_OF_ANY_SIZE, ..Cases::new(&args.boards, &puzzle) };
    cases.for_each_run(out, |goal, run, out| {
        run.iter().try_for_each(|entry| {
            let solvable = Field::Bool(entry.board.reaches(goal));
            out.answer(entry, solvable, &[("solvable", solvable)])
        })
    })
}
