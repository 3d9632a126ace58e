use slidebase_board::{Metric, Size, arrangements};

/// Ranking a state takes time for each cell, and on a larger board hardly a tile would fit a table.
pub const MOST_CELLS: usize = 100;
/// A cell's kinds are the bits of a `u16`. So many different kinds would make too large a table anyway.
pub const MOST_KINDS: usize = 16;
/// The kind of the blanks.
pub const BLANK: u8 = 0;

/// Tiles that a table does not tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileKind {
    pub count: u8,
    /// Of sliding one. Only a table that is added to others has tiles that slide for nothing.
    pub cost: u16,
}

/// All that a table depends on. A *state* is an arrangement of the kinds on the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Space {
    pub size: Size,
    pub metric: Metric,
    /// The blanks come first.
    pub kinds: Vec<TileKind>,
    /// For each cell, a bit for each kind that the goal allows there.
    pub allowed: Vec<u16>,
}

impl Space {
    /// The number of states, which is a multinomial coefficient. Near 2^64 it is `u64::MAX`.
    pub fn states(&self) -> u64 {
        arrangements(self.kinds.iter().map(|kind| kind.count.into())).unwrap_or(u64::MAX)
    }

    /// Whether a state meets the goal.
    #[cfg(feature = "files")]
    pub fn is_goal(&self, state: &[u8]) -> bool {
        state.iter().zip(&self.allowed).all(|(kind, allowed)| (allowed >> kind) & 1 == 1)
    }

    /// The bytes of an entry that are likely to hold every distance.
    pub fn likely_width(&self) -> usize {
        match self.kinds.iter().map(|kind| kind.cost).max() {
            Some(2..=250) => 2,
            Some(251..) => 4,
            _ => 1,
        }
    }
}
