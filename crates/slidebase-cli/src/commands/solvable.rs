use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, TargetArgs};
use crate::input::LONGEST_LINE_OF_ANY_SIZE;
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
    out.format = args.format.format(&["solvable"]);
    let puzzle = args.target.puzzle()?;
    let mut source = BoardSource::new(&args.boards, &puzzle);
    source.longest_line = LONGEST_LINE_OF_ANY_SIZE;
    source.for_each_run(out, |goal, entries, out| {
        for entry in entries {
            let solvable = Field::Solvable(entry.board.reaches(goal));
            out.answer(entry, solvable, &[("solvable", solvable)])?;
        }
        Ok(())
    })
}
