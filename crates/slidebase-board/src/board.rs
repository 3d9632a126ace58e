use core::{fmt, str::FromStr};

use crate::{BoardError, Move, Size, spelling, tiles};

/// Room for two boards, so that a pair can be told from one that is too large.
const ROOM: usize = 2 * Board::MAX_CELLS + 1;

/// The tiles 1 to n-1 and one blank, on at most 12 cells. Boards sort by their tiles.
///
/// A 3x3 displays as `123456780`, and other shapes with their rows, as `1 2 3/4 5 0`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// As two whole words, it is copied without the stalls of overlapping loads.
#[repr(align(8))]
pub struct Board {
    pub(crate) tiles: [u8; Self::MAX_CELLS],
    shape: Size,
}

impl Board {
    /// The most cells that a board can have.
    pub const MAX_CELLS: usize = 12;

    /// Takes the tiles in reading order. The blank is 0, or the number of cells.
    #[inline]
    pub fn new(shape: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        if tiles.len() != shape.cells() {
            return Err(BoardError::CellCount { found: tiles.len(), size: shape });
        }
        check_fits(shape)?;
        // Bit t is set if tile t is there.
        let seen = tiles.iter().fold(0_u32, |seen, &tile| seen | (1 << tile.min(31)));
        if seen == (1 << tiles.len()) - 1 {
            return Ok(Self::from_fn(shape, |cell| tiles[cell]));
        }
        Self::from_unusual_tiles(shape, tiles)
    }

    /// They have a mistake, or a blank that is not 0.
    fn from_unusual_tiles(shape: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        let mut room = [0; Self::MAX_CELLS];
        for (cell, &tile) in room.iter_mut().zip(tiles) {
            *cell = tile.into();
        }
        tiles::validate(&mut room[..tiles.len()])?;
        Ok(Self::from_fn(shape, |cell| room[cell] as u8))
    }

    /// Reads a board as people write it: `283104765`, `2 8 3/1 x 4/7 6 5`, a nested list, a grid.
    ///
    /// Written rows give the shape, which must then agree with `shape`. A flat board takes
    /// `shape`, or else is square. [`FromStr`] is this with no shape.
    ///
    /// ```
    /// use slidebase_board::Board;
    ///
    /// let flat = Board::parse("4 1 2 5 _ 3", Some("2x3".parse()?))?;
    /// assert_eq!(flat, "[[4, 1, 2], [5, None, 3]]".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn parse(text: &str, shape: Option<Size>) -> Result<Self, BoardError> {
        match spelling::read_plain(text, shape) {
            Some((size, tiles)) => Ok(Self::from_padded(check_fits(size)?, tiles)),
            None => Self::parse_any(text, shape),
        }
    }

    fn parse_any(text: &str, expected: Option<Size>) -> Result<Self, BoardError> {
        let mut room = [0; ROOM];
        let mut cells = 0;
        match spelling::read(text, expected, None, &mut room, &mut cells) {
            Ok((size, _)) => Ok(Self::from_fn(check_fits(size)?, |cell| room[cell] as u8)),
            Err(cause @ (BoardError::TwoBoards | BoardError::Unexpected { .. })) => Err(cause),
            Err(_) if cells > Self::MAX_CELLS => Err(BoardError::TooLarge { cells }),
            Err(cause) => Err(cause),
        }
    }

    /// The caller makes each of 0 to n-1 appear once.
    #[inline]
    pub(crate) fn from_fn(shape: Size, mut tile: impl FnMut(usize) -> u8) -> Self {
        let tiles = core::array::from_fn(|cell| if cell < shape.cells() { tile(cell) } else { 0 });
        Self { tiles, shape }
    }

    /// The caller makes each of 0 to n-1 appear once, and zeros follow.
    #[inline]
    pub(crate) fn from_padded(shape: Size, tiles: [u8; 16]) -> Self {
        let [tiles @ .., _, _, _, _] = tiles;
        Self { tiles, shape }
    }

    /// The board's rows and columns.
    pub const fn shape(&self) -> Size {
        self.shape
    }

    /// The tiles in reading order, with 0 for the blank.
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.shape.cells()]
    }

    /// The tiles and then zeros, for loops that should have one length on every shape.
    pub const fn padded(&self) -> &[u8; Board::MAX_CELLS] {
        &self.tiles
    }

    /// The cell that holds the blank.
    #[inline]
    pub fn blank(&self) -> usize {
        self.tiles.iter().take_while(|&&tile| tile != 0).count()
    }

    /// The board after a move, or `None` if the blank would leave it.
    #[inline]
    #[must_use]
    pub fn after(mut self, step: Move) -> Option<Self> {
        let blank = self.blank();
        self.tiles.swap(blank, self.shape.neighbour(blank, step)?);
        Some(self)
    }
}

#[inline]
fn check_fits(shape: Size) -> Result<Size, BoardError> {
    let cells = shape.cells();
    if cells <= Board::MAX_CELLS { Ok(shape) } else { Err(BoardError::TooLarge { cells }) }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        tiles::write(f, self.shape, self.tiles().iter().map(|&tile| u32::from(tile)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
