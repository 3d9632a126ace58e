use slidebase_board::{Metric, Move};

use crate::{Limit, Unfinished};

/// What is known about a solvable board: a proven lower bound on its distance, and the best
/// solution so far, if there is one. The distance is known when the two meet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Bounds {
    solution: Option<Vec<Move>>,
    /// Whether the solution is proved to be the first shortest one.
    is_first: bool,
    /// The two bounds, and why a call that promises more would fail.
    unfinished: Unfinished,
}

impl Bounds {
    /// `best` may be longer than the shortest, or later in the order.
    pub(crate) fn between(unfinished: Unfinished, best: Option<Vec<Move>>) -> Self {
        let at_most = best.as_ref().map(|steps| steps.len() as u32);
        Self { solution: best, is_first: false, unfinished: Unfinished { at_most, ..unfinished } }
    }

    /// The caller has proved that these steps of the blank are the first shortest solution.
    pub fn exact(steps: Vec<Move>, metric: Metric) -> Self {
        let length = metric.length(&steps) as u32;
        let unfinished =
            Unfinished { at_most: Some(length), ..Unfinished::new(length, Limit::Cancelled) };
        Self { solution: Some(steps), is_first: true, unfinished }
    }

    /// No solution has fewer moves than this.
    pub fn lower(&self) -> u32 {
        self.unfinished.at_least
    }

    /// The number of moves in the best solution so far.
    pub fn upper(&self) -> Option<u32> {
        self.unfinished.at_most
    }

    /// The blank's steps in the best solution so far.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        self.upper().filter(|&upper| upper == self.lower())
    }

    /// The least number of moves, or what kept it from being proved.
    pub fn into_distance(self) -> Result<u32, Unfinished> {
        self.distance().ok_or(self.unfinished)
    }

    /// The solution if it is proved to be the first shortest one, or `None` if the board is proved to
    /// need more than `most` moves.
    pub fn into_shortest_within(self, most: u32) -> Result<Option<Vec<Move>>, Unfinished> {
        if self.lower() > most {
            return Ok(None);
        }
        if self.is_first { Ok(self.solution) } else { Err(self.unfinished) }
    }
}
