use std::fmt;

use slidebase_board::{Metric, Move, Position, Scoring, Steps};
use slidebase_cpu::Limit;

/// What is known about a solvable board: a proven lower bound on its distance, the best solution so
/// far if there is one, and why the search stopped if it did. The distance is known when the bound
/// and the solution meet. With costs, each of these is a cost.
///
/// It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Bounds {
    lower: u32,
    solution: Option<Steps>,
    /// The solution's. On the largest boards, a cost takes more than 32 bits.
    length: u64,
    has_costs: bool,
    limit: Option<Limit>,
}

impl Bounds {
    pub(crate) fn new(lower: u32, solution: Option<Vec<Move>>, limit: Option<Limit>) -> Self {
        let length = solution.as_ref().map_or(0, Vec::len) as u64;
        Self { lower, solution: solution.map(Steps::from), length, has_costs: false, limit }
    }

    /// The caller has proved that these steps of the blank are a shortest solution.
    pub fn exact(steps: Vec<Move>, metric: Metric) -> Self {
        let length = metric.length(&steps) as u32;
        Self { length: length.into(), ..Self::new(length, Some(steps), None) }
    }

    /// The caller has proved that no solution of the board scores less than `lower`.
    pub fn scored(
        board: &Position,
        scoring: &Scoring,
        lower: u32,
        solution: Option<Steps>,
        limit: Option<Limit>,
    ) -> Self {
        let length = solution.as_ref().map_or(0, |steps| scoring.length(board, steps));
        Self { lower, solution, length, has_costs: scoring.has_costs(), limit }
    }

    /// The same bounds, as part of some work that `limit` has stopped.
    pub fn stopped_by(self, limit: Limit) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// With the higher lower bound and the shorter solution of these and `other` bounds on the same board.
    pub fn joined_with(self, other: Self) -> Self {
        let lower = self.lower.max(other.lower);
        let limit = self.limit;
        let is_shorter =
            other.upper().is_some_and(|theirs| self.upper().is_none_or(|ours| theirs < ours));
        let better = if is_shorter { other } else { self };
        Self { lower, limit, ..better }
    }

    /// Of work that stopped before it knew anything about a board.
    pub fn unknown(limit: Limit) -> Self {
        Self::new(0, None, Some(limit))
    }

    /// No solution has fewer moves than this.
    pub fn lower(&self) -> u32 {
        self.lower
    }

    /// The number of moves in the best solution so far.
    pub fn upper(&self) -> Option<u64> {
        self.solution().map(|_| self.length)
    }

    /// The blank's steps in the best solution so far. A search leaves one for any board of up to
    /// 10,000 cells.
    pub fn solution(&self) -> Option<&Steps> {
        self.solution.as_ref()
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        (self.upper() == Some(self.lower.into())).then_some(self.lower)
    }

    /// Why the search stopped early, or `None` if it did all that was asked.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The solution, if the search ended with it and so proved it shortest.
    pub fn into_shortest(self) -> Result<Steps, Self> {
        let is_proved = self.limit.is_none() && self.distance().is_some();
        match self.solution {
            Some(steps) if is_proved => Ok(steps),
            _ => Err(self),
        }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lower = self.lower;
        match self.limit {
            Some(limit) if *self == Self::unknown(limit) => return write!(f, "the work {limit}"),
            Some(limit) => write!(f, "the search {limit}; ")?,
            None => {}
        }
        if self.distance().is_some() {
            return write!(f, "the board's distance is {lower}");
        } else if self.has_costs {
            write!(f, "the board costs at least {lower}")?;
        } else {
            write!(f, "the board needs at least {lower} moves")?;
        }
        match self.upper() {
            Some(upper) => write!(f, ", and at most {upper}"),
            None => Ok(()),
        }
    }
}
