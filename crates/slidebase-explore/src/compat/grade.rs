//! A [`Review`] in the narrow numbers of a full table.

use std::fmt;

use slidebase::{LookupError, Solver};

use crate::{Answer, Outcome, Review, review};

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
    /// The places, from 1, of the moves that led no nearer to the goal.
    pub lost_ground: Vec<usize>,
    outcome: Outcome,
}

/// Replays an answer and compares it with the best.
pub fn grade(solver: &Solver, answer: &Answer) -> Result<Grade, LookupError> {
    let Review { outcome, length, distance, lost_ground, .. } = review(solver, answer)?;
    let verdict = match outcome {
        Outcome::Optimal => Verdict::Optimal,
        Outcome::TooLong { extra } => Verdict::TooLong { extra },
        Outcome::Illegal { position } => Verdict::Illegal { position },
        Outcome::OffGoal { remaining } | Outcome::GaveUp { remaining } => {
            Verdict::OffGoal { remaining: remaining as u8 }
        }
        Outcome::Unsolvable => Verdict::Unsolvable,
        Outcome::Solved | Outcome::FarOffGoal { .. } | Outcome::GaveUpFarOff { .. } => {
            unreachable!("a table knows every distance")
        }
    };
    let distance = distance.map(|moves| moves as u8);
    Ok(Grade { verdict, length, distance, lost_ground, outcome })
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { outcome, length, lost_ground, .. } = self.clone();
        Review::exact(outcome, length, self.distance.map(u32::from), lost_ground).fmt(f)
    }
}
