//! A board as the pattern tables see it.

use slidebase_board::{Mirror, Position};

use crate::patterns::{MOST_PATTERNS, Placement};
use crate::{Patterns, SearchError};

/// A mirror that takes the goal's blank to the tables' own, and the renaming that goes with it.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// For each cell, its image.
    images: [u8; 16],
    /// For each tile, the pattern that holds it.
    patterns: [u8; 16],
    /// Each pattern's placement on the board that the search starts from.
    pub start: [Placement; MOST_PATTERNS],
}

/// The views of a goal. A blank on a square's diagonal has two, and the larger of their estimates
/// counts.
pub fn views(
    tables: &Patterns,
    board: &Position,
    goal: &Position,
) -> Result<Vec<View>, SearchError> {
    let mirror = Mirror::canonical(goal.size(), goal.blank());
    let mut views = vec![View::new(mirror, tables, board, goal)?];
    let is_square = goal.size().rows() == goal.size().columns();
    let transposed = mirror.transposed();
    if is_square && transposed.cell(goal.blank()) == mirror.cell(goal.blank()) {
        views.push(View::new(transposed, tables, board, goal)?);
    }
    Ok(views)
}

impl View {
    fn new(
        mirror: Mirror,
        tables: &Patterns,
        board: &Position,
        goal: &Position,
    ) -> Result<Self, SearchError> {
        let goal_cells = goal.places();
        let mut view = Self::default();
        // For each of the tables' cells, the one where its tile belongs.
        let mut homes = vec![0; goal_cells.len()];
        for (cell, tile) in board.tiles().enumerate() {
            let home = mirror.cell(goal_cells[tile as usize]);
            view.images[cell] = mirror.cell(cell) as u8;
            view.patterns[tile as usize] = tables.layout().pattern_of(home).unwrap_or(0) as u8;
            homes[mirror.cell(cell)] = home;
        }
        let blank = mirror.cell(board.blank());
        for (pattern, cells) in tables.layout().patterns().enumerate() {
            view.start[pattern] = tables.measure(pattern, Placement::of(cells, &homes), blank)?;
        }
        Ok(view)
    }

    #[inline(always)]
    pub fn image_of(&self, cell: u8) -> u8 {
        self.images[usize::from(cell % 16)]
    }

    #[inline(always)]
    pub fn pattern_of(&self, tile: u8) -> usize {
        self.patterns[usize::from(tile % 16)].into()
    }
}
