use crate::boards::{BoardSource, Run};
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, TargetArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct BoundArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &BoundArgs, out: &mut Output) -> Result {
    out.set_format(
        args.format.format(),
        &["lower_bound", "misplaced", "manhattan", "linear_conflicts"],
    );
    let puzzle = args.target.puzzle(out)?;
    BoardSource::new(&args.boards, &puzzle).for_each_run(out, |&Run { goal, entries, .. }, out| {
        let towards_goal = puzzle.clone().towards(goal.clone());
        for entry in entries {
            let estimates = towards_goal.estimates(&entry.board)?;
            let is_solvable = entry.board.reaches(goal);
            if !is_solvable {
                out.explain_parity(&puzzle, entry)?;
            }
            let lower_bound = Field::distance(is_solvable.then_some(estimates.lower_bound()));
            let fields = [
                ("lower_bound", lower_bound),
                ("misplaced", Field::Number(estimates.misplaced.into())),
                ("manhattan", Field::Number(estimates.manhattan.into())),
                ("linear_conflicts", Field::Number(estimates.linear_conflicts.into())),
            ];
            out.answer(entry, lower_bound, &fields)?;
        }
        Ok(())
    })
}
