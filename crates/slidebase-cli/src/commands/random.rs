use std::ops::RangeInclusive;

use slidebase_read::Entry;

use crate::failure::Result;
use crate::flags::{JsonArgs, PuzzleArgs};
use crate::output::{Field, Output};

/// How many boards get their distances at a time.
const RUN: usize = 4096;

#[derive(clap::Args)]
pub struct Args {
    /// Only boards this many moves from the goal: N, or A..B with both ends included
    #[arg(long, value_name = "N", value_parser = parse_distances)]
    distance: Option<RangeInclusive<u32>>,
    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    json: JsonArgs,
}

fn parse_distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| text.parse::<u64>().map_err(|_| "write it like 20 or 10..15");
    let (low, high) = (number(low)?, number(high)?);
    let narrow = |distance: u64| u32::try_from(distance).unwrap_or(u32::MAX);
    if low <= high { Ok(narrow(low)..=narrow(high)) } else { Err("put the smaller distance first") }
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    out.format = args.json.format();
    let puzzle = args.puzzle.puzzle(out)?;
    let mut boards = puzzle.random(args.count, args.distance.clone(), args.seed)?;
    if out.is_text() {
        return boards.try_for_each(|board| out.line(board));
    }
    let engine = puzzle.engine(puzzle.goal().size())?;
    if args.distance.is_none() && !engine.always_finishes() {
        return boards.try_for_each(|board| out.json([("board", Field::Text(&board))]));
    }
    out.answers_come_slowly(engine.searches());
    loop {
        let run = Vec::from_iter(boards.by_ref().take(RUN).map(|board| Entry::new(0, board)));
        if run.is_empty() {
            return Ok(());
        }
        engine.distances(&run, |entry, answer| match answer {
            Ok(distance) => out.answer(entry, "", &[("distance", Field::distance(distance))]),
            Err(cause) => out.unfinished(entry, cause),
        })?;
    }
}
