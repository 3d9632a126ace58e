use serde::Serialize;
use slidebase::{Board, Shape};
use slidebase_explore::{Stats, stats};

use crate::args::PuzzleArgs;
use crate::failure::Result;
use crate::output::{Output, Text};
use crate::puzzle::Puzzle;

const LONGEST_BAR: usize = 56;
const MOST_BOARDS_LISTED: usize = 20;

#[derive(Serialize)]
struct Report<'a> {
    size: Text<Shape>,
    goal: Text<Board>,
    boards: usize,
    mean: f64,
    largest_distance: usize,
    counts: &'a [usize],
    hardest: Vec<Text<&'a Board>>,
}

pub fn run(args: &PuzzleArgs, out: &mut Output) -> Result {
    let store = args.tables.store();
    let mut puzzle = Puzzle::new(&store, &args.target)?;
    let shape = puzzle.shape_or_default();
    let (goal, stats) = (puzzle.goal(shape), puzzle.ask(shape, stats)?);
    if !args.json {
        return chart(goal, &stats, out);
    }
    out.json(&Report {
        size: Text(shape),
        goal: Text(goal),
        boards: stats.boards(),
        mean: stats.mean(),
        largest_distance: stats.largest_distance(),
        counts: &stats.counts,
        hardest: stats.hardest.iter().map(Text).collect(),
    })
}

fn chart(goal: Board, stats: &Stats, out: &mut Output) -> Result {
    out.line(format_args!("{} boards reach the {} goal {goal}", stats.boards(), goal.shape()))?;
    let most = stats.counts.iter().copied().max().unwrap_or(1);
    let digits = most.to_string().len();
    for (distance, &count) in stats.counts.iter().enumerate() {
        let eighths = (count as f64 / most as f64 * 8.0 * LONGEST_BAR as f64).ceil() as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        out.line(format_args!("{distance:2}  {count:digits$} {}{tip}", "█".repeat(eighths / 8)))?;
    }
    out.line(format_args!("mean distance: {:.2}", stats.mean()))?;
    out.line(format_args!("largest distance: {}", stats.largest_distance()))?;
    out.line(format_args!("hardest boards: {}", stats.hardest.len()))?;
    for board in stats.hardest.iter().take(MOST_BOARDS_LISTED) {
        out.line(format_args!("  {board}"))?;
    }
    match stats.hardest.len().saturating_sub(MOST_BOARDS_LISTED) {
        0 => Ok(()),
        more => out.line(format_args!("  and {more} more, which --json lists")),
    }
}
