//! How many boards each kind of search keeps at a depth.

use crate::beam::Beam;
use crate::grid::Grid;
use crate::score::MAX_SIDE;

/// The most that one beam search may take.
const MOST_BYTES: usize = 200 << 20;
/// Narrower searches stall, and wider gathering gains nothing.
const NARROWEST_BEAM: usize = 48;
const NARROWEST_GATHERING: usize = 32;
const WIDEST_GATHERING: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    pub beam: usize,
    pub gathering: usize,
}

impl Widths {
    /// A larger board has more moves and dearer ones, so its searches are narrower than `width`.
    pub fn scaled(width: usize, grid: &Grid) -> Self {
        const FULL_WIDTH_CELLS: u64 = 225;
        const FULL_WIDTH_MANHATTAN: u64 = 300_000;

        let share = |full: u64, actual: u64| (width as u64 * full / actual.max(full)) as usize;
        let beam = share(FULL_WIDTH_CELLS, grid.cells() as u64);
        let gathering = share(FULL_WIDTH_MANHATTAN, grid.manhattan().into());
        Self { beam, gathering }.within_limits(grid)
    }

    #[must_use]
    pub fn times(self, factor: f64, grid: &Grid) -> Self {
        let grown = |width: usize| (width as f64 * factor) as usize;
        Self { beam: grown(self.beam), gathering: grown(self.gathering) }.within_limits(grid)
    }

    fn within_limits(self, grid: &Grid) -> Self {
        let rows = grid.rows().min(MAX_SIDE) as usize;
        let columns = grid.columns().min(MAX_SIDE) as usize;
        let widest_beam = MOST_BYTES / Beam::bytes_per_board(rows, columns);
        Self {
            beam: self.beam.clamp(NARROWEST_BEAM, widest_beam),
            gathering: self.gathering.clamp(NARROWEST_GATHERING, WIDEST_GATHERING),
        }
    }
}
