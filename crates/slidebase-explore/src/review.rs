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
    let goal = oracle.goal();
    let (metric, _) = oracle.rules();
    let replay = answer.replay(&goal, metric);
    let length = replay.length;
    let Some(distance) = oracle.moves_left(&answer.board)? else {
        let outcome = match replay.illegal {
            Some(position) => Outcome::Illegal { position },
            None if answer.gives_up() => Outcome::Optimal,
            None => Outcome::Unsolvable,
        };
        return Ok(Review { outcome, length, distance: None, lost_ground: Vec::new() });
    };

    let arrives = replay.reaches(&goal);
    let mut board = answer.board.clone();
    let mut remaining = distance;
    let mut lost_ground = Vec::new();
    for (done, run) in metric.moves(&replay.steps).enumerate() {
        // From here on there is no move to spare, so none can have been wasted.
        if arrives && remaining as usize == length - done {
            break;
        }
        let _ = board.play(run);
        let before = remaining;
        remaining = oracle.moves_left_beside(&board, before)?;
        if remaining >= before {
            lost_ground.push(done + 1);
        }
    }
    let outcome = if let Some(position) = replay.illegal {
        Outcome::Illegal { position }
    } else if answer.gives_up() {
        Outcome::GaveUp { remaining }
    } else if !arrives {
        Outcome::OffGoal { remaining }
    } else if length > distance as usize {
        Outcome::TooLong { extra: length - distance as usize }
    } else {
        Outcome::Optimal
    };
    Ok(Review { outcome, length, distance: Some(distance), lost_ground })
}

struct MoveCount(usize);

impl fmt::Display for MoveCount {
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
            Outcome::Optimal => write!(f, "optimal: {}", MoveCount(length)),
            Outcome::TooLong { extra } => {
                write!(
                    f,
                    "{} too long: {length} where {} would do",
                    MoveCount(extra),
                    length - extra
                )
            }
            Outcome::Illegal { position } => write!(f, "illegal: move {position} cannot be made"),
            Outcome::OffGoal { remaining } => {
                write!(f, "off the goal: it ends {} away", MoveCount(remaining as usize))
            }
            Outcome::Unsolvable => write!(f, "unsolvable: no moves reach the goal"),
            Outcome::GaveUp { remaining } => {
                write!(
                    f,
                    "wrong: the board can be solved, in {}, and is not unsolvable",
                    MoveCount(remaining as usize)
                )
            }
        }?;
        let Some((first, rest)) = self.lost_ground.split_first() else { return Ok(()) };
        write!(f, "; lost ground at move{} {first}", if rest.is_empty() { "" } else { "s" })?;
        for position in rest {
            write!(f, ", {position}")?;
        }
        Ok(())
    }
}
