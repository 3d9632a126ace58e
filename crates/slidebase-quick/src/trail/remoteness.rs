//! How far along the trail each cell lies. What is furthest must be put right first, or it is left behind.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::Grid;
use crate::place::Place;
use crate::selection::each_move;

/// A step onto a solved cell leaves the trail, and counts as this many.
const OFF_THE_TRAIL: i32 = 3;

/// By cell, the length of the shortest way there from the blank's home.
pub fn remoteness(grid: &Grid) -> Vec<i32> {
    let places: Vec<Place> = grid.area().places().collect();
    let mut lengths = vec![i32::MAX; grid.cells()];
    let start = grid.cell(grid.blank_home());
    lengths[start] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((length, cell))) = queue.pop() {
        for step in each_move(grid.area().moves_from(places[cell])) {
            let next = places[cell].after(step);
            let length = length + if grid[next] == next { OFF_THE_TRAIL } else { 1 };
            if length < lengths[grid.cell(next)] {
                lengths[grid.cell(next)] = length;
                queue.push(Reverse((length, grid.cell(next))));
            }
        }
    }
    lengths
}
