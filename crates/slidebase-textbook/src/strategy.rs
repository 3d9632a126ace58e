//! Which search to run.

use std::fmt;
use std::str::FromStr;

use slidebase_board::Heuristic;

use crate::TextbookError;
use crate::guidance::{UNIT, Weighting};

/// A search that a course teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// `bfs`: breadth-first search, which finds the fewest moves.
    BreadthFirst,
    /// `ucs`: uniform-cost search, or Dijkstra's, which finds the least cost.
    UniformCost,
    /// `iddfs`: depth-first search to a greater depth each round, which finds the fewest moves.
    IterativeDeepening,
    /// `greedy`: best-first search by the heuristic alone, whose solution may be long.
    Greedy,
    /// `astar`: best-first search by the cost so far plus the heuristic, which finds the least cost.
    AStar,
    /// `idastar`: depth-first search to a greater bound on that sum each round.
    IdaStar,
}

/// What A\* multiplies its heuristic by. Above 1 it is quicker, and its solution may be longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    thousandths: i64,
}

/// An algorithm, with whichever of a heuristic and a weight it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Strategy {
    algorithm: Algorithm,
    heuristic: Heuristic,
    weight: Weight,
}

impl Algorithm {
    /// All of them, with those that need no heuristic first.
    pub const ALL: [Self; 6] = [
        Self::BreadthFirst,
        Self::UniformCost,
        Self::IterativeDeepening,
        Self::Greedy,
        Self::AStar,
        Self::IdaStar,
    ];

    /// Whether it uses a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::UniformCost => "ucs",
            Self::IterativeDeepening => "iddfs",
            Self::Greedy => "greedy",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
        }
    }
}

impl Weight {
    /// That of plain A\*.
    pub const ONE: Self = Self { thousandths: UNIT };

    /// It must be from 0 to 1000, and is rounded to three decimals.
    pub fn new(weight: f64) -> Result<Self, TextbookError> {
        if !(0.0..=1000.0).contains(&weight) {
            return Err(TextbookError::NotAWeight);
        }
        Ok(Self { thousandths: (weight * UNIT as f64).round() as i64 })
    }
}

impl Strategy {
    /// Any heuristic that it needs is Manhattan distance, with a weight of 1.
    pub fn new(algorithm: Algorithm) -> Self {
        let plain = Self { algorithm, heuristic: Heuristic::Zero, weight: Weight::ONE };
        plain.guided_by(Heuristic::default())
    }

    /// Every algorithm. Those that use a heuristic come once with `heuristic`, or else with each but `zero`.
    pub fn all(heuristic: Option<Heuristic>) -> impl Iterator<Item = Self> {
        let heuristics = match heuristic {
            Some(heuristic) => vec![heuristic],
            None => Heuristic::ALL.into_iter().filter(|&each| each != Heuristic::Zero).collect(),
        };
        let mut all = Vec::new();
        for algorithm in Algorithm::ALL {
            let strategy = Self::new(algorithm);
            if algorithm.is_informed() {
                all.extend(heuristics.iter().map(|&heuristic| strategy.guided_by(heuristic)));
            } else {
                all.push(strategy);
            }
        }
        all.into_iter()
    }

    /// Sets the heuristic, if the algorithm uses one.
    pub fn guided_by(self, heuristic: Heuristic) -> Self {
        if self.algorithm.is_informed() { Self { heuristic, ..self } } else { self }
    }

    /// Sets the weight, if the algorithm is A\*.
    pub fn weighted(self, weight: Weight) -> Self {
        if self.algorithm == Algorithm::AStar { Self { weight, ..self } } else { self }
    }

    /// The algorithm.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// It is `zero` for an algorithm that uses none.
    pub fn heuristic(self) -> Heuristic {
        self.heuristic
    }

    /// The weight, unless it is 1.
    pub fn weight(self) -> Option<f64> {
        (self.weight != Weight::ONE).then_some(self.weight.thousandths as f64 / UNIT as f64)
    }

    /// How it makes an `f`, with a heuristic whose values are `per_move` to a move.
    pub(crate) fn weighting(self, per_move: i64) -> Weighting {
        let g_weight = if self.algorithm == Algorithm::Greedy { 0 } else { UNIT };
        Weighting { g_weight, h_weight: self.weight.thousandths / per_move }
    }
}

impl FromStr for Algorithm {
    type Err = TextbookError;

    fn from_str(name: &str) -> Result<Self, TextbookError> {
        let mut all = Self::ALL.into_iter();
        all.find(|algorithm| algorithm.name().eq_ignore_ascii_case(name))
            .ok_or(TextbookError::NotAnAlgorithm)
    }
}

impl FromStr for Weight {
    type Err = TextbookError;

    fn from_str(text: &str) -> Result<Self, TextbookError> {
        Self::new(text.parse().map_err(|_| TextbookError::NotAWeight)?)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// As in `bfs`, `astar manhattan` or `astar 1.5*manhattan`.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { algorithm, heuristic, .. } = self;
        match self.weight() {
            _ if !algorithm.is_informed() => algorithm.fmt(f),
            Some(weight) => write!(f, "{algorithm} {weight}*{heuristic}"),
            None => write!(f, "{algorithm} {heuristic}"),
        }
    }
}
