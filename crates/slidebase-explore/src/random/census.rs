//! Counting the boards near a goal, to refuse at once a request for more than there are.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use slidebase_board::{Move, Position};

/// A board as its differences from the goal, which are few however large the board is.
#[derive(PartialEq, Eq, Hash)]
struct NearBoard {
    blank: u32,
    /// In the order of their cells.
    displaced: Vec<Displaced>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Displaced {
    cell: u32,
    home: u32,
}

/// The number of boards at `distances` from the goal, if a breadth-first search shows it to be
/// less than `wanted`.
///
/// Levels grow for as far as boards are drawn, so it stops at the first that has `wanted` boards.
/// Its cost is then in proportion to that of drawing them.
pub fn count_if_fewer(
    goal: &Position,
    distances: &RangeInclusive<u32>,
    wanted: usize,
) -> Option<usize> {
    if distances.is_empty() {
        return (wanted > 0).then_some(0);
    }
    let mut nearer = HashSet::new();
    let mut level = HashSet::from([NearBoard { blank: goal.blank() as u32, displaced: vec![] }]);
    let mut available = 0;
    for distance in 0..=*distances.end() {
        if distances.contains(&distance) {
            available += level.len();
        }
        if available.max(level.len()) >= wanted {
            return None;
        }
        if distance == *distances.end() || level.is_empty() {
            break;
        }
        let mut further = HashSet::new();
        for board in &level {
            let cells = Move::ALL.map(|step| goal.size().neighbour(board.blank as usize, step));
            let neighbours = cells.into_iter().flatten().map(|cell| board.slide_from(cell as u32));
            // A neighbour is one move nearer or one further.
            further.extend(neighbours.filter(|next| !nearer.contains(next)));
        }
        nearer = std::mem::replace(&mut level, further);
    }
    Some(available)
}

impl NearBoard {
    /// The board after the tile in a cell slides into the blank.
    fn slide_from(&self, cell: u32) -> Self {
        let mut displaced = self.displaced.clone();
        let home = match displaced.iter().position(|tile| tile.cell == cell) {
            Some(index) => displaced.remove(index).home,
            None => cell,
        };
        if home != self.blank {
            let index = displaced.partition_point(|tile| tile.cell < self.blank);
            displaced.insert(index, Displaced { cell: self.blank, home });
        }
        Self { blank: cell, displaced }
    }
}
