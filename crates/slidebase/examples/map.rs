//! Maps a table and solves a board towards the goal that the table was searched from.
//!
//! `cargo run --example map -- data/3x3-blank8.tbl 867254301`

use std::error::Error;
use std::process::ExitCode;

use slidebase::{Board, Table};

fn solve(path: &str, board: &str) -> Result<String, Box<dyn Error>> {
    // SAFETY: nothing changes a table in place; `slidebase build` replaces it by rename.
    #[expect(unsafe_code)]
    let table = unsafe { Table::map(path) }?;
    let goal = table.header().id.goal();
    let board = Board::parse(board, Some(goal.shape()))?;
    match table.solver(goal)?.solve(&board)? {
        Some(moves) => Ok(format!("{} {moves}", moves.len())),
        None => Ok("unsolvable".into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().collect();
    let answer = match &arguments[..] {
        [_, path, board] => solve(path, board),
        _ => Err("usage: map TABLE BOARD".into()),
    };
    match answer {
        Ok(answer) => println!("{answer}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
