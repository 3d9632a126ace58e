//! The usual ways to do the same work, written with ordinary care.

use std::collections::VecDeque;

use slidebase::{Board, Move, Size, TableId};

/// The length that the `pathfinding` crate's A* finds on a 3x3, with Manhattan distance.
pub fn a_star(board: &Board, goal: &Board) -> Option<u8> {
    let start: ([u8; 9], u8) = (board.tiles().try_into().ok()?, board.blank() as u8);
    let end: [u8; 9] = goal.tiles().try_into().ok()?;
    let mut gaps = [[0; 9]; 9];
    for (home, &tile) in goal.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0) {
        gaps[usize::from(tile)] = std::array::from_fn(|cell| {
            ((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)) as u8
        });
    }
    let successors = |&(tiles, blank): &([u8; 9], u8)| {
        Move::ALL.into_iter().filter_map(move |step| {
            let mut tiles = tiles;
            let cell = Size::EIGHT_PUZZLE.neighbour(blank.into(), step)?;
            tiles.swap(blank.into(), cell);
            Some(((tiles, cell as u8), 1))
        })
    };
    let manhattan = |(tiles, _): &([u8; 9], u8)| {
        tiles.iter().enumerate().map(|(cell, &tile)| gaps[usize::from(tile)][cell]).sum()
    };
    let found = pathfinding::prelude::astar(&start, successors, manhattan, |at| at.0 == end);
    found.map(|(_, length)| length)
}

/// Every board's distance and parent, by a queue that ranks each board it meets.
pub fn queue_search(goal: Board) -> (Vec<u8>, Vec<Move>) {
    let mut distances = vec![u8::MAX; TableId::serving(goal).boards()];
    let mut parents = vec![Move::Up; distances.len()];
    distances[rank(&goal)] = 0;
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for step in Move::ALL {
            let Some(next) = board.after(step) else { continue };
            let index = rank(&next);
            if distances[index] == u8::MAX {
                (distances[index], parents[index]) = (distance + 1, step.opposite());
                queue.push_back((next, distance + 1));
            }
        }
    }
    (distances, parents)
}

fn rank(board: &Board) -> usize {
    let mut rank = board.blank();
    let mut left = board.tiles().len() - 1;
    let mut unused = !1_u32;
    for &tile in board.tiles().iter().filter(|&&tile| tile != 0) {
        rank = rank * left + (unused & ((1 << tile) - 1)).count_ones() as usize;
        unused ^= 1 << tile;
        left -= 1;
    }
    rank / 2
}
