//! The one form that every goal takes.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Position, Size};

/// A goal at one size, as a class for each tile and the class that each cell wants.
///
/// Tiles of one class are interchangeable, and a class has as many cells as tiles. A usual goal has a
/// class for each tile. In a part of a board, whatever is left out makes one class, which may hold the
/// blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classes {
    example: Position,
    /// By tile, from the blank on. Classes count from 0, in the order of their first cells.
    of_tile: Vec<u32>,
    count: usize,
}

impl Classes {
    /// `example` meets the goal, and its cells that have the same `label` may swap their tiles. A label
    /// is at most the number of cells.
    pub(crate) fn new(example: Position, label: impl Fn(usize) -> usize) -> Self {
        let cells = example.size().cells();
        let mut of_label = vec![None; cells + 1];
        let mut of_tile = vec![0; cells];
        let mut count = 0;
        for (cell, tile) in example.tiles().enumerate() {
            let class = *of_label[label(cell)].get_or_insert(count as u32);
            count = count.max(class as usize + 1);
            of_tile[tile as usize] = class;
        }
        Self { example, of_tile, count }
    }

    /// One board that meets the goal.
    pub fn example(&self) -> &Position {
        &self.example
    }

    /// The size of its boards.
    pub fn size(&self) -> Size {
        self.example.size()
    }

    /// The number of classes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The class of one of the goal's tiles, or with 0, of the blank.
    #[inline]
    pub fn of_tile(&self, tile: u32) -> usize {
        self.of_tile[tile as usize] as usize
    }

    /// The class that a cell wants.
    #[inline]
    pub fn of_cell(&self, cell: usize) -> usize {
        self.of_tile(self.example.tile(cell))
    }

    /// For each class, its cells in reading order.
    pub fn homes(&self) -> Vec<Vec<usize>> {
        let mut homes = vec![Vec::new(); self.count];
        for cell in 0..self.size().cells() {
            homes[self.of_cell(cell)].push(cell);
        }
        homes
    }

    /// Whether every cell of the board has what it wants.
    pub fn is_met_by(&self, board: &Position) -> bool {
        let is_wanted = |(cell, tile)| self.of_tile(tile) == self.of_cell(cell);
        board.has_tiles_of(&self.example) && board.tiles().enumerate().all(is_wanted)
    }

    /// Whether any moves lead from the board to the goal. It takes linear time.
    pub fn is_reached_from(&self, board: &Position) -> bool {
        board.has_tiles_of(&self.example) && (!self.has_parity() || board.reaches(&self.example))
    }

    /// Whether only half of all boards can reach the goal.
    ///
    /// Two interchangeable tiles undo that, since swapping them changes the parity and nothing else.
    /// So does a swap of a tile with the blank, unless it changes the blank's chessboard colour too.
    pub fn has_parity(&self) -> bool {
        let cells = self.size().cells();
        if self.count + 1 != cells {
            return self.count == cells;
        }
        let blank = self.example.blank();
        let has_other_colour = |cell: usize| self.size().steps_between(cell, blank) % 2 == 1;
        let mut blank_homes = (0..cells).filter(|&cell| self.of_cell(cell) == self.of_tile(0));
        !self.example.has_several_blanks() && blank_homes.any(has_other_colour)
    }
}

/// In how many orders some things can be, given how many there are of each kind. `None` if that
/// comes near 2^64.
pub fn arrangements(counts: impl Iterator<Item = usize>) -> Option<u64> {
    let mut total = 1_u64;
    for (copy, placed) in counts.flat_map(|count| 1..=count as u64).zip(1..) {
        total = total.checked_mul(placed)? / copy;
    }
    Some(total)
}
