//! A board as a search keeps it: small, and quick to copy, compare and hash.

use std::hash::Hash;

use slidebase_board::Position;

/// The largest board that any form can hold.
pub const MOST_CELLS: usize = 100;

/// The tile in each cell, with 0 for a blank.
pub trait PackedTiles: Copy + Eq + Hash {
    /// How many cells it can hold.
    const ROOM: usize;

    fn of(board: &Position) -> Self;

    fn tile(&self, cell: usize) -> u32;

    /// Slides the tile in a cell into a blank.
    fn slide(&mut self, cell: usize, blank: usize);
}

/// Four bits a cell, so that a board of up to 16 cells is one machine word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Nibbles(u64);

impl PackedTiles for Nibbles {
    const ROOM: usize = 16;

    fn of(board: &Position) -> Self {
        let mut word = 0;
        for cell in (0..board.size().cells()).rev() {
            word = (word << 4) | u64::from(board.tile(cell));
        }
        Self(word)
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        (self.0 >> (4 * cell)) as u32 & 0xF
    }

    #[inline]
    fn slide(&mut self, cell: usize, blank: usize) {
        let tile = u64::from(self.tile(cell));
        self.0 ^= (tile << (4 * cell)) | (tile << (4 * blank));
    }
}

/// A byte a cell.
impl<const CELLS: usize> PackedTiles for [u8; CELLS] {
    const ROOM: usize = CELLS;

    fn of(board: &Position) -> Self {
        let mut tiles = [0; CELLS];
        for (byte, tile) in tiles.iter_mut().zip(board.tiles()) {
            *byte = tile as u8;
        }
        tiles
    }

    #[inline]
    fn tile(&self, cell: usize) -> u32 {
        self[cell].into()
    }

    #[inline]
    fn slide(&mut self, cell: usize, blank: usize) {
        self.swap(cell, blank);
    }
}
