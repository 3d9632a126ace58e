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

/// Steps that fill most of the pinned cells. The board has one blank.
pub fn carry(variant: &Variant, board: &Position) -> Vec<Move> {
    let size = board.size();
    let mut porter =
        Porter { board: board.clone(), is_done: vec![false; size.cells()], steps: Vec::new() };
    for home in pinned_cells(variant) {
        let wanted = variant.classes.of_cell(home);
        let holds_wanted = |cell: usize| {
            let tile = porter.board.tile(cell);
            tile != 0 && variant.classes.of_tile(tile) == wanted
        };
        let is_open = |cell: usize| !porter.is_done[cell];
        let Some(tile) =
            route(size, home, is_open, holds_wanted).and_then(|way| end_of(size, home, &way))
        else {
            continue;
        };
        porter.is_done[home] = porter.bring(tile, home);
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
            let Some(mut steps) = route(size, self.board.blank(), is_open, is_nearer) else {
                return false;
            };
            let Some(next) = end_of(size, self.board.blank(), &steps) else { return false };
            steps.extend(
                Move::ALL.into_iter().find(|&step| size.neighbour(next, step) == Some(tile)),
            );
            let _ = self.board.play(&steps);
            self.steps.extend(steps);
            tile = next;
        }
        true
    }
}

/// A shortest way over open cells to the nearest that `is_end`.
fn route(
    size: Size,
    start: usize,
    is_open: impl Fn(usize) -> bool,
    is_end: impl Fn(usize) -> bool,
) -> Option<Vec<Move>> {
    let mut arrivals: Vec<Option<Move>> = vec![None; size.cells()];
    let mut queue = VecDeque::from([start]);
    let mut cell = loop {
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
    while let Some(step) = arrivals[cell] {
        steps.push(step);
        cell = size.neighbour(cell, step.opposite())?;
    }
    steps.reverse();
    Some(steps)
}

fn end_of(size: Size, start: usize, steps: &[Move]) -> Option<usize> {
    steps.iter().try_fold(start, |cell, &step| size.neighbour(cell, step))
}
