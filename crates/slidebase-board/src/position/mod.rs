mod playing;
mod repeats;

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{Assumption, Board, BoardError, Size, spelling, tiles};

/// Tiles and blanks on the n cells of any [`Size`].
///
/// A usual one has the tiles 1 to n-1 and one blank. Up to 12 cells that holds a [`Board`], and
/// allocates nothing. One that is read for a [`Goal`](crate::Goal) with alike tiles or several blanks
/// has those too. It displays as a board does.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(Tiles);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tiles {
    Small(Board),
    Listed(Box<TileList>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct TileList {
    size: Size,
    /// The first, if there are several.
    blank: usize,
    tiles: Box<[u32]>,
    repeats: Repeats,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Repeats {
    Nothing,
    Tiles,
    Blanks,
}

impl Position {
    /// Takes the tiles in reading order. The blank is 0, or the number of cells. Without a size
    /// the board is square.
    pub fn new(mut tiles: Vec<u32>, size: Option<Size>) -> Result<Self, BoardError> {
        let size = tiles::validate_flat(&mut tiles, size)?;
        Ok(Self::from_fn(size, |cell| tiles[cell]))
    }

    /// Reads a board of any size, in the spellings of [`Board::parse`].
    #[inline]
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, BoardError> {
        Self::parse_with_blank(text, size, None)
    }

    /// Like [`parse`](Self::parse), but `blank` can say which number, letter or mark is the blank.
    /// The other cells count from 1 in their order, so with a blank of `3`, `0 1 3 2` is `1 2 0 3`.
    #[inline]
    pub fn parse_with_blank(
        text: &str,
        size: Option<Size>,
        blank: Option<&str>,
    ) -> Result<Self, BoardError> {
        Self::parse_with_assumption(text, size, blank).map(|(board, _)| board)
    }

    /// Like [`parse_with_blank`](Self::parse_with_blank), with what it took for granted.
    #[inline]
    pub fn parse_with_assumption(
        text: &str,
        size: Option<Size>,
        blank: Option<&str>,
    ) -> Result<(Self, Option<Assumption>), BoardError> {
        if blank.is_none()
            && let Some(board) = Self::parse_plain(text, size)
        {
            return Ok((board, None));
        }
        Self::parse_any(text, size, blank)
    }

    /// The quick part of [`parse`](Self::parse): it reads what programs write, up to 16 cells, and
    /// gives up at once on the rest.
    #[inline(always)]
    pub fn parse_plain(text: &str, size: Option<Size>) -> Option<Self> {
        let (size, tiles) = spelling::read_plain(text, size)?;
        if size.cells() <= Board::MAX_CELLS {
            return Some(Board::from_padded(size, tiles).into());
        }
        Some(Self::from_fn(size, |cell| tiles[cell].into()))
    }

    fn parse_any(
        text: &str,
        size: Option<Size>,
        blank: Option<&str>,
    ) -> Result<(Self, Option<Assumption>), BoardError> {
        // Each cell takes at least a byte.
        let mut room = vec![0; text.len().min(Size::MAX_SIDE.pow(2)) + 2];
        let (size, assumption) = spelling::read(text, size, blank, &mut room, &mut 0)?;
        Ok((Self::from_fn(size, |cell| room[cell]), assumption))
    }

    /// The caller makes each of 0 to n-1 appear once.
    pub(crate) fn from_fn(size: Size, tile: impl Fn(usize) -> u32) -> Self {
        if size.cells() <= Board::MAX_CELLS {
            return Board::from_fn(size, |cell| tile(cell) as u8).into();
        }
        Self::listed(size, (0..size.cells()).map(tile).collect(), Repeats::Nothing)
    }

    fn listed(size: Size, tiles: Box<[u32]>, repeats: Repeats) -> Self {
        let blank = tiles.iter().take_while(|&&tile| tile != 0).count();
        Self(Tiles::Listed(Box::new(TileList { size, blank, tiles, repeats })))
    }

    /// The board's rows and columns.
    #[inline]
    pub const fn size(&self) -> Size {
        match &self.0 {
            Tiles::Small(board) => board.shape(),
            Tiles::Listed(list) => list.size,
        }
    }

    /// The same board as the key of a full table, if it has at most 12 cells and no repeats.
    #[inline]
    pub const fn as_board(&self) -> Option<&Board> {
        match &self.0 {
            Tiles::Small(board) => Some(board),
            Tiles::Listed(_) => None,
        }
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        (0..self.size().cells()).map(|cell| self.tile(cell))
    }

    /// The tile in a cell, or 0 for the blank.
    ///
    /// # Panics
    ///
    /// If the board has no such cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> u32 {
        match &self.0 {
            Tiles::Small(board) => board.tiles()[cell].into(),
            Tiles::Listed(list) => list.tiles[cell],
        }
    }

    /// For each tile, from the blank on, the cell that holds it, or the last of several.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.size().cells()];
        for (cell, tile) in self.tiles().enumerate() {
            places[tile as usize] = cell;
        }
        places
    }

    /// For each cell, the cell where `goal` has that tile. With its tiles renamed so, a board poses
    /// the same problem whatever its goal.
    ///
    /// # Panics
    ///
    /// If the goal has fewer cells.
    pub fn homes(&self, goal: &Self) -> impl Iterator<Item = usize> {
        let places = goal.places();
        self.tiles().map(move |tile| places[tile as usize])
    }

    /// The cell that holds the blank, or the first of several.
    #[inline]
    pub fn blank(&self) -> usize {
        match &self.0 {
            Tiles::Small(board) => board.blank(),
            Tiles::Listed(list) => list.blank,
        }
    }

    /// Whether any moves lead to `goal`. It takes linear time.
    pub fn reaches(&self, goal: &Self) -> bool {
        // Swapping two alike tiles, or two blanks, changes the parity and nothing else.
        self.has_tiles_of(goal) && (self.has_repeats() || self.is_odd() == goal.is_odd())
    }

    /// A move swaps two cells and changes the blank's chessboard colour, so it keeps the parity
    /// of the two together. Boards that agree in it can reach each other.
    fn is_odd(&self) -> bool {
        let mut tiles: Vec<u32> = self.tiles().collect();
        let (row, column) = self.size().place(self.blank());
        let mut swaps = 0;
        // Each swap puts a tile in its own cell for good, so there are fewer swaps than cells.
        for cell in 0..tiles.len() {
            while tiles[cell] as usize != cell {
                let home = tiles[cell] as usize;
                tiles.swap(cell, home);
                swaps += 1;
            }
        }
        (swaps + row + column) % 2 == 1
    }
}

impl From<Board> for Position {
    #[inline]
    fn from(board: Board) -> Self {
        Self(Tiles::Small(board))
    }
}

impl AsRef<Self> for Position {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl FromStr for Position {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        tiles::write(f, self.size(), self.tiles())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
