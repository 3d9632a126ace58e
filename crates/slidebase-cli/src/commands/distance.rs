use slidebase_puzzle::{Engine, Puzzle};
use slidebase_read::Entry;

use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, FormatArgs, PuzzleArgs};
use crate::measured::answer_measured;
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct DistanceArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Add the nodes and the seconds that each board took
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: &DistanceArgs, out: &mut Output) -> Result {
    let columns: &[&str] =
        if args.stats { &["distance", "nodes", "seconds"] } else { &["distance"] };
    out.set_format(args.format.format(), columns);
    let puzzle = args.puzzle.puzzle(out)?;
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.puzzle.metric);
    source.answer(out, |engine, run, out| {
        if args.stats {
            return measured(&puzzle, engine, run.entries, out);
        }
        engine.distances(run.entries, |entry, answer| match answer {
            Ok(Some(distance)) if out.is_text() => out.number_and_letters(distance as usize, &[]),
            Ok(distance) => print(&puzzle, entry, distance, out),
            Err(bounds) => out.unfinished(entry, &bounds, None),
        })
    })
}

fn measured(puzzle: &Puzzle, engine: &Engine, entries: &[&Entry], out: &mut Output) -> Result {
    answer_measured(engine, entries, Engine::measure_distance, out, |entry, bounds, out| {
        let Some(bounds) = bounds else { return print(puzzle, entry, None, out) };
        match bounds.distance() {
            Some(distance) => print(puzzle, entry, Some(distance), out),
            None => out.unfinished(entry, &bounds, None),
        }
    })
}

fn print(puzzle: &Puzzle, entry: &Entry, distance: Option<u32>, out: &mut Output) -> Result {
    if distance.is_none() {
        out.explain_parity(puzzle, entry)?;
    }
    let distance = Field::distance(distance);
    out.answer(entry, distance, &[("distance", distance)])
}
