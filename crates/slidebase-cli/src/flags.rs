//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use slidebase_puzzle::{
    Budget, Costs, Effort, Error, Notation, Places, Position, Puzzle, Scoring, Size, Tables,
};
use slidebase_read::quote;

use crate::failure::{Failure, Result};
use crate::input::read_whole;
use crate::output::{Format, Output};
use crate::{interrupt, messages};

#[derive(Args)]
pub struct TargetArgs {
    /// A board, in which ? takes any tile and tiles or blanks may repeat; or ordered (123456780, the
    /// default), snail (123804765), blank-first, rows or fringe
    #[arg(long, allow_negative_numbers = true)]
    goal: Option<String>,
    /// Read the goal from a file
    #[arg(long, value_name = "FILE", conflicts_with = "goal")]
    goal_file: Option<PathBuf>,
    /// Rows x columns, like 3x4, where neither written rows nor the goal give them
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// The number or letter that is the blank, like 8 for tiles that go from 0 to 7
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    blank: Option<String>,
}

impl TargetArgs {
    /// A puzzle for what needs no table.
    pub fn puzzle(&self, scoring: Scoring, out: &mut Output) -> Result<Puzzle> {
        self.apply_to(Puzzle::new(Tables::in_memory()).with_metric(scoring), out)
    }

    fn apply_to(&self, puzzle: Puzzle, out: &mut Output) -> Result<Puzzle> {
        let text = match &self.goal_file {
            Some(path) if path == "-" => {
                let message =
                    "--goal-file cannot be standard input, which is for boards; give --goal";
                return Err(Failure::Input(message.into()));
            }
            Some(path) => Some(read_whole(path)?),
            None => self.goal.clone(),
        };
        let puzzle = puzzle.with_blank(self.blank.clone());
        let puzzle = puzzle.with_goal_text(text.as_deref(), self.size).map_err(|cause| {
            let cause = messages::error(&cause);
            Failure::Input(match &self.goal_file {
                Some(path) => messages::goal_file(path, &cause),
                None => format!("--goal {}: {cause}", quote(text.as_deref().unwrap_or_default())),
            })
        })?;
        // A board would take a `?` for its blank, and a goal does not.
        if let Some(text) = text.as_ref().filter(|text| !text.contains('?')) {
            note_assumption(&puzzle, text, out)?;
        }
        // A combination that cannot be answered is refused before any board is read.
        if puzzle.size().is_some() {
            puzzle.scoring().check_fits(&puzzle.goal()).map_err(Error::Scoring)?;
        }
        out.terms.goal = puzzle.given_goal().map(|goal| goal.written_out(puzzle.goal().size()));
        out.terms.typed_goal.clone_from(&self.goal);
        out.terms.scoring = puzzle.scoring().clone();
        Ok(puzzle)
    }
}

/// Says what reading a board from an argument took for granted, if anything.
pub fn note_assumption(puzzle: &Puzzle, text: &str, out: &mut Output) -> Result {
    match Position::parse_with_assumption(text, puzzle.size(), puzzle.blank()) {
        Ok((_, Some(assumption))) => {
            out.note(format_args!("{}: {}", quote(text), messages::assumption(assumption)))
        }
        _ => Ok(()),
    }
}

#[derive(Args)]
pub struct MetricArgs {
    /// One move is one tile (stm, the default) or any tiles of a line together (mtm); or a move costs
    /// its tile's number (heavy)
    #[arg(long, value_parser = one_of::<Scoring>(&["stm", "mtm", "heavy"]))]
    metric: Option<Scoring>,
    /// What it costs to move each tile, from tile 1 on, like 3,1,4,1,5,9,2,6
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    costs: Option<Costs>,
}

impl MetricArgs {
    pub fn are_given(&self) -> bool {
        self.metric.is_some() || self.costs.is_some()
    }

