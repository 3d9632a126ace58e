//! Checking a contestant's output, as the judge would.

use slidebase_puzzle::{Error, Notation, Puzzle};

use super::expected::{Case, Expected};
use super::formats::{Judge, Reply};
use super::scanner::Lines;
use crate::failure::Result;
use crate::output::Output;
use crate::words::echo;

/// The number of cases if all are right, and otherwise what is wrong with the first that is not.
pub fn verdict(
    judge: Judge,
    puzzle: &Puzzle,
    expected: &mut Expected,
    theirs: &mut Lines,
    out: &mut Output,
) -> Result<Result<usize, String>> {
    let mut cases = 0;
    while let Some(case) = expected.next(out)? {
        cases = case.number;
        let mut lines = case.output.split('\n').map(str::trim).peekable();
        while let Some(right) = lines.next() {
            let fault = match theirs.next(out)?.as_deref().map(str::trim) {
                // Empty lines at the very end are not missed.
                found if found.unwrap_or_default() == right => continue,
                None => Some("the output ends before it".into()),
                Some(found) if lines.peek().is_none() && case.solution.is_some() => {
                    fault(judge, puzzle, &case, found, right)
                }
                Some(found) => Some(differs(found, right)),
            };
            if let Some(fault) = fault {
                let board = if case.board.size().cells() <= 25 {
                    format!(" ({})", case.board)
                } else {
                    String::new()
                };
                return Ok(Err(format!("wrong answer: case {cases}{board}: {fault}")));
            }
        }
    }
    while let Some(line) = theirs.next(out)? {
        if !line.trim().is_empty() {
            return Ok(Err(format!(
                "wrong answer: {} comes after the last case, case {cases}",
                echo(&line)
            )));
        }
    }
    Ok(Ok(cases))
}

/// What is wrong with a reply that is not ours, for a board that can be solved.
fn fault(judge: Judge, puzzle: &Puzzle, case: &Case, found: &str, right: &str) -> Option<String> {
    let Reply::AnyMoves { capitals, most } = judge.reply else {
        return Some(differs(found, right));
    };
    let letters = if capitals { "UDLR" } else { "udlr" };
    if found == judge.unsolvable {
        return Some(format!("the board can be solved, by {}", echo(right)));
    }
    if let Some(odd) = found.chars().find(|&c| !letters.contains(c)) {
        return Some(format!("{odd:?} is none of the letters {letters}"));
    }
    match puzzle.apply(&case.board, found, Notation::Blank) {
        Err(Error::Illegal { position }) => {
            Some(format!("move {position} takes the blank off the board"))
        }
        Err(cause) => Some(cause.to_string()),
        Ok((end, _)) if end != puzzle.goal_at(end.size()) => {
            Some(format!("the moves end at {end}, not at the goal"))
        }
        Ok(_) if found.len() > most.max(right.len()) => {
            Some(format!("{} moves is over the limit of {most}", found.len()))
        }
        Ok(_) => None,
    }
}

fn differs(found: &str, right: &str) -> String {
    let shown = |line: &str| if line.is_empty() { "an empty line".into() } else { echo(line) };
    format!("expected {}, and found {}", shown(right), shown(found))
}
