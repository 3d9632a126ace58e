//! The commands, and the flags that several of them share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use slidebase::{Goal, Shape};
use slidebase_build::Store;
use slidebase_explore::Notation;

use crate::commands::{check, hint, judge, random, solve, tables};
use crate::failure::{Failure, Result};
use crate::input::refusal;

const EXAMPLES: &str = "\
Letters name the blank's move: u, d, l, r. Sizes are rows x columns, up to 12 cells.

Examples:
  slidebase solve 2 3 4 1 5 x 7 6 8         19 ullddrurdllurdruldr
  slidebase solve 283104765 --goal snail    4 uldr
  slidebase distance '4 1 2/5 0 3'          5
  slidebase solve --file boards.txt         a line per board
  slidebase random --distance 20            a board exactly 20 moves from the goal
  slidebase judge poj1077 < input           what that judge expects

Exit status: 0 answered, 1 moves rejected, 2 bad input, 3 table or I/O trouble.";

/// Shortest solutions to sliding puzzles, looked up in a table
#[derive(Parser)]
#[command(name = "slidebase", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Deferring builds the flags of the chosen command alone, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print a shortest solution: its length, then the blank's moves
    #[command(after_help = EXAMPLES)]
    Solve(solve::SolveArgs),
    /// Print the least number of moves
    Distance(solve::BoardsArgs),
    /// List the legal moves, best first, each with the distance after it
    Hint(hint::HintArgs),
    /// Replay an answer and compare it with the shortest
    Check(check::CheckArgs),
    /// Print distinct solvable boards, uniformly drawn
    Random(random::RandomArgs),
    /// Chart how many boards are at each distance
    Stats(PuzzleArgs),
    /// Read an online judge's input and print the output it expects
    Judge(judge::JudgeArgs),
    /// Search from the goal and save the tables
    Build(tables::BuildArgs),
    /// Prove that every entry of a table is right
    Verify(tables::VerifyArgs),
    /// Print a shell's completion script
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub target: TargetArgs,
    #[command(flatten)]
    pub tables: TablesArgs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct TargetArgs {
    /// A board, or one of: ordered (123456780, the default), snail (123804765), blank-first
    #[arg(long, allow_negative_numbers = true)]
    goal: Option<String>,
    /// Rows x columns, like 3x4, where neither written rows nor the goal give them
    #[arg(long, value_name = "RxC")]
    size: Option<Shape>,
}

impl TargetArgs {
    /// The goal if one was given, and the shape if either flag fixes it.
    pub fn parse(&self) -> Result<(Option<Goal>, Option<Shape>)> {
        let parse = |text: &String| {
            Goal::parse(text, self.size).map_err(|cause| Failure::Input(refusal::goal(text, cause)))
        };
        let goal = self.goal.as_ref().map(parse).transpose()?;
        Ok((goal, self.size.or(goal.and_then(Goal::shape))))
    }
}

#[derive(Args)]
pub struct TablesArgs {
    /// Where tables are [default: $SLIDEBASE_TABLES, or ./data and then your data directory]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
}

impl TablesArgs {
    pub fn store(&self) -> Store {
        self.tables.as_ref().map_or_else(Store::from_env, Store::new)
    }
}

#[derive(Args)]
pub struct NotationArgs {
    /// The blank's moves (luurr), the tiles' moves (RD2L2) or the tiles to slide (8 5 2)
    #[arg(long, default_value = "blank", value_parser = notation_parser())]
    pub notation: Notation,
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(["blank", "tile", "numbers"]).try_map(|name| name.parse::<Notation>())
}

pub fn completions(shell: Shell) -> String {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "slidebase", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
