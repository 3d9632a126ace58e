use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use slidebase::{Board, BoardError, Outline, Shape};
use slidebase_explore::{Answer, Grade, Notation, NotationError, Verdict, grade};

use crate::args::{NotationArgs, PuzzleArgs};
use crate::failure::{Failure, Result, Status};
use crate::input::Lines;
use crate::input::refusal::{Refusal, echo};
use crate::output::{Output, Record};
use crate::puzzle::Puzzle;

/// A board ends within this many words and separators, however long the moves after it are.
const MOST_PLACES_TO_SPLIT: usize = 128;

#[derive(Args)]
pub struct CheckArgs {
    /// The board [default: lines on standard input, as with --file]
    #[arg(requires = "moves", allow_negative_numbers = true)]
    board: Vec<String>,
    /// The answer to replay, or the word unsolvable
    #[arg(long, requires = "board")]
    moves: Option<String>,
    /// Grade a board and then its moves on each line
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    /// Reject an answer that is longer than the shortest
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Fields<'a> {
    verdict: &'static str,
    length: usize,
    lost_ground: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<u8>,
}

pub fn run(args: &CheckArgs, out: &mut Output) -> Result {
    let (store, notation) = (args.puzzle.tables.store(), args.notation.notation);
    let mut puzzle = Puzzle::new(&store, &args.puzzle.target)?;
    if let Some(moves) = &args.moves {
        let board = puzzle.argument(&args.board, out)?;
        let answer = Answer::read(board, moves, notation).map_err(|cause| {
            Failure::Input(format!("--moves {}: {}", echo(moves), explain(cause)))
        })?;
        return report(args, &mut puzzle, board, &answer, out);
    }
    let mut lines = Lines::open(args.file.as_deref())?;
    // As in any batch, each paragraph above the first board may start with a heading.
    let (mut above_boards, mut after_gap) = (true, true);
    while let Some((number, line)) = lines.next(out)? {
        let text = line.split('#').next().unwrap_or(line);
        if let Some(refusal) = Refusal::spreadsheet_error(number, line) {
            out.refuse(&refusal, args.puzzle.json)?;
            continue;
        }
        if Outline::of(text).cells == 0 {
            after_gap = true;
            continue;
        }
        above_boards = above_boards && std::mem::take(&mut after_gap) && is_heading(text);
        if above_boards {
            out.note(format_args!("line {number} is taken as a heading"))?;
            continue;
        }
        let entry = match split(text, puzzle.shape, notation) {
            Ok((board, moves)) => Answer::read(board, moves, notation)
                .map(|answer| (board, answer))
                .map_err(|cause| Refusal::new(number, text, explain(cause))),
            Err(cause) => Err(Refusal::board(number, text, cause)),
        };
        match entry {
            Ok((board, answer)) => report(args, &mut puzzle, board, &answer, out)?,
            Err(refusal) => out.refuse(&refusal, args.puzzle.json)?,
        }
    }
    Ok(())
}

/// Moves are letters too, so a heading is told by having too few digits for a board.
fn is_heading(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && !line.starts_with(char::is_numeric)
        && Outline::of(line).tiles.count_ones() < 4
}

/// Splits a line into its board and its moves.
fn split(
    line: &str,
    shape: Option<Shape>,
    notation: Notation,
) -> Result<(Board, &str), BoardError> {
    let is_separator = |c: char| !c.is_alphanumeric();
    let ends = line.match_indices(is_separator).map(|(at, separator)| at + separator.len());
    let mut ends = ends.take(MOST_PLACES_TO_SPLIT).chain([line.len()]);
    let cut = |end| {
        let (board, moves) = line.split_at(end);
        Ok((Board::parse(board.trim_end_matches([':', ' ']), shape)?, moves))
    };
    if notation == Notation::Numbers {
        // One more number would repeat a tile, so the longest start that is a board is the board.
        return ends.filter_map(|end| cut(end).ok()).last().map_or_else(|| cut(line.len()), Ok);
    }
    let starts_moves = |&end: &usize| match line[end..].chars().next() {
        Some('u' | 'd' | 'l' | 'r' | 'U' | 'D' | 'L' | 'R') => true,
        // These start a blank. Any other word after a whole board was meant as moves.
        Some('x' | 'X' | 'n' | 'N') | None => false,
        Some(other) => other.is_alphabetic() && cut(end).is_ok(),
    };
    cut(ends.find(starts_moves).unwrap_or(line.len()))
}

fn explain(cause: NotationError) -> String {
    match cause {
        NotationError::Unexpected { .. } => format!("{cause}; --notation picks another"),
        _ => cause.to_string(),
    }
}

fn report(
    args: &CheckArgs,
    puzzle: &mut Puzzle,
    board: Board,
    answer: &Answer,
    out: &mut Output,
) -> Result {
    let grade = puzzle.ask(board.shape(), |solver| grade(solver, answer))?;
    match grade.verdict {
        Verdict::Optimal => {}
        Verdict::TooLong { .. } if !args.optimal => {}
        _ => out.raise(Status::Rejected),
    }
    if args.puzzle.json {
        out.json(&Record::new(board, grade.distance, fields(&grade)))
    } else {
        out.line(grade)
    }
}

fn fields(grade: &Grade) -> Fields<'_> {
    let named = |verdict| Fields {
        verdict,
        length: grade.length,
        lost_ground: &grade.lost_ground,
        extra: None,
        position: None,
        remaining: None,
    };
    match grade.verdict {
        Verdict::Optimal => named("optimal"),
        Verdict::TooLong { extra } => Fields { extra: Some(extra), ..named("too-long") },
        Verdict::Illegal { position } => Fields { position: Some(position), ..named("illegal") },
        Verdict::OffGoal { remaining } => {
            Fields { remaining: Some(remaining), ..named("off-goal") }
        }
        Verdict::Unsolvable => named("unsolvable"),
    }
}
