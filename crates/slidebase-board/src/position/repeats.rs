//! Boards with alike tiles or several blanks. A goal brings them in, and its boards must have the same.

use alloc::vec;
use alloc::vec::Vec;

use super::{Position, Repeats, Tiles};
use crate::{BoardError, Size, spelling};

impl Position {
    /// Takes a tile for each cell. Either a tile or the blank may be there more than once.
    pub(crate) fn with_repeats(size: Size, tiles: Vec<u32>) -> Result<Self, BoardError> {
        let counts = count_tiles(&tiles)?;
        let repeats = match (counts[0], counts[1..].iter().any(|&count| count > 1)) {
            (0, _) => return Err(BoardError::NoBlank { tiles: tiles.len() }),
            (1, false) => return Ok(Self::from_fn(size, |cell| tiles[cell])),
            (1, true) => Repeats::Tiles,
            (_, false) => Repeats::Blanks,
            (_, true) => {
                return Err(BoardError::Unsupported {
                    one: "alike tiles",
                    other: "several blanks",
                });
            }
        };
        Ok(Self::listed(size, tiles.into(), repeats))
    }

    /// This board's own tiles in another order, with 0 for a blank.
    pub fn rearranged(&self, tiles: Vec<u32>) -> Result<Self, BoardError> {
        let size = self.size();
        if !self.has_repeats() {
            return Self::new(tiles, Some(size));
        }
        if tiles.len() != size.cells() {
            return Err(BoardError::CellCount { found: tiles.len(), size });
        }
        self.check_same_tiles(&tiles)?;
        Ok(Self::listed(size, tiles.into(), self.repeats()))
    }

    /// The quick part of [`rearranged`](Self::rearranged), which works in place. It takes up to 64 different
    /// tiles with 0 for the blank, and returns `false` for anything else, right or wrong.
    #[inline]
    #[must_use]
    pub fn rearrange_plain<T: Copy + Into<u64>>(&mut self, tiles: &[T]) -> bool {
        let size = self.size();
        if self.has_repeats() || tiles.len() != size.cells() || size.cells() > u64::BITS as usize {
            return false;
        }
        let mut seen = 0_u64;
        let mut highest = 0;
        for &tile in tiles {
            seen |= 1 << (tile.into() % 64);
            highest = highest.max(tile.into());
        }
        let is_whole = highest < size.cells() as u64 && seen.count_ones() as usize == size.cells();
        if !is_whole {
            return false;
        }
        match &mut self.0 {
            Tiles::Small(_) => *self = Self::from_fn(size, |cell| tiles[cell].into() as u32),
            Tiles::Listed(list) => {
                for (cell, &tile) in tiles.iter().enumerate() {
                    list.tiles[cell] = tile.into() as u32;
                    // Unlike a search for the blank, this has no branch to mispredict.
                    list.blank = if tile.into() == 0 { cell } else { list.blank };
                }
            }
        }
        true
    }

    /// Reads a board that has the size and the tiles of this one.
    pub fn parse_rearranged(&self, text: &str, blank: Option<&str>) -> Result<Self, BoardError> {
        if !self.has_repeats() {
            return Self::parse_with_blank(text, Some(self.size()), blank);
        }
        let (_, cells) = spelling::read_with_repeats(text, Some(self.size()), blank)?;
        self.rearranged(cells.into_iter().map(|tile| tile.unwrap_or(0)).collect())
    }

    /// Whether it has alike tiles or several blanks.
    #[inline]
    pub fn has_repeats(&self) -> bool {
        self.repeats() != Repeats::Nothing
    }

    /// Whether it has more than one blank.
    #[inline]
    pub fn has_several_blanks(&self) -> bool {
        self.repeats() == Repeats::Blanks
    }

    /// The largest number on a tile.
    pub fn highest_tile(&self) -> u32 {
        if self.has_repeats() {
            self.tiles().max().unwrap_or(0)
        } else {
            self.size().cells() as u32 - 1
        }
    }

    /// Whether two boards have one size, and the same tiles in any order.
    #[inline]
    pub fn has_tiles_of(&self, goal: &Self) -> bool {
        self.check_tiles_of(goal).is_ok()
    }

    /// Like [`has_tiles_of`](Self::has_tiles_of), with the reason why not.
    #[inline]
    pub fn check_tiles_of(&self, goal: &Self) -> Result<(), BoardError> {
        if self.size() != goal.size() {
            Err(BoardError::OtherSize { found: self.size(), expected: goal.size() })
        } else if self.has_repeats() || goal.has_repeats() {
            goal.check_same_tiles(&self.tiles().collect::<Vec<_>>())
        } else {
            Ok(())
        }
    }

    fn check_same_tiles(&self, tiles: &[u32]) -> Result<(), BoardError> {
        let own = count_tiles(&self.tiles().collect::<Vec<_>>())?;
        for (tile, (found, expected)) in (0..).zip(count_tiles(tiles)?.into_iter().zip(own)) {
            if found != expected {
                return Err(BoardError::OtherTiles { tile, found, expected });
            }
        }
        Ok(())
    }

    #[inline]
    fn repeats(&self) -> Repeats {
        match &self.0 {
            Tiles::Small(_) => Repeats::Nothing,
            Tiles::Listed(list) => list.repeats,
        }
    }
}

/// How often each tile is there, from the blank on.
fn count_tiles(tiles: &[u32]) -> Result<Vec<usize>, BoardError> {
    let cells = tiles.len();
    let mut counts = vec![0; cells];
    for &tile in tiles {
        *counts.get_mut(tile as usize).ok_or(BoardError::HighTile { tile, cells })? += 1;
    }
    Ok(counts)
}
