use std::fmt;

use slidebase_board::{Metric, Move};
use slidebase_cpu::Limit;

/// What is known about a solvable board: a proven lower bound on its distance, the best solution so
/// far if there is one, and why the search stopped if it did. The distance is known when the bound
/// and the solution meet.
///
/// It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Bounds {
    pub(crate) lower: u32,
    pub(crate) solution: Option<Vec<Move>>,
    metric: Metric,
    pub(crate) limit: Option<Limit>,
}

impl Bounds {
    pub(crate) fn new(lower: u32, solution: Option<Vec<Move>>, limit: Option<Limit>) -> Self {
        Self { lower, solution, metric: Metric::SingleTile, limit }
    }

    /// The caller has proved that these steps of the blank are a shortest solution.
    pub fn exact(steps: Vec<Move>, metric: Metric) -> Self {
        Self { lower: metric.length(&steps) as u32, solution: Some(steps), metric, limit: None }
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
    pub fn upper(&self) -> Option<u32> {
        self.solution().map(|steps| self.metric.length(steps) as u32)
    }

    /// The blank's steps in the best solution so far. A search leaves one for any board of up to
    /// 10,000 cells.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        self.upper().filter(|&upper| upper == self.lower)
    }

    /// Why the search stopped early, or `None` if it did all that was asked.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The solution, if the search ended with it and so proved it shortest.
    pub fn into_shortest(self) -> Result<Vec<Move>, Self> {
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
        match self.upper() {
            Some(upper) if upper == lower => write!(f, "the board's distance is {lower}"),
            Some(upper) => write!(f, "the board needs at least {lower} moves, and at most {upper}"),
            None => write!(f, "the board needs at least {lower} moves"),
        }
    }
}
