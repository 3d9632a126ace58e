use alloc::sync::Arc;
use core::{fmt, str::FromStr};

use crate::{BoardError, Metric, Position, StepSlice};

/// What a solution's length counts: its moves, or what they cost.
///
/// It is written `stm`, `mtm`, `heavy`, or as in `costs 3 1 2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Every move of the metric counts 1.
    Moves(Metric),
    /// To slide a tile costs its number.
    Heavy,
    /// To slide a tile costs what the list says.
    Listed(Costs),
}

/// What it costs to slide each tile, from tile 1 on. It is written as in `3 1 2` or `3,1,2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Costs(Arc<[u32]>);

impl Costs {
    /// The most that a tile may cost.
    pub const MAX: u32 = 10_000;

    /// Each must be from 1 to [`MAX`](Self::MAX).
    pub fn new(costs: &[u32]) -> Result<Self, BoardError> {
        let are_in_range = costs.iter().all(|cost| (1..=Self::MAX).contains(cost));
        if are_in_range { Ok(Self(costs.into())) } else { Err(BoardError::NotCosts) }
    }
}

impl Scoring {
    /// That of a metric's name and a list of costs, either of which a user may have left out.
    pub fn of(metric: Option<Self>, costs: Option<Costs>) -> Result<Self, BoardError> {
        match (metric.unwrap_or_default(), costs) {
            (metric, None) => Ok(metric),
            (Self::Moves(Metric::SingleTile), Some(costs)) => Ok(Self::Listed(costs)),
            (Self::Moves(_), Some(_)) => {
                Err(BoardError::Unsupported { one: "costs", other: "pushes" })
            }
            (_, Some(_)) => {
                Err(BoardError::Unsupported { one: "listed costs", other: "the metric heavy" })
            }
        }
    }

    /// What counts as one move.
    #[inline]
    pub fn metric(&self) -> Metric {
        if let Self::Moves(metric) = self { *metric } else { Metric::SingleTile }
    }

    /// Whether a length is a cost, and no number of moves.
    #[inline]
    pub fn has_costs(&self) -> bool {
        !matches!(self, Self::Moves(_))
    }

    /// What a move of this tile adds to a length.
    #[inline]
    pub fn cost(&self, tile: u32) -> u32 {
        match self {
            Self::Moves(_) => 1,
            Self::Heavy => tile,
            Self::Listed(Costs(costs)) => {
                costs.get((tile as usize).wrapping_sub(1)).copied().unwrap_or(1)
            }
        }
    }

    /// The length of some steps from a board. Only legal steps have a cost.
    #[inline]
    pub fn length<'a>(&self, board: &Position, steps: impl Into<StepSlice<'a>>) -> u64 {
        let steps = steps.into();
        match self {
            Self::Moves(metric) => metric.length(&steps) as u64,
            _ => board.slid_tiles(steps).map(|tile| u64::from(self.cost(tile))).sum(),
        }
    }

    /// Fails unless moves on a board with these tiles can be scored so.
    pub fn check_fits(&self, board: &Position) -> Result<(), BoardError> {
        match self {
            Self::Moves(Metric::MultiTile) if board.has_several_blanks() => {
                Err(BoardError::Unsupported { one: "pushes", other: "several blanks" })
            }
            Self::Listed(Costs(costs)) if costs.len() != board.highest_tile() as usize => {
                Err(BoardError::CostCount { found: costs.len(), highest: board.highest_tile() })
            }
            _ => Ok(()),
        }
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::Moves(Metric::default())
    }
}

impl From<Metric> for Scoring {
    fn from(metric: Metric) -> Self {
        Self::Moves(metric)
    }
}

impl From<Costs> for Scoring {
    fn from(costs: Costs) -> Self {
        Self::Listed(costs)
    }
}

impl FromStr for Costs {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let words = text.split(|c: char| c.is_whitespace() || ",;/[]()".contains(c));
        let numbers = words.filter(|word| !word.is_empty()).map(str::parse);
        let costs: Result<alloc::vec::Vec<u32>, _> = numbers.collect();
        Self::new(&costs.map_err(|_| BoardError::NotCosts)?)
    }
}

impl FromStr for Scoring {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text.strip_prefix("costs ") {
            Some(costs) => costs.parse().map(Self::Listed),
            None if text.eq_ignore_ascii_case("heavy") => Ok(Self::Heavy),
            None => text.parse().map(Self::Moves).map_err(|_| BoardError::NotAScoring),
        }
    }
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cost) in self.0.iter().enumerate() {
            write!(f, "{}{cost}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(metric) => metric.fmt(f),
            Self::Heavy => f.write_str("heavy"),
            Self::Listed(costs) => write!(f, "costs {costs}"),
        }
    }
}
