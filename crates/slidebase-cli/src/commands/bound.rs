use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, MetricArgs, TargetArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct BoundArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    metric: MetricArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &BoundArgs, out: &mut Output) -> Result {
    out.set_format(
        args.format.format(),
        &["lower_bound", "misplaced", "manhattan", "linear_conflicts"],
    );
    let puzzle = args.target.puzzle(args.metric.scoring()?, out)?;
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.metric);
    source.for_each_run(out, |run, out| {
        let towards_goal =
            puzzle.clone().towards(run.goal.clone()).with_metric(run.scoring.clone());
        let estimator = match towards_goal.estimator(run.entries[0].board.size()) {
            Ok(estimator) => estimator,
            Err(cause) => return out.no_answers(run.entries, cause),
        };
        for entry in run.entries {
            if let Err(cause) = entry.board.check_tiles_of(estimator.classes().example()) {
                out.no_answer(entry, cause.into())?;
                continue;
            }
            let estimates = estimator.estimates(&entry.board);
            let is_solvable = towards_goal.is_solvable(&entry.board);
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