    pub fn scoring(&self) -> Result<Scoring> {
        Ok(Scoring::of(self.metric.clone(), self.costs.clone()).map_err(Error::Scoring)?)
    }
}

#[derive(Args)]
pub struct SearchArgs {
    /// Where tables are [default: $SLIDEBASE_TABLES, or ./data and then your data directory]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Search each board this long at most, and then print the best so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl SearchArgs {
    pub fn puzzle(&self, out: &mut Output) -> Result<Puzzle> {
        let places = self.tables.as_ref().map_or_else(Places::from_env, Places::only);
        if let Some(directory) = places.absent_directory() {
            let name = messages::path(directory);
            out.note(format_args!("there is no directory {name}, so no table files are used"))?;
        }
        let budget = out.watched_budget().time(self.time_limit).threads(self.threads);
        Ok(Puzzle::new(Tables::looking_in(places)).with_budget(budget.cancel_on(interrupt::flag())))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(Budget::time_from_seconds);
    time.ok_or("give a number of seconds above 0, like 10 or 0.5")
}

#[derive(Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    pub metric: MetricArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl PuzzleArgs {
    pub fn puzzle(&self, out: &mut Output) -> Result<Puzzle> {
        let puzzle = self.search.puzzle(out)?.with_metric(self.metric.scoring()?);
        self.target.apply_to(puzzle, out)
    }
}

#[derive(Args)]
pub struct QuickArgs {
    /// Wait for no proof: settle for a short solution and a lower bound, on up to 10,000 cells
    #[arg(long)]
    pub quick: bool,
    /// Trade time for fewer moves, from 1 to 9 [default: 4, or all of any --time-limit]
    #[arg(long, value_name = "1..9", requires = "quick", value_parser = parse_effort)]
    pub effort: Option<Effort>,
}

fn parse_effort(text: &str) -> Result<Effort, Error> {
    text.parse().ok().and_then(Effort::new).ok_or(Error::Effort)
}

#[derive(Args)]
pub struct BoardsArgs {
    /// Like 283104765, 2 8 3 1 x 4 7 6 5 or '4 1 2/5 0 3' [default: boards on standard input]
    #[arg(allow_negative_numbers = true)]
    pub board: Vec<String>,
    /// Read boards from a file: lines, grids, a table or JSON; - is standard input
    #[arg(long, conflicts_with = "board")]
    pub file: Option<PathBuf>,
    /// Each board is followed by its goal
    #[arg(long)]
    pub pairs: bool,
    /// The table's column of boards: a name, or a number from 1
    #[arg(long, value_name = "NAME|N", conflicts_with = "board")]
    pub column: Option<String>,
    /// The first line is a heading, even if it looks like a board
    #[arg(long, conflicts_with = "board")]
    pub heading: bool,
}

impl BoardsArgs {
    pub fn are_on_standard_input(&self) -> bool {
        self.board.is_empty() && self.file.as_ref().is_none_or(|path| path == "-")
    }
}

#[derive(Args)]
pub struct JsonArgs {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl JsonArgs {
    pub fn format(&self) -> Format {
        if self.json { Format::Json } else { Format::Text }
    }
}

#[derive(Args)]
pub struct FormatArgs {
    #[command(flatten)]
    json: JsonArgs,
    /// Write each row of a table back, with the answer's columns added
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl FormatArgs {
    pub fn format(&self) -> Format {
        if self.csv { Format::Sheet } else { self.json.format() }
    }
}

#[derive(Args)]
pub struct NotationArgs {
    /// The blank's moves (luurr, the default), the tiles' moves (RD2L2) or the tiles to slide (8 5 2)
    #[arg(long, value_parser = one_of::<Notation>(&["blank", "tile", "numbers"]))]
    pub notation: Option<Notation>,
}

impl NotationArgs {
    pub fn notation(&self) -> Notation {
        self.notation.unwrap_or_default()
    }
}

/// Lists the names in the help and in completions.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>
        + Clone
        + Send
        + Sync
        + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}
