use slidebase_board::{Answer, Goal, Notation, Position, Scoring};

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
        extra: u64,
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
    pub const fn detail(self) -> Option<(&'static str, u64)> {
        match self {
            Self::TooLong { extra } => Some(("extra", extra)),
            Self::Illegal { position } => Some(("position", position as u64)),
            Self::OffGoal { remaining } | Self::GaveUp { remaining } => {
                Some(("remaining", remaining as u64))
            }
            Self::FarOffGoal { at_least } | Self::GaveUpFarOff { at_least } => {
                Some(("remaining_at_least", at_least as u64))
            }
            Self::Optimal | Self::Solved | Self::Unsolvable => None,
        }
    }

    /// Whether the answer is right, if not the shortest.
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::TooLong { .. })
    }
}

/// An outcome with its evidence. It displays as one line. With costs, each number of moves is a cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How the answer fared.
    pub outcome: Outcome,
    /// The number of moves in the answer.
    pub length: u64,
    /// The fewest moves that solve the board, or `None` if it is unsolvable or they are not proved.
    pub distance: Option<u32>,
    /// No solution is shorter than this. `None` if the board is unsolvable.
    pub lower_bound: Option<u32>,
    /// The length of the solution that the answer was compared with, if there was one.
    pub best: Option<u64>,
    /// The places, from 1, of the moves that started no shortest solution. That takes every
    /// distance along the way, so it is empty where those are out of reach.
    pub lost_ground: Vec<usize>,
    /// If the answer is wrong, another notation in which it would be right.
    pub passes_in: Option<Notation>,
    pub(super) has_costs: bool,
}

impl Review {
    /// Of a board whose distance is known, or which is unsolvable.
    fn exact(outcome: Outcome, length: u64, distance: Option<u32>, scoring: &Scoring) -> Self {
        Self {
            outcome,
            length,
            distance,
            lower_bound: distance,
            best: distance.map(u64::from),
            lost_ground: Vec::new(),
            passes_in: None,
            has_costs: scoring.has_costs(),
        }
    }

    /// Of a wrong answer to a solvable board, of which only a lower bound is known.
    pub fn of_wrong_answer(
        outcome: Outcome,
        length: u64,
        lower_bound: u32,
        scoring: &Scoring,
    ) -> Self {
        Self { lower_bound: Some(lower_bound), ..Self::exact(outcome, length, None, scoring) }
    }

    /// Of an answer that reaches the goal, given a lower bound and perhaps another solution's length.
    pub fn of_solution(
        length: u64,
        lower_bound: u32,
        best: Option<u64>,
        scoring: &Scoring,
    ) -> Self {
        let shortest_known = best.map_or(length, |best| length.min(best));
        let is_proved = shortest_known == u64::from(lower_bound);
        let outcome = match length - shortest_known {
            0 if is_proved => Outcome::Optimal,
            0 => Outcome::Solved,
            extra => Outcome::TooLong { extra },
        };
        let distance = is_proved.then_some(lower_bound);
        Self {
            lower_bound: Some(lower_bound),
            best,
            ..Self::exact(outcome, length, distance, scoring)
        }
    }

    /// Whether the board can reach the goal.
    pub fn is_solvable(&self) -> bool {
        self.lower_bound.is_some()
    }
}

/// Replays an answer to a board at `distance`, which is `None` if the board is unsolvable.
///
/// `distance_beside` gives that of each board along the way, given that of the one before and the cost
/// of the move between them.
pub fn review<E>(
    answer: &Answer,
    goal: &Goal,
    distance: Option<u32>,
    distance_beside: impl Fn(&Position, u32, u32) -> Result<u32, E>,
) -> Result<Review, E> {
    let scoring = answer.scoring();
    let replay = answer.replay(goal);
    let length = replay.length;
    let Some(distance) = distance else {
        let outcome = match replay.illegal {
            Some(position) => Outcome::Illegal { position },
            None if answer.gives_up() => Outcome::Optimal,
            None => Outcome::Unsolvable,
        };
        return Ok(Review::exact(outcome, length, None, scoring));
    };

    let arrives = replay.reaches(goal);
    let mut board = answer.board().clone();
    let mut remaining = distance;
    let mut lost_ground = Vec::new();
    let mut spent = 0;
    for (done, run) in replay.steps.as_slice().moves(scoring.metric()).enumerate() {
        // From here on there is nothing to spare, so nothing can have been wasted.
        if arrives && u64::from(remaining) == length - spent {
            break;
        }
        let cost = scoring.length(&board, run) as u32;
        spent += u64::from(cost);
        let _ = board.play(run);
        let before = remaining;
        remaining = distance_beside(&board, before, cost)?;
        if remaining + cost > before {
            lost_ground.push(done + 1);
        }
    }
    let outcome = if let Some(position) = replay.illegal {
        Outcome::Illegal { position }
    } else if answer.gives_up() {
        Outcome::GaveUp { remaining }
    } else if !arrives {
        Outcome::OffGoal { remaining }
    } else if length > u64::from(distance) {
        Outcome::TooLong { extra: length - u64::from(distance) }
    } else {
        Outcome::Optimal
    };
    Ok(Review { lost_ground, ..Review::exact(outcome, length, Some(distance), scoring) })
}
