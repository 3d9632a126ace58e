//! Checking a contestant's output, as the judge would.

use std::fmt;

use slidebase_puzzle::{Move, Puzzle};
use slidebase_read::quote;

use crate::expected::{Case, Expected};
use crate::formats::Reply;
use crate::{Judge, JudgeError};

/// A larger board would swamp the message.
const MOST_CELLS_SHOWN: usize = 25;

/// What a judge says of a program's output. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Every case is right.
    Accepted {
        /// How many there are.
        cases: usize,
    },
    /// The first thing that is wrong, in words.
    WrongAnswer(String),
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { cases: 1 } => write!(f, "accepted: 1 case"),
            Self::Accepted { cases } => write!(f, "accepted: {cases} cases"),
            Self::WrongAnswer(mistake) => write!(f, "wrong answer: {mistake}"),
        }
    }
}

impl Judge {
    /// Rules on the lines of a program's `output` for the lines of `input`. Where the judge takes
    /// any solution, so does this.
    pub fn check<E: From<JudgeError>>(
        &self,
        puzzle: &Puzzle,
        input: impl IntoIterator<Item = Result<String, E>>,
        output: impl IntoIterator<Item = Result<String, E>>,
    ) -> Result<Ruling, E> {
        let puzzle = self.puzzle(puzzle);
        let mut expected = Expected::new(self, &puzzle, input.into_iter())?;
        let mut output = output.into_iter();
        let mut cases = 0;
        while let Some(case) = expected.next_case()? {
            cases = case.number;
            if let Some(mistake) = self.mistake_in_case(&case, &mut output)? {
                return Ok(Ruling::WrongAnswer(format!("{}: {mistake}", describe(&case))));
            }
        }
        for line in output {
            let line = line?;
            if !line.trim().is_empty() {
                let mistake = format!("{} comes after the last case, case {cases}", quote(&line));
                return Ok(Ruling::WrongAnswer(mistake));
            }
        }
        Ok(Ruling::Accepted { cases })
    }

    fn mistake_in_case<E>(
        &self,
        case: &Case,
        output: &mut impl Iterator<Item = Result<String, E>>,
    ) -> Result<Option<String>, E> {
        let mut right_lines = case.output.lines().map(str::trim).peekable();
        while let Some(right) = right_lines.next() {
            let Some(line) = output.next().transpose()? else {
                // Empty lines at the very end are not missed.
                if right.is_empty() {
                    continue;
                }
                return Ok(Some("the output ends before it".into()));
            };
            let found = line.trim();
            if found == right {
                continue;
            }
            let is_solution = case.is_solvable && right_lines.peek().is_none();
            return Ok(match self.reply {
                Reply::AnyMoves { .. } if is_solution && found == self.unsolvable => {
                    Some(format!("the board can be solved, by {}", quote(right)))
                }
                Reply::AnyMoves { capitals, most } if is_solution => {
                    // A limit cannot hold against a board that has no shorter solution.
                    let is_too_long = |&most: &usize| found.len() > most.max(right.len());
                    let over_limit =
                        |most| format!("{} moves is over the limit of {most}", found.len());
                    mistake_in_moves(case, found, capitals)
                        .or(most.filter(is_too_long).map(over_limit))
                }
                _ => Some(format!("expected {}, and found {}", shown(right), shown(found))),
            });
        }
        Ok(None)
    }
}

fn mistake_in_moves(case: &Case, found: &str, capitals: bool) -> Option<String> {
    let letters = if capitals { "UDLR" } else { "udlr" };
    let mut steps = Vec::new();
    for letter in found.chars() {
        match letters.find(letter) {
            Some(code) => steps.push(Move::ALL[code]),
            None => return Some(format!("{letter:?} is none of the letters {letters}")),
        }
    }
    let mut board = case.board.clone();
    if let Err(index) = board.play(&steps) {
        return Some(format!("move {} takes the blank off the board", index + 1));
    }
    (board != case.goal).then(|| format!("the moves end at {board}, not at the goal"))
}

fn describe(Case { number, board, .. }: &Case) -> String {
    if board.size().cells() <= MOST_CELLS_SHOWN {
        format!("case {number} ({board})")
    } else {
        format!("case {number}")
    }
}

fn shown(line: &str) -> String {
    if line.is_empty() { "an empty line".into() } else { quote(line) }
}
