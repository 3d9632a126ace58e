use slidebase_board::{Answer, Metric, Notation, Position};

/// How an answer fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It is a shortest solution, or rightly says that there is none.
    Optimal,
    /// It reaches the goal, and no shorter way is known. Whether there is one is not proved.
    Solved,
    /// It reaches the goal, but not by a shortest way.
    TooLong {
        /// The moves beyond the [best](Review::best).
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
    /// Like [`OffGoal`](Self::OffGoal), where the distance from its end is not proved.
    FarOffGoal {
        /// No fewer moves are still needed.
        at_least: u32,
    },
    /// Like [`GaveUp`](Self::GaveUp), where the board's distance is not proved.
    GaveUpFarOff {
        /// No fewer moves are needed.
        at_least: u32,
    },
}

impl Outcome {
    /// The verdict in JSON and in sheets. To give up is to end `off-goal`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::TooLong { .. } => "too-long",
            Self::Illegal { .. } => "illegal",
            Self::OffGoal { .. }
            | Self::GaveUp { .. }
            | Self::FarOffGoal { .. }
            | Self::GaveUpFarOff { .. } => "off-goal",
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
            Self::FarOffGoal { at_least } | Self::GaveUpFarOff { at_least } => {
                Some(("remaining_at_least", at_least as usize))
            }
            Self::Optimal | Self::Solved | Self::Unsolvable => None,
        }
    }

    /// Whether the answer is right, if not the shortest.
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::TooLong { .. })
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
    /// The fewest moves that solve the board, or `None` if it is unsolvable or they are not proved.
    pub distance: Option<u32>,
    /// No solution is shorter than this. `None` if the board is unsolvable.
    pub lower_bound: Option<u32>,
    /// The length of the solution that the answer was compared with, if there was one.
    pub best: Option<u32>,
    /// The places, from 1, of the moves that led no nearer to the goal. That takes every distance
    /// along the way, so it is empty where those are out of reach.
    pub lost_ground: Vec<usize>,
    /// If the answer is wrong, another notation in which it would be right.
    pub passes_in: Option<Notation>,
}

impl Review {
    /// Of a board whose distance is known, or which is unsolvable.
    fn exact(
        outcome: Outcome,
        length: usize,
        distance: Option<u32>,
        lost_ground: Vec<usize>,
    ) -> Self {
        Self {
            outcome,
            length,
            distance,
            lower_bound: distance,
            best: distance,
            lost_ground,
            passes_in: None,
        }
    }

    /// Of a wrong answer to a solvable board, of which only a lower bound is known.
    pub fn of_wrong_answer(outcome: Outcome, length: usize, lower_bound: u32) -> Self {
        Self { lower_bound: Some(lower_bound), ..Self::exact(outcome, length, None, Vec::new()) }
    }

    /// Of an answer that reaches the goal, given a lower bound and perhaps another solution's length.
    pub fn of_solution(length: usize, lower_bound: u32, best: Option<u32>) -> Self {
        let shortest_known = best.map_or(length, |best| length.min(best as usize));
        let is_proved = shortest_known == lower_bound as usize;
        let outcome = match length - shortest_known {
            0 if is_proved => Outcome::Optimal,
            0 => Outcome::Solved,
            extra => Outcome::TooLong { extra },
        };
        let distance = is_proved.then_some(lower_bound);
        Self {
            lower_bound: Some(lower_bound),
            best,
            ..Self::exact(outcome, length, distance, Vec::new())
        }
    }

    /// Whether the board can reach the goal.
    pub fn is_solvable(&self) -> bool {
        self.lower_bound.is_some()
    }
}

/// Replays an answer to a board at `distance`, which is `None` if the board is unsolvable.
///
/// `distance_beside` gives that of each board along the way, given that of the one before.
pub fn review<E>(
    answer: &Answer,
    goal: &Position,
    metric: Metric,
    distance: Option<u32>,
    distance_beside: impl Fn(&Position, u32) -> Result<u32, E>,
) -> Result<Review, E> {
    let replay = answer.replay(goal, metric);
    let length = replay.length;
    let Some(distance) = distance else {
        let outcome = match replay.illegal {
            Some(position) => Outcome::Illegal { position },
            None if answer.gives_up() => Outcome::Optimal,
            None => Outcome::Unsolvable,
        };
        return Ok(Review::exact(outcome, length, None, Vec::new()));
    };

    let arrives = replay.reaches(goal);
    let mut board = answer.board().clone();
    let mut remaining = distance;
    let mut lost_ground = Vec::new();
    for (done, run) in metric.moves(&replay.steps).enumerate() {
        // From here on there is no move to spare, so none can have been wasted.
        if arrives && remaining as usize == length - done {
            break;
        }
        let _ = board.play(run);
        let before = remaining;
        remaining = distance_beside(&board, before)?;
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
    Ok(Review::exact(outcome, length, Some(distance), lost_ground))
}
