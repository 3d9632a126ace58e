use slidebase_puzzle::{Goal, Size, Stats};

use crate::failure::Result;
use crate::flags::{JsonArgs, PuzzleArgs};
use crate::output::{Field, Output};

const LONGEST_BAR: usize = 56;
const MOST_BOARDS_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct StatsArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn run(args: &StatsArgs, out: &mut Output) -> Result {
    let puzzle = args.puzzle.puzzle(out)?;
    let size = puzzle.goal().size();
    let goal = puzzle.goal_or_default().written_out(size);
    let stats = puzzle.stats()?;
    if !args.json.json {
        return chart(&goal, size, &stats, out);
    }
    let hardest: Vec<String> = stats.hardest.iter().map(ToString::to_string).collect();
    out.json([
        ("size", Field::Text(&size)),
        ("goal", Field::Text(&goal)),
        ("boards", Field::count(stats.boards())),
        ("mean", Field::Float(stats.mean())),
        ("largest_distance", Field::count(stats.largest_distance())),
        ("counts", Field::Numbers(&stats.counts)),
        ("hardest", Field::Texts(&hardest)),
    ])
}

fn chart(goal: &Goal, size: Size, stats: &Stats, out: &mut Output) -> Result {
    out.line(format_args!("{} boards reach the {size} goal {goal}", stats.boards()))?;
    let most = stats.counts.iter().copied().max().unwrap_or(1);
    let digits = most.to_string().len();
    let distance_digits = stats.largest_distance().to_string().len().max(2);
    // With costs, some distances have no boards.
    for (distance, &count) in stats.counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let eighths = (count as f64 / most as f64 * 8.0 * LONGEST_BAR as f64).ceil() as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        out.line(format_args!(
            "{distance:distance_digits$}  {count:digits$} {}{tip}",
            "█".repeat(eighths / 8)
        ))?;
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
