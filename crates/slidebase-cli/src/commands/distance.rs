use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct DistanceArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &DistanceArgs, out: &mut Output) -> Result {
    out.set_format(args.format.format(), &["distance"]);
    let puzzle = args.puzzle.puzzle(out)?;
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.puzzle.metric);
    source.answer(out, |engine, run, out| {
        engine.distances(run.entries, |entry, answer| match answer {
            Ok(Some(distance)) if out.is_text() => out.number_and_letters(distance as usize, &[]),
            Ok(distance) => {
                if distance.is_none() {
                    out.explain_parity(&puzzle, entry)?;
                }
                let distance = Field::distance(distance);
                out.answer(entry, distance, &[("distance", distance)])
            }
            Err(bounds) => out.unfinished(entry, &bounds, None),
        })
    })
}
