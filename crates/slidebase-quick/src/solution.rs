use slidebase_board::{Metric, Move};

/// A solution, with a proven bound on how much shorter one could be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuickSolution {
    /// The blank's steps.
    pub steps: Vec<Move>,
    /// The number of moves. In the multi-tile metric that is fewer than the steps.
    pub length: u32,
    /// No solution has fewer moves than this.
    pub lower_bound: u32,
}

impl QuickSolution {
    /// The caller has proved that these steps are a shortest solution.
    pub fn shortest(steps: Vec<Move>, metric: Metric) -> Self {
        let length = metric.length(&steps) as u32;
        Self { steps, length, lower_bound: length }
    }

    /// Whether it is proved shortest. One that is not may be shortest all the same.
    pub fn is_optimal(&self) -> bool {
        self.length == self.lower_bound
    }

    /// The least number of moves, if it is proved.
    pub fn distance(&self) -> Option<u32> {
        self.is_optimal().then_some(self.length)
    }
}
