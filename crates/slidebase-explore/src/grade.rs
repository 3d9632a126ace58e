//! Replaying somebody's answer.

use std::fmt;

use slidebase::{Board, LookupError, Solver};

use crate::notation::Written;
use crate::{Notation, NotationError};

/// A board and the moves that somebody gave for it.
#[derive(Clone, Debug)]
pub struct Answer {
    board: Board,
    /// `None` claims that the board is unsolvable.
    moves: Option<Vec<Written>>,
}

impl Answer {
    /// Reads moves in `notation`, or the word `unsolvable`.
    pub fn read(board: Board, text: &str, notation: Notation) -> Result<Self, NotationError> {
        let gives_up = text.trim_matches(|c: char| !c.is_alphanumeric());
        let gives_up = gives_up.eq_ignore_ascii_case("unsolvable");
        let moves = (!gives_up).then(|| notation.read(text, board.shape().cells())).transpose()?;
        Ok(Self { board, moves })
    }
}

/// How an answer fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is a shortest solution, or rightly says that there is none.
    Optimal,
    /// It reaches the goal, but not by a shortest way.
    TooLong {
        /// The moves beyond the fewest.
        extra: usize,
    },
    /// One of its moves cannot be made.
    Illegal {
        /// That move's place in the answer, from 1.
        position: usize,
    },
    /// It ends short of a goal that can be reached.
    OffGoal {
        /// The moves still needed.
        remaining: u8,
    },
    /// It gives moves for a board that cannot reach the goal.
    Unsolvable,
}

/// A verdict with its evidence. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How the answer fared.
    pub verdict: Verdict,
    /// The number of moves in the answer.
    pub length: usize,
    /// The fewest moves that solve the board, or `None` if it is unsolvable.
    pub distance: Option<u8>,
    /// The places, from 1, of the moves that led away from the goal. Each costs two moves.
    pub lost_ground: Vec<usize>,
}

/// Replays an answer and compares it with the best.
pub fn grade(solver: &Solver, answer: &Answer) -> Result<Grade, LookupError> {
    let (mut board, moves) = (answer.board, answer.moves.as_deref().unwrap_or_default());
    let distance = solver.distance(&board)?;
    let (mut remaining, mut lost_ground, mut illegal) = (distance, Vec::new(), None);
    for (written, position) in moves.iter().zip(1..) {
        let Some(next) = written.play(board) else {
            illegal = Some(position);
            break;
        };
        let before = std::mem::replace(&mut remaining, solver.distance(&next)?);
        lost_ground.extend((remaining > before).then_some(position));
        board = next;
    }
    let verdict = match (illegal, remaining) {
        (Some(position), _) => Verdict::Illegal { position },
        (_, None) if answer.moves.is_none() => Verdict::Optimal,
        (_, None) => Verdict::Unsolvable,
        (_, Some(0)) if lost_ground.is_empty() && answer.moves.is_some() => Verdict::Optimal,
        (_, Some(0)) if answer.moves.is_some() => Verdict::TooLong { extra: 2 * lost_ground.len() },
        (_, Some(remaining)) => Verdict::OffGoal { remaining },
    };
    Ok(Grade { verdict, length: moves.len(), distance, lost_ground })
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |count: usize| format!("{count} move{}", if count == 1 { "" } else { "s" });
        let length = self.length;
        match self.verdict {
            Verdict::Optimal if self.distance.is_none() => write!(f, "right: there is no solution"),
            Verdict::Optimal => write!(f, "optimal: {}", moves(length)),
            Verdict::TooLong { extra } => {
                write!(f, "{extra} moves too long: {length} where {} would do", length - extra)
            }
            Verdict::Illegal { position } => write!(f, "illegal: move {position} cannot be made"),
            Verdict::OffGoal { remaining } => {
                write!(f, "off the goal: it ends {} away", moves(remaining.into()))
            }
            Verdict::Unsolvable => write!(f, "unsolvable: no moves reach the goal"),
        }?;
        let Some((first, rest)) = self.lost_ground.split_first() else { return Ok(()) };
        write!(f, "; lost ground at move{} {first}", if rest.is_empty() { "" } else { "s" })?;
        rest.iter().try_for_each(|position| write!(f, ", {position}"))
    }
}
