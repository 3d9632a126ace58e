use std::ops::RangeInclusive;

use slidebase_puzzle::{Budget, Metric, Puzzle};
use slidebase_read::Entry;

use crate::failure::Result;
use crate::flags::{JsonArgs, PuzzleArgs};
use crate::output::{Field, NO_LINE, Output};

/// How many boards get their distances at a time.
const BOARDS_PER_BATCH: usize = 4096;

#[derive(clap::Args)]
pub struct RandomArgs {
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
    let low = number(low)?;
    let high = number(high)?;
    let narrow = |distance: u64| u32::try_from(distance).unwrap_or(u32::MAX);
    if low <= high { Ok(narrow(low)..=narrow(high)) } else { Err("put the smaller distance first") }
}

pub fn run(args: &RandomArgs, out: &mut Output) -> Result {
    out.format = args.json.format();
    let puzzle = args.puzzle.puzzle(out)?;
    let mut boards = puzzle.random(args.count, args.distance.clone(), args.seed)?;
    let prints_distances = args.json.json && (args.distance.is_some() || has_distances(&puzzle));
    if !prints_distances {
        for board in boards {
            let entry = Entry::new(NO_LINE, board);
            out.answer(&entry, &entry.board, &[])?;
        }
        return Ok(());
    }
    let engine = puzzle.engine(puzzle.goal().size())?;
    out.set_unbuffered(engine.searches());
    loop {
        let batch = boards.by_ref().take(BOARDS_PER_BATCH);
        let entries: Vec<Entry> = batch.map(|board| Entry::new(NO_LINE, board)).collect();
        if entries.is_empty() {
            return Ok(());
        }
        engine.distances(&entries, |entry, answer| match answer {
            Ok(distance) => out.answer(entry, "", &[("distance", Field::distance(distance))]),
            Err(cause) => out.unfinished(entry, cause),
        })?;
    }
}

/// Whether every board's distance can be found.
fn has_distances(puzzle: &Puzzle) -> bool {
    let goal = puzzle.goal();
    match puzzle.metric() {
        Metric::SingleTile => Budget::always_suffices(goal.size()),
        Metric::MultiTile => goal.as_board().is_ok(),
    }
}
