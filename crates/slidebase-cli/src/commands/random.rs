use std::ops::RangeInclusive;

use slidebase_puzzle::{Bounds, Draw, DrawnBoard, Engine, Error, Goal, Puzzle, Scoring};
use slidebase_read::Entry;

use crate::failure::{ExitStatus, Result};
use crate::flags::{JsonArgs, NotationArgs, PuzzleArgs};
use crate::output::{Field, NO_LINE, Output, csv_line, with_rows};

/// The cells of the boards that get their labels at a time.
const CELLS_PER_BATCH: usize = 1 << 16;

#[derive(clap::Args)]
pub struct RandomArgs {
    /// Only boards this many moves from the goal: N, or A..B with both ends included
    #[arg(long, value_name = "N", value_parser = parse_range)]
    distance: Option<RangeInclusive<u32>>,
    /// Instead, make each board by this many random moves from the goal: N or A..B. Boards may repeat
    #[arg(long, value_name = "N", value_parser = parse_range, conflicts_with_all = ["distance", "per_distance"])]
    scramble: Option<RangeInclusive<u32>>,
    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Instead, this many at each distance, or all that there are
    #[arg(long, value_name = "K", conflicts_with = "count")]
    per_distance: Option<usize>,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    seed: Option<u64>,
    /// Print the moves that lead from the goal to each board, in its place or as the field `scramble`
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    json: JsonArgs,
    /// Write a sheet of the boards and their distances
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| text.parse::<u64>().map_err(|_| "write it like 20 or 10..15");
    let low = number(low)?;
    let high = number(high)?;
    let narrow = |moves: u64| u32::try_from(moves).unwrap_or(u32::MAX);
    if low <= high { Ok(narrow(low)..=narrow(high)) } else { Err("put the smaller number first") }
}

impl RandomArgs {
    fn draw(&self) -> Draw {
        let distances = self.distance.clone();
        match (self.scramble.clone(), self.per_distance) {
            (Some(moves), _) => Draw::Scrambled { count: self.count, moves },
            (None, Some(count)) => Draw::PerDistance { count, distances },
            (None, None) => Draw::Distinct { count: self.count, distances },
        }
    }
}

pub fn run(args: &RandomArgs, out: &mut Output) -> Result {
    out.format = args.json.format();
    let puzzle = args.puzzle.puzzle(out)?;
    let mut boards = puzzle.draw(&args.draw(), args.seed)?;
    let command = RandomCommand::new(args, &puzzle);
    if args.csv {
        out.write(|buffer| buffer.extend(command.heading()))?;
    }
    if !command.has_labels && !args.moves {
        for drawn in boards {
            command.print(&drawn, Extras::default(), out)?;
        }
        return Ok(());
    }
    let engine = puzzle.engine(puzzle.goal().size())?;
    out.expect_answers_from(&engine);
    loop {
        let batch: Vec<_> =
            boards.by_ref().take(CELLS_PER_BATCH.div_ceil(engine.size().cells())).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let extras = |drawn: &DrawnBoard| command.extras(&engine, drawn);
        engine.each(&batch, extras, |drawn, extras| command.print(drawn, extras?, out))?;
    }
}

struct RandomCommand<'a> {
    args: &'a RandomArgs,
    has_labels: bool,
    /// A sheet's columns after the board's.
    columns: Vec<&'static str>,
    /// The names and values that every row of a sheet has, so that it can be read back.
    shared: Vec<(&'static str, String)>,
}

/// Whatever was asked for besides the board.
#[derive(Default)]
struct Extras {
    label: Option<DistanceLabel>,
    scramble: Option<String>,
}

enum DistanceLabel {
    Proved(u32),
    /// Both bounds are all that a scramble is promised, so they are an answer.
    OfScramble(Bounds),
    /// The search ended before it had proved the distance.
    Unfinished(Bounds),
}

