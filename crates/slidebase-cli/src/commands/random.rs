use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Args;
use slidebase_explore::Sampler;

use crate::args::PuzzleArgs;
use crate::failure::{Failure, Result};
use crate::output::{Output, Record};
use crate::puzzle::Puzzle;

#[derive(Args)]
pub struct RandomArgs {
    /// Only boards this many moves from the goal: N, or A..B with both ends included
    #[arg(long, value_name = "N", value_parser = parse_distances)]
    distance: Option<RangeInclusive<u8>>,
    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn parse_distances(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| text.parse::<u64>().map_err(|_| "write it like 20 or 10..15");
    let (low, high) = (number(low)?, number(high)?);
    // No board is as far as 255 moves away, so anything larger means the same.
    let narrow = |distance: u64| u8::try_from(distance).unwrap_or(u8::MAX);
    if low <= high { Ok(narrow(low)..=narrow(high)) } else { Err("put the smaller distance first") }
}

pub fn run(args: &RandomArgs, out: &mut Output) -> Result {
    let store = args.puzzle.tables.store();
    let mut puzzle = Puzzle::new(&store, &args.puzzle.target)?;
    let shape = puzzle.shape_or_default();
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let sampler = puzzle.ask(shape, |solver| Sampler::new(solver, args.distance.clone(), seed))?;
    let boards = match sampler.exactly(args.count) {
        Ok(boards) => boards,
        Err(too_few) => {
            let largest = store.table(puzzle.goal(shape))?.header().largest_distance;
            let mend = format!("lower --count, or widen --distance within 0..{largest}");
            return Err(Failure::Input(format!("{too_few}; {mend}")));
        }
    };
    for board in boards {
        if args.puzzle.json {
            let distance = puzzle.ask(shape, |solver| solver.distance(&board))?;
            out.json(&Record::new(board, distance, ()))?;
        } else {
            out.line(board)?;
        }
    }
    Ok(())
}
