//! A board as the pattern tables see it: mirrored to their goal, with each tile named by its home.

use slidebase_board::{Mirror, Move, Position, Size};
use slidebase_storage::StorageError;

use crate::patterns::{Catalogue, GoalKind, Homes, Lookup, Patterns, Placement, slide_number};

/// A board in every view that the tables have.
#[derive(Clone)]
pub struct ViewedBoard {
    pub homes: Homes,
    pub blank: u8,
    /// The move that led here.
    pub last_step: Option<Move>,
    /// By view.
    pub placements: Vec<Placement>,
    /// By partition.
    pub estimates: Vec<i16>,
}

/// Moves boards in every view at once. Its moves are those of the mirrored board.
#[derive(Clone)]
pub struct Viewer<'t> {
    pub tables: &'t Patterns,
    pub catalogue: &'t Catalogue,
    pub size: Size,
    /// It takes the goal's blank to the catalogue's own.
    pub mirror: Mirror,
    /// By view.
    pub lookups: Vec<Lookup<'t>>,
}

impl<'t> Viewer<'t> {
    /// The goal has the tables' size, or its transpose.
    pub fn new(tables: &'t Patterns, goal: &Position) -> Self {
        let kind = GoalKind::mirrored(goal.size(), goal.blank());
        let catalogue = tables.catalogue(kind);
        Self {
            tables,
            catalogue,
            size: kind.size,
            mirror: Mirror::canonical(goal.size(), goal.blank()),
            lookups: catalogue.views.iter().map(|&view| tables.lookup(view)).collect(),
        }
    }

    pub fn view(&self, board: &Position, goal: &Position) -> Result<ViewedBoard, StorageError> {
        let mut homes = Homes::default();
        for (cell, home) in board.homes(goal).enumerate() {
            homes[self.mirror.cell(cell)] = self.mirror.cell(home) as u8;
        }
        let blank = self.mirror.cell(board.blank()) as u8;
        let placements = self.tables.measure(&self.catalogue.views, &homes, blank)?;
        let distance = |&view: &usize| placements[view].distance.cast_signed();
        let sum = |partition: &Vec<usize>| partition.iter().map(distance).sum();
        let estimates = self.partitions().iter().map(sum).collect();
        Ok(ViewedBoard { homes, blank, last_step: None, placements, estimates })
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
        let views = &self.catalogue.holders[usize::from(board.homes[blank])];
        let entries = self.tables.entries();
        let mut lookups = Vec::with_capacity(views.len());
        for &view in views {
            let lookup = &self.lookups[view];
            lookups.push(lookup.ask_for_class(&mut next.placements[view], lookup.slide(slide)));
        }
        for pending in &mut lookups {
            entries.ask_for(pending);
        }
        for (&view, pending) in views.iter().zip(&lookups) {
            let has_risen = entries.read(pending, &mut next.placements[view].distance);
            let change = if has_risen { 1 } else { -1 };
            for &partition in &self.catalogue.memberships[view] {
                next.estimates[partition] += change;
            }
        }
        Some(next)
    }

    pub fn partitions(&self) -> &'t [Vec<usize>] {
        &self.catalogue.partitions
    }
}

impl ViewedBoard {
    pub fn best_estimate(&self) -> u32 {
        self.estimates.iter().copied().fold(0, i16::max) as u32
    }
}