impl<'a> RandomCommand<'a> {
    fn new(args: &'a RandomArgs, puzzle: &Puzzle) -> Self {
        let is_scrambled = args.scramble.is_some();
        let can_have_labels =
            is_scrambled || args.distance.is_some() || puzzle.has_quick_distances();
        let has_labels = (args.json.json || args.csv) && can_have_labels;
        let mut columns = Vec::new();
        columns.extend(has_labels.then_some("distance"));
        if is_scrambled {
            columns.extend(["lower_bound", "upper_bound"]);
        }
        columns.extend(args.moves.then_some("scramble"));

        let mut shared = Vec::new();
        match puzzle.given_goal().map(|goal| goal.written_out(puzzle.goal().size())) {
            Some(Goal::Board(board)) => shared.push(("goal", with_rows(&board))),
            Some(goal) => shared.push(("goal", goal.to_string())),
            None => {}
        }
        if has_labels && *puzzle.scoring() != Scoring::default() {
            shared.push(("metric", puzzle.scoring().to_string()));
        }
        Self { args, has_labels, columns, shared }
    }

    fn extras(&self, engine: &Engine, drawn: &DrawnBoard) -> Result<Extras, Error> {
        let mut extras = Extras::default();
        if self.args.moves {
            let steps = engine.scramble_of(drawn)?;
            let goal = engine.goal().at(engine.size());
            extras.scramble = Some(self.args.notation.notation().spell(&goal, &steps));
        }
        if self.has_labels {
            extras.label = self.label(engine, drawn)?;
        }
        Ok(extras)
    }

    fn label(&self, engine: &Engine, drawn: &DrawnBoard) -> Result<Option<DistanceLabel>, Error> {
        if self.args.scramble.is_some() {
            return Ok(Some(DistanceLabel::OfScramble(engine.label(drawn)?)));
        }
        if !engine.searches() {
            // A table has the distance sooner than bounds, which have a solution too.
            return Ok(engine.distance(&drawn.board)?.map(DistanceLabel::Proved));
        }
        let bounds = engine.label(drawn)?;
        Ok(Some(match bounds.distance() {
            Some(distance) => DistanceLabel::Proved(distance),
            None => DistanceLabel::Unfinished(bounds),
        }))
    }

    fn print(&self, drawn: &DrawnBoard, extras: Extras, out: &mut Output) -> Result {
        let Extras { label, scramble } = extras;
        let entry = Entry::new(NO_LINE, drawn.board.clone());
        let mut fields = Vec::new();
        match label {
            Some(DistanceLabel::Proved(distance)) => {
                fields.push(("distance", Field::Number(distance.into())));
            }
            Some(DistanceLabel::OfScramble(bounds)) => fields.extend([
                ("distance", Field::if_known(bounds.distance())),
                ("lower_bound", Field::Number(bounds.lower().into())),
                ("upper_bound", Field::if_known(bounds.upper())),
            ]),
            Some(DistanceLabel::Unfinished(_)) if self.args.csv => {
                out.raise(ExitStatus::Unfinished);
                fields.push(("distance", Field::Unfinished));
            }
            Some(DistanceLabel::Unfinished(bounds)) => {
                return out.unfinished(&entry, &bounds, None);
            }
            None => {}
        }
        fields.extend(scramble.as_ref().map(|moves| ("scramble", Field::Text(moves))));
        if self.args.csv {
            return out.write(|buffer| buffer.extend(self.row(&entry, &fields)));
        }
        match &scramble {
            Some(moves) => out.answer(&entry, moves, &fields),
            None => out.answer(&entry, &entry.board, &fields),
        }
    }

    fn heading(&self) -> Vec<u8> {
        let shared = self.shared.iter().map(|(name, _)| *name);
        csv_line(["board"].into_iter().chain(self.columns.iter().copied()).chain(shared))
    }

    /// There is a field for each column.
    fn row(&self, entry: &Entry, fields: &[(&str, Field)]) -> Vec<u8> {
        let mut cells = vec![with_rows(&entry.board)];
        cells.extend(fields.iter().map(|(_, field)| field.to_string()));
        cells.extend(self.shared.iter().map(|(_, value)| value.clone()));
        csv_line(cells.iter().map(String::as_str))
    }
}
