//! What an audit finds.

use slidebase_puzzle::{Goal, Position, Scoring, Size};

/// What an audit has found. It displays as a page of text, with a chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AuditReport {
    /// The size of the boards.
    pub size: Size,
    /// Their goal.
    pub goal: Goal,
    /// What their distances count.
    pub scoring: Scoring,
    /// How many boards were compared with their distances.
    pub boards: usize,
    /// What those boards were, unless they were all that can reach the goal.
    pub sample: Option<SampleMakeUp>,
    /// On how many of them the value is above the distance.
    pub overestimates: usize,
    /// Of those, the nearest to the goal.
    pub nearest_overestimate: Option<Rated>,
    /// How many of their moves lower the value by more than they cost, and how many goals are not at 0.
    pub inconsistencies: usize,
    /// Of those, the nearest to the goal.
    pub nearest_inconsistency: Option<Inconsistency>,
    /// The values at each distance that has any boards.
    pub by_distance: Vec<DistanceRow>,
    /// A\*'s work at a few of those distances.
    pub a_star: Vec<TrialRow>,
}

/// The boards of a sample: those near the goal, and those along the solutions of some scrambles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SampleMakeUp {
    /// It has every board within this many moves of one that is solved.
    pub near_moves: u32,
    /// The scrambles whose distances were proved.
    pub scrambles: usize,
    /// The random moves in each.
    pub scramble_moves: u32,
    /// Their seed.
    pub seed: u64,
}

/// A board with its distance, and the heuristic's value for it.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Rated<B = Position> {
    pub board: B,
    pub distance: u32,
    pub value: f64,
}

/// A move that lowers the value by more than it costs, or a goal whose value is not 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Inconsistency {
    /// The board before the move, or the goal.
    pub from: Rated,
    /// `None` for a goal.
    pub step: Option<RatedMove>,
}

/// A move, and the heuristic's value after it.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove {
    /// The move, in the default notation.
    pub written: String,
    /// What it adds to a solution's length.
    pub cost: u32,
    /// The board after it.
    pub board: Position,
    /// That board's value.
    pub value: f64,
}

/// The values of the boards at one distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub struct DistanceRow {
    pub distance: u32,
    pub boards: usize,
    pub mean: f64,
    pub lowest: f64,
    pub highest: f64,
}

/// A\* on a few boards at one distance. A figure is `None` if the searches are too long to run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrialRow {
    /// Of each of the boards.
    pub distance: u32,
    /// How many boards were solved.
    pub boards: usize,
    /// The mean number of expansions with the heuristic.
    pub expanded: Option<f64>,
    /// The same with Manhattan distance.
    pub expanded_by_manhattan: Option<f64>,
    /// How many of the heuristic's solutions were longer than the shortest.
    pub too_long: Option<usize>,
}

impl AuditReport {
    /// Whether no value is above its board's distance. A sample that has no such board proves nothing,
    /// and gives `None`.
    pub fn is_admissible(&self) -> Option<bool> {
        self.verdict(self.overestimates)
    }

    /// Whether every goal is at 0, and no move lowers the value by more than it costs. A sample that has
    /// no such fault proves nothing, and gives `None`.
    pub fn is_consistent(&self) -> Option<bool> {
        self.verdict(self.inconsistencies)
    }

    /// The mean of the values.
    pub fn mean(&self) -> f64 {
        self.mean_of(|row| row.mean)
    }

    /// The mean of the distances.
    pub fn mean_distance(&self) -> f64 {
        self.mean_of(|row| row.distance.into())
    }

    fn verdict(&self, faults: usize) -> Option<bool> {
        let is_proved = faults > 0 || self.sample.is_none();
        is_proved.then_some(faults == 0)
    }

    fn mean_of(&self, figure: impl Fn(&DistanceRow) -> f64) -> f64 {
        let total: f64 = self.by_distance.iter().map(|row| figure(row) * row.boards as f64).sum();
        total / self.boards as f64
    }
}

impl DistanceRow {
    /// The mean of the values less the distance, which is below 0 for a heuristic that falls short.
    pub fn error(&self) -> f64 {
        self.mean - f64::from(self.distance)
    }
}

impl Rated<&Position> {
    pub(crate) fn cloned(&self) -> Rated {
        Rated { board: self.board.clone(), distance: self.distance, value: self.value }
    }
}
