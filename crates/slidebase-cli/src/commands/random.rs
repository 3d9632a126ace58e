use std::ops::RangeInclusive;

use slidebase_puzzle::{Goal, Position, Puzzle, Scoring};
use slidebase_read::Entry;

use crate::failure::{ExitStatus, Result};
use crate::flags::{JsonArgs, PuzzleArgs};
use crate::output::{Field, NO_LINE, Output, csv_line, with_rows};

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
    /// Instead, this many at each distance, or all that there are
    #[arg(long, value_name = "K", conflicts_with = "count")]
    per_distance: Option<usize>,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    json: JsonArgs,
    /// Write a sheet of the boards and their distances
    #[arg(long, conflicts_with = "json")]
    csv: bool,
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
    let distances = args.distance.clone();
    let mut boards = match args.per_distance {
        Some(count) => {
            Box::new(puzzle.random_per_distance(count, distances, args.seed)?.into_iter())
        }
        None => puzzle.random(args.count, distances, args.seed)?,
    };
    let can_have_distances = args.distance.is_some() || puzzle.has_quick_distances();
    let prints_distances = (args.json.json || args.csv) && can_have_distances;
    let sheet = args.csv.then(|| BoardSheet::new(&puzzle, prints_distances));
    if let Some(sheet) = &sheet {
        out.write(|buffer| buffer.extend(sheet.heading()))?;
    }
    let print = |entry: &Entry, distance: Field, out: &mut Output| match &sheet {
        Some(sheet) => out.write(|buffer| buffer.extend(sheet.row(&entry.board, distance))),
        None => out.answer(entry, &entry.board, &[("distance", distance)]),
    };
    if !prints_distances {
        for board in boards {
            print(&Entry::new(NO_LINE, board), Field::Absent, out)?;
        }
        return Ok(());
    }
    let engine = puzzle.engine(puzzle.goal().size())?;
    out.expect_answers_from(&engine);
    loop {
        let batch = boards.by_ref().take(BOARDS_PER_BATCH);
        let entries: Vec<Entry> = batch.map(|board| Entry::new(NO_LINE, board)).collect();
        if entries.is_empty() {
            return Ok(());
        }
        engine.distances(&entries, |entry, answer| match answer {
            Ok(distance) => print(entry, Field::distance(distance), out),
            Err(_) if args.csv => {
                out.raise(ExitStatus::Unfinished);
                print(entry, Field::Text(&"unfinished"), out)
            }
            Err(bounds) => out.unfinished(entry, &bounds, None),
        })?;
    }
}

/// The columns of `--csv`, after the board's.
struct BoardSheet {
    has_distances: bool,
    /// The names and values that every row has, so that the sheet can be read back.
    shared: Vec<(&'static str, String)>,
}

impl BoardSheet {
    fn new(puzzle: &Puzzle, has_distances: bool) -> Self {
        let mut shared = Vec::new();
        match puzzle.given_goal().map(|goal| goal.written_out(puzzle.goal().size())) {
            Some(Goal::Board(board)) => shared.push(("goal", with_rows(&board))),
            Some(goal) => shared.push(("goal", goal.to_string())),
            None => {}
        }
        if has_distances && *puzzle.scoring() != Scoring::default() {
            shared.push(("metric", puzzle.scoring().to_string()));
        }
        Self { has_distances, shared }
    }

    fn heading(&self) -> Vec<u8> {
        self.line("board", "distance", self.shared.iter().map(|(name, _)| *name))
    }

    fn row(&self, board: &Position, distance: Field) -> Vec<u8> {
        let shared = self.shared.iter().map(|(_, value)| value.as_str());
        self.line(&with_rows(board), &distance.to_string(), shared)
    }

    fn line<'a>(
        &self,
        board: &str,
        distance: &str,
        shared: impl Iterator<Item = &'a str>,
    ) -> Vec<u8> {
        let mut cells = vec![board];
        cells.extend(self.has_distances.then_some(distance));
        for cell in shared {
            cells.push(cell);
        }
        csv_line(cells)
    }
}
