//! The `slidebase` command.

mod args;
mod commands;
mod failure;
mod input;
mod output;
mod puzzle;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::Result;
use output::Output;

fn main() -> ExitCode {
    let mut out = Output::new();
    let result = run(Cli::parse().command, &mut out);
    out.finish(result)
}

fn run(command: Command, out: &mut Output) -> Result {
    match command {
        Command::Solve(args) => commands::solve::solve(&args, out),
        Command::Distance(args) => commands::solve::distance(&args, out),
        Command::Hint(args) => commands::hint::run(&args, out),
        Command::Check(args) => commands::check::run(&args, out),
        Command::Random(args) => commands::random::run(&args, out),
        Command::Stats(args) => commands::stats::run(&args, out),
        Command::Judge(args) => commands::judge::run(&args, out),
        Command::Build(args) => commands::tables::build(&args, out),
        Command::Verify(args) => commands::tables::verify(&args, out),
        Command::Completions { shell } => out.text(&args::completions(shell)),
    }
}
