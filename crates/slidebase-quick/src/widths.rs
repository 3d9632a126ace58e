//! How many boards each kind of search keeps at a depth.

use crate::Effort;
use crate::beam::Beam;
use crate::grid::Grid;
use crate::score::MAX_SIDE;
use crate::trail::TrailBeam;

/// The most that one beam search may take.
const MOST_BYTES: usize = 200 << 20;
/// Narrower searches stall, and wider gathering gains nothing.
const NARROWEST: usize = 48;
const WIDEST_GATHERING: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    pub beam: usize,
    pub gathering: usize,
    pub trail: usize,
}

impl Widths {
    /// A larger board has more moves and dearer ones, so its searches are narrower than the effort's.
    pub fn scaled(effort: Effort, grid: &Grid) -> Self {
        const FULL_WIDTH_CELLS: usize = 225;
        const FULL_WIDTH_MANHATTAN: usize = 200_000;

        let rows = grid.rows().min(MAX_SIDE) as usize;
        let columns = grid.columns().min(MAX_SIDE) as usize;
        let widest_beam = MOST_BYTES / Beam::bytes_per_board(rows, columns);
        let manhattan = grid.manhattan() as usize;
        let gathering = share(effort, FULL_WIDTH_MANHATTAN, manhattan);
        Self {
            beam: share(effort, FULL_WIDTH_CELLS, grid.cells()).clamp(NARROWEST, widest_beam),
            gathering: gathering.clamp(NARROWEST, WIDEST_GATHERING),
            trail: trail_width(effort, manhattan).max(NARROWEST),
        }
    }

    /// Whether searching again with these is worth its time.
    pub fn are_well_above(self, other: Self) -> bool {
        self.beam >= 2 * other.beam || self.gathering >= 2 * other.gathering
    }
}

/// For a trail of about that many moves. It is 0 for the longest.
pub fn trail_width(effort: Effort, moves: usize) -> usize {
    const FULL_WIDTH_MOVES: usize = 2_000;

    share(effort, FULL_WIDTH_MOVES, moves)
}

/// The most that there is memory for.
pub fn widest_trail(grid: &Grid) -> usize {
    MOST_BYTES / TrailBeam::bytes_per_board(grid.manhattan() as usize)
}

/// The effort's width, or less in proportion if the size of the work is past `full`.
fn share(effort: Effort, full: usize, size: usize) -> usize {
    (effort.width() as u64 * full as u64 / size.max(full) as u64) as usize
}
