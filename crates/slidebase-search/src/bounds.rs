use slidebase_board::{Metric, Move};

use crate::{Limit, Unfinished};

/// What is known about a solvable board: a proven lower bound on its distance, and the best
/// solution so far, if there is one. The distance is known when the two meet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Bounds {
    lower: u32,
    solution: Option<Vec<Move>>,
    metric: Metric,
    stopped_by: Option<Limit>,
}

impl Bounds {
    /// No solution has fewer than `lower` moves, and none has been found.
    pub(crate) fn at_least(lower: u32, stopped_by: Option<Limit>) -> Self {
        Self { lower, solution: None, metric: Metric::SingleTile, stopped_by }
    }

    /// The caller has proved that these steps of the blank are a shortest solution.
    pub fn exact(steps: Vec<Move>, metric: Metric) -> Self {
        let lower = metric.length(&steps) as u32;
        Self { lower, solution: Some(steps), metric, stopped_by: None }
    }

    /// No solution has fewer moves than this.
    pub fn lower(&self) -> u32 {
        self.lower
    }

    /// The blank's steps in the best solution so far.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        let upper = self.metric.length(self.solution()?) as u32;
        (upper == self.lower).then_some(upper)
    }

    /// The solution if it is proved shortest, or `None` if the board is proved to need more than
    /// `most` moves.
    pub fn into_shortest_within(self, most: u32) -> Result<Option<Vec<Move>>, Unfinished> {
        if self.lower > most {
            return Ok(None);
        }
        if self.distance().is_some() {
            return Ok(self.solution);
        }
        // With no limit reached, it was the caller who ended the search early.
        Err(Unfinished { at_least: self.lower, limit: self.stopped_by.unwrap_or(Limit::Cancelled) })
    }
}
