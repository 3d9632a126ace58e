//! A board as the pattern tables see it.

use slidebase_board::{Mirror, Position};

use crate::patterns::{MOST_PATTERNS, Placement};
use crate::{Error, Patterns};

/// A mirror that takes the goal's blank to the tables' own, and the renaming that goes with it.
#[derive(Clone, Copy)]
pub struct View {
    /// For each cell, its image.
    pub cells: [u8; 16],
    /// For each tile, the pattern that holds it.
    pub patterns: [u8; 16],
}

/// The views of a goal, each with the board's placements in it. A blank on a square's diagonal has
/// two, and the larger of their estimates counts.
pub fn views(
    tables: &Patterns,
    board: &Position,
    goal: &Position,
) -> Result<Vec<(View, [Placement; MOST_PATTERNS])>, Error> {
    let (size, homes) = (goal.size(), goal.places());
    let first = Mirror::settling(size, goal.blank());
    let second = Some(first.transposed()).filter(|second| {
        size.rows() == size.columns() && second.cell(goal.blank()) == first.cell(goal.blank())
    });
    let view = |mirror: Mirror| {
        let mut view = View { cells: [0; 16], patterns: [0; 16] };
        // For each of the tables' cells, the one where its tile belongs.
        let mut homes_by_cell = [0; 16];
        for (cell, tile) in board.tiles().enumerate() {
            let home = mirror.cell(homes[tile as usize]);
            view.cells[cell] = mirror.cell(cell) as u8;
            view.patterns[tile as usize] = tables.layout().pattern_of(home).unwrap_or(0) as u8;
            homes_by_cell[mirror.cell(cell)] = home;
        }
        let mut placements = [Placement::default(); MOST_PATTERNS];
        for (pattern, homes) in tables.layout().patterns().enumerate() {
            let placement = Placement::of(homes, &homes_by_cell[..size.cells()]);
            placements[pattern] = tables.measure(pattern, placement, mirror.cell(board.blank()))?;
        }
        Ok((view, placements))
    };
    [first].into_iter().chain(second).map(view).collect()
}
