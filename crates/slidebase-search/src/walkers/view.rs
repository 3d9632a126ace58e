//! A board as the pattern tables see it: mirrored to their goal, with each tile named by its home.

use slidebase_board::{Mirror, Move, Position, Size};
use slidebase_storage::StorageError;

use crate::patterns::{Homes, Lookup, Patterns, Placement, members, slide_number};

/// A board in every view that the tables have.
#[derive(Clone)]
pub struct ViewedBoard {
    pub homes: Homes,
    pub blank: u8,
    /// The move that led here.
    pub last_step: Option<Move>,
    /// By view.
    pub placements: Vec<Placement>,
}

/// Moves boards in every view at once. Its moves are those of the mirrored board.
#[derive(Clone)]
pub struct Viewer<'t> {
    pub tables: &'t Patterns,
    pub size: Size,
    /// By view.
    pub lookups: Vec<Lookup<'t>>,
    /// For each tile, the views that hold it.
    holders: Vec<Vec<usize>>,
}

impl<'t> Viewer<'t> {
    pub fn new(tables: &'t Patterns) -> Self {
        let size = tables.layout().kind.size;
        let mut lookups = Vec::new();
        let mut holders = vec![Vec::new(); size.cells()];
        for (index, &view) in tables.catalogue.views.iter().enumerate() {
            lookups.push(tables.lookup(view));
            for tile in members(view.homes) {
                holders[usize::from(tile)].push(index);
            }
        }
        Self { tables, size, lookups, holders }
    }

    /// `mirror` takes the goal's blank to the tables' own.
    pub fn view(
        &self,
        board: &Position,
        goal: &Position,
        mirror: Mirror,
    ) -> Result<ViewedBoard, StorageError> {
        let mut homes = Homes::default();
        for (cell, home) in board.homes(goal).enumerate() {
            homes[mirror.cell(cell)] = mirror.cell(home) as u8;
        }
        let blank = mirror.cell(board.blank()) as u8;
        let placements = self.tables.measure(&self.tables.catalogue.views, &homes, blank)?;
        Ok(ViewedBoard { homes, blank, last_step: None, placements })
    }

    /// The board after a move. `None` if that leaves the board, or undoes the last one.
    pub fn after(&self, board: &ViewedBoard, step: Move) -> Option<ViewedBoard> {
        if board.last_step == Some(step.opposite()) {
            return None;
        }
        let blank = self.size.neighbour(board.blank.into(), step)?;
        let mut next = ViewedBoard { blank: blank as u8, last_step: Some(step), ..board.clone() };
        next.homes.swap(blank, board.blank.into());
        let slide = slide_number(board.blank, step);
        for &view in &self.holders[usize::from(board.homes[blank])] {
            let lookup = &self.lookups[view];
            next.placements[view] = lookup.after(&board.placements[view], lookup.slide(slide));
        }
        Some(next)
    }

    pub fn partitions(&self) -> &'t [Vec<usize>] {
        &self.tables.catalogue.partitions
    }

    /// Each partition's estimate.
    pub fn estimates(&self, board: &ViewedBoard) -> impl Iterator<Item = u32> {
        self.partitions().iter().map(|partition| board.estimate(partition))
    }
}

impl ViewedBoard {
    pub fn estimate(&self, partition: &[usize]) -> u32 {
        partition.iter().map(|&view| u32::from(self.placements[view].distance)).sum()
    }
}
