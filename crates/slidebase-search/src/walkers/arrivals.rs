use slidebase_board::{Move, Size};

use super::node::BITS_PER_CELL;
use crate::patterns::slide_number;

/// What one choice does with the blank in one cell.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// In a node's board, the lowest bit of each of the two cells.
    pub cells: u128,
    /// Where the bits of the tile that slides begin.
    pub shift: u8,
    pub blank: u8,
    pub exits: u8,
    pub slide: u8,
}

#[derive(Clone)]
pub struct Arrivals {
    size: Size,
    /// For each choice, the move on the mirrored board.
    steps: [Move; 4],
    /// By the blank's cell, and then by choice.
    table: [Arrival; 128],
}

impl Arrivals {
    pub fn new(size: Size, steps: [Move; 4]) -> Self {
        let mut arrivals = Self { size, steps, table: [Arrival::default(); _] };
        for cell in 0..size.cells() as u8 {
            for (choice, step) in steps.into_iter().enumerate() {
                let Some(blank) = size.neighbour(cell.into(), step) else { continue };
                let blank = blank as u8;
                let shift = BITS_PER_CELL * blank;
                arrivals.table[4 * usize::from(cell) + choice] = Arrival {
                    cells: (1 << (BITS_PER_CELL * cell)) | (1 << shift),
                    shift,
                    blank,
                    exits: arrivals.exits(blank, Some(step)),
                    slide: slide_number(cell, step),
                };
            }
        }
        arrivals
    }

    /// A bit for each choice that stays on the board and does not lead straight back.
    pub fn exits(&self, blank: u8, last_step: Option<Move>) -> u8 {
        let mut exits = 0;
        for (choice, step) in self.steps.into_iter().enumerate() {
            let stays_on_board = self.size.neighbour(blank.into(), step).is_some();
            exits |= u8::from(stays_on_board && last_step != Some(step.opposite())) << choice;
        }
        exits
    }

    #[inline(always)]
    pub fn get(&self, blank: u8, choice: u8) -> &Arrival {
        &self.table[(4 * usize::from(blank) + usize::from(choice)) % self.table.len()]
    }
}
