//! Comparing somebody's answer with the best.

use std::fmt;

use crate::{Answer, Oracle};

/// How an answer fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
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
        remaining: u32,
    },
    /// It gives moves for a board that cannot reach the goal.
    Unsolvable,
    /// It says that there is no solution, and there is one.
    GaveUp {
        /// The moves needed.
        remaining: u32,
    },
}

impl Outcome {
    /// The verdict in JSON and in sheets. To give up is to end `off-goal`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::TooLong { .. } => "too-long",
            Self::Illegal { .. } => "illegal",
            Self::OffGoal { .. } | Self::GaveUp { .. } => "off-goal",
            Self::Unsolvable => "unsolvable",
        }
    }

    /// The number that goes with the verdict, and its name.
    pub const fn detail(self) -> Option<(&'static str, usize)> {
        match self {
            Self::TooLong { extra } => Some(("extra", extra)),
            Self::Illegal { position } => Some(("position", position)),
            Self::OffGoal { remaining } | Self::GaveUp { remaining } => {
                Some(("remaining", remaining as usize))
            }
            Self::Optimal | Self::Unsolvable => None,
        }
    }

    /// Whether the answer is right, if not the shortest.
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Optimal | Self::TooLong { .. })
    }
}

/// An outcome with its evidence. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How the answer fared.
    pub outcome: Outcome,
    /// The number of moves in the answer.
    pub length: usize,
    /// The fewest moves that solve the board, or `None` if it is unsolvable.
    pub distance: Option<u32>,
    /// The places, from 1, of the moves that led no nearer to the goal.
    pub lost_ground: Vec<usize>,
}

/// Replays an answer and compares it with the best.
pub fn review<O: Oracle>(oracle: &O, answer: &Answer) -> Result<Review, O::Error> {
    let (goal, (metric, _)) = (oracle.goal(), oracle.rules());
    let (replay, distance) = (answer.replay(&goal, metric), oracle.moves_left(&answer.board)?);
    let (mut board, mut remaining, mut lost_ground) = (answer.board.clone(), distance, Vec::new());
    let arrives = replay.reaches(&goal);
    for (done, run) in metric.moves(&replay.steps).enumerate() {
        let Some(before) = remaining else { break };
        // From here on there is no move to spare, so none can have been wasted.
        if arrives && before as usize == replay.length - done {
            remaining = Some(0);
            break;
        }
        let _ = board.play(run);
        remaining = Some(oracle.moves_left_beside(&board, before)?);
        lost_ground.extend((remaining >= Some(before)).then_some(done + 1));
    }
    let outcome = match (replay.illegal, remaining) {
        (Some(position), _) => Outcome::Illegal { position },
        (_, None) if answer.gives_up() => Outcome::Optimal,
        (_, None) => Outcome::Unsolvable,
        (_, Some(remaining)) if answer.gives_up() => Outcome::GaveUp { remaining },
        (_, Some(0)) => match replay.length.saturating_sub(distance.unwrap_or(0) as usize) {
            0 => Outcome::Optimal,
            extra => Outcome::TooLong { extra },
        },
        (_, Some(remaining)) => Outcome::OffGoal { remaining },
    };
    Ok(Review { outcome, length: replay.length, distance, lost_ground })
}

struct Moves(usize);

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        f.write_str(if self.0 == 1 { " move" } else { " moves" })
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.length;
        match self.outcome {
            Outcome::Optimal if self.distance.is_none() => write!(f, "right: there is no solution"),
            Outcome::Optimal => write!(f, "optimal: {}", Moves(length)),
            Outcome::TooLong { extra } => {
                write!(f, "{} too long: {length} where {} would do", Moves(extra), length - extra)
            }
            Outcome::Illegal { position } => write!(f, "illegal: move {position} cannot be made"),
            Outcome::OffGoal { remaining } => {
                write!(f, "off the goal: it ends {} away", Moves(remaining as usize))
            }
            Outcome::Unsolvable => write!(f, "unsolvable: no moves reach the goal"),
            Outcome::GaveUp { remaining } => {
                write!(
                    f,
                    "wrong: the board can be solved, in {}, and is not unsolvable",
                    Moves(remaining as usize)
                )
            }
        }?;
        let Some((first, rest)) = self.lost_ground.split_first() else { return Ok(()) };
        write!(f, "; lost ground at move{} {first}", if rest.is_empty() { "" } else { "s" })?;
        rest.iter().try_for_each(|position| write!(f, ", {position}"))
    }
}
