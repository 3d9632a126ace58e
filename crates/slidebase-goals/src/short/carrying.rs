//! Where a goal cares about few cells of a large board, their tiles are carried there one at a time.
//!
//! A cell that is done is kept out of. That can leave no way to bring in the last tile of a line, and
//! such a tile is left nearby for the quick solver.

use std::collections::VecDeque;

use slidebase_board::{Move, Position, Size};

use crate::variant::Variant;

/// The cells that want a tile of any class but the largest, in reading order.
pub fn pinned_cells(variant: &Variant) -> Vec<usize> {
    let classes = &variant.classes;
    let largest = (0..classes.count()).max_by_key(|&class| variant.homes[class].len());
    let is_pinned =
        |&cell: &usize| Some(classes.of_cell(cell)) != largest && classes.example().tile(cell) != 0;
    (0..variant.size().cells()).filter(is_pinned).collect()
}

/// Steps that fill most of the `pinned` cells. The board has one blank.
pub fn carry(variant: &Variant, board: &Position, pinned: &[usize]) -> Vec<Move> {
    let size = board.size();
    let mut porter =
        Porter { board: board.clone(), is_done: vec![false; size.cells()], steps: Vec::new() };
    for &home in pinned {
        let wanted = variant.classes.of_cell(home);
        let holds_wanted = |cell: usize| {
            let tile = porter.board.tile(cell);
            tile != 0 && variant.classes.of_tile(tile) == wanted
        };
        let is_open = |cell: usize| !porter.is_done[cell];
        if let Some(to_tile) = route(size, home, is_open, holds_wanted) {
            porter.is_done[home] = porter.bring(to_tile.end, home);
        }
    }
    porter.steps
}

struct Porter {
    board: Position,
    is_done: Vec<bool>,
    steps: Vec<Move>,
}

impl Porter {
    /// Brings the tile in a cell nearer to `home` for as long as it can, and says whether it got there.
    fn bring(&mut self, mut tile: usize, home: usize) -> bool {
        let size = self.board.size();
        while tile != home {
            let is_nearer = |cell: usize| {
                size.steps_between(cell, tile) == 1
                    && size.steps_between(cell, home) < size.steps_between(tile, home)
            };
            let is_open = |cell: usize| !self.is_done[cell] && cell != tile;
            let way = route(size, self.board.blank(), is_open, is_nearer);
            let Some(CellRoute { mut steps, end }) = way else { return false };
            let slides_tile = |&step: &Move| size.neighbour(end, step) == Some(tile);
            steps.extend(Move::ALL.into_iter().find(slides_tile));
            let _ = self.board.play(&steps);
            self.steps.extend(steps);
            tile = end;
        }
        true
    }
}

struct CellRoute {
    steps: Vec<Move>,
    end: usize,
}

/// A shortest way over open cells to the nearest that `is_end`.
fn route(
    size: Size,
    start: usize,
    is_open: impl Fn(usize) -> bool,
    is_end: impl Fn(usize) -> bool,
) -> Option<CellRoute> {
    let mut arrivals: Vec<Option<Move>> = vec![None; size.cells()];
    let mut queue = VecDeque::from([start]);
    let end = loop {
        let cell = queue.pop_front()?;
        if is_end(cell) {
            break cell;
        }
        for step in Move::ALL {
            let is_new = |&next: &usize| next != start && arrivals[next].is_none() && is_open(next);
            if let Some(next) = size.neighbour(cell, step).filter(is_new) {
                arrivals[next] = Some(step);
                queue.push_back(next);
            }
        }
    };
    let mut steps = Vec::new();
    let mut cell = end;
    while let Some(step) = arrivals[cell] {
        steps.push(step);
        cell = size.neighbour(cell, step.opposite())?;
    }
    steps.reverse();
    Some(CellRoute { steps, end })
}
