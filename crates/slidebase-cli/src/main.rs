//! The `slidebase` command.

mod boards;
mod commands;
mod failure;
mod flags;
mod input;
mod interrupt;
mod limits;
mod measured;
mod messages;
mod moves;
mod output;
mod pictures;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use commands::{
    apply, audit, bound, check, distance, hint, judge, nodes, random, solvable, solve, stats,
    tables,
};
use failure::Result;
use output::Output;

const EXAMPLES: &str = "\
Letters name the blank's move: u, d, l, r. Sizes are rows x columns.
`unfinished 148..192 lulu...` is a solution of 192 moves, where none has fewer than 148.

Examples:
  slidebase solve 2 3 4 1 5 x 7 6 8         19 ullddrurdllurdruldr
  slidebase solve 283104765 --goal snail    4 uldr
  slidebase distance 123456789ABCDE0F       1
  slidebase solve --file boards.txt         a line per board
  slidebase solve --quick --file large.txt  short solutions, with no wait for a proof
  slidebase random --distance 20            a board exactly 20 moves from the goal
  slidebase nodes 724506831                 how many boards A* and the other searches expand
  slidebase audit -- python3 heuristic.py   whether that heuristic is admissible
  slidebase judge poj1077 < input           what that judge expects

Exit status: 0 answered, 1 rejected, 2 bad input, 3 table or I/O trouble, 4 unfinished.";

/// Solutions to sliding puzzles: the shortest, or short ones with a proven bound
#[derive(Parser)]
#[command(name = "slidebase", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Deferring builds the flags of the chosen command alone, which saves a tenth of one query.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print a solution's length and the blank's moves: the shortest, or else `unfinished` and a short one
    #[command(after_help = EXAMPLES)]
    Solve(solve::SolveArgs),
    /// Print the least number of moves
    Distance(distance::DistanceArgs),
    /// Print at once a number of moves that no solution is below
    Bound(bound::BoundArgs),
    /// Say whether a board of any size can be solved
    Solvable(solvable::SolvableArgs),
    /// List the legal moves, best first, each with the distance after it
    Hint(hint::HintArgs),
    /// Replay an answer and compare it with the shortest
    Check(check::CheckArgs),
    /// Print the board after some moves
    Apply(apply::ApplyArgs),
    /// Print random solvable boards
    Random(random::RandomArgs),
    /// Chart how many boards are at each distance
    Stats(stats::StatsArgs),
    /// Run the textbook searches, such as A*, and count the boards that they expand
    Nodes(nodes::NodesArgs),
    /// Find out whether a program's heuristic is admissible and consistent, and how good it is
    Audit(audit::AuditArgs),
    /// Answer an online judge's input, write such input, or check a program's output
    Judge(judge::JudgeArgs),
    /// Search from the goal and save the tables
    Build(tables::BuildArgs),
    /// Prove that every entry of a table is right
    Verify(tables::VerifyArgs),
    /// Print a shell's completion script
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    limits::survive_file_size_limit();
    let mut out = Output::new();
    let result = run(Cli::parse().command, &mut out);
    out.finish(result)
}

fn run(command: Command, out: &mut Output) -> Result {
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Distance(args) => distance::run(&args, out),
        Command::Bound(args) => bound::run(&args, out),
        Command::Solvable(args) => solvable::run(&args, out),
        Command::Hint(args) => hint::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Apply(args) => apply::run(&args, out),
        Command::Random(args) => random::run(&args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Nodes(args) => nodes::run(&args, out),
        Command::Audit(args) => audit::run(&args, out),
        Command::Judge(args) => judge::run(&args, out),
        Command::Build(args) => tables::build(&args, out),
        Command::Verify(args) => tables::verify(&args, out),
        Command::Completions { shell } => out.write(|script| {
            clap_complete::generate(shell, &mut Cli::command(), "slidebase", script);
        }),
    }
}
