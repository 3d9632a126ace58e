use core::{fmt, str::FromStr};

use crate::{BoardError, Move, Shape, ShapeError, spelling};

/// The tiles 1 to n-1 and one blank on a shape's n cells.
///
/// A 3x3 displays as `123456780`, and other shapes with their rows, as `1 2 3/4 5 0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) tiles: [u8; Shape::MAX_CELLS],
    shape: Shape,
}

impl Board {
    /// Takes the tiles in reading order. The blank is 0, or the number of cells.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u8]) -> Result<Self, BoardError> {
        if tiles.len() != shape.cells() {
            return Err(BoardError::CellCount { found: tiles.len(), shape });
        }
        let blank = blank_number(tiles)?;
        Ok(Self::from_fn(shape, |cell| if tiles[cell] == blank { 0 } else { tiles[cell] }))
    }

    /// Like [`new`](Self::new), but without a shape the board is square.
    pub fn from_flat(tiles: &[u8], shape: Option<Shape>) -> Result<Self, BoardError> {
        let cells = tiles.len();
        let fitting = |cells: usize| {
            let shape = shape.or(Shape::new(cells.isqrt(), cells.isqrt()).ok());
            shape.filter(|shape| shape.cells() == cells)
        };
        if let Some(shape) = fitting(cells) {
            return Self::new(shape, tiles);
        }
        if cells > Shape::MAX_CELLS {
            return Err(ShapeError::TooLarge { cells }.into());
        }
        Err(match (blank_number(tiles), shape) {
            (Ok(1..), _) if fitting(cells + 1).is_some() => BoardError::NoBlank { tiles: cells },
            (Err(error), _) if fitting(cells + 1).is_some() => error,
            (_, Some(shape)) => BoardError::CellCount { found: cells, shape },
            _ if Shape::all().all(|shape| shape.cells() != cells) => {
                BoardError::NoSuchShape { cells }
            }
            (Ok(_), None) => BoardError::NeedsShape { cells },
            (Err(error), None) => error,
        })
    }

    /// Reads a board as people write it: `283104765`, `2 8 3/1 x 4/7 6 5`, a nested list, a grid.
    ///
    /// Written rows give the shape, which must then agree with `shape`. A flat board takes
    /// `shape`, or else is square. [`FromStr`] is this with no shape.
    ///
    /// ```
    /// use slidebase::Board;
    ///
    /// let flat = Board::parse("4 1 2 5 _ 3", Some("2x3".parse()?))?;
    /// assert_eq!(flat, "[[4, 1, 2], [5, None, 3]]".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn parse(text: &str, shape: Option<Shape>) -> Result<Self, BoardError> {
        spelling::parse(text, shape)
    }

    /// The caller makes each of 0 to n-1 appear once.
    #[inline]
    pub(crate) fn from_fn(shape: Shape, mut tile: impl FnMut(usize) -> u8) -> Self {
        let tiles = core::array::from_fn(|cell| if cell < shape.cells() { tile(cell) } else { 0 });
        Self { tiles, shape }
    }

    /// The board's rows and columns.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles in reading order, with 0 for the blank.
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.shape.cells()]
    }

    /// The cell that holds the blank.
    pub fn blank(&self) -> usize {
        self.tiles.iter().take_while(|&&tile| tile != 0).count()
    }

    /// The board after a move, or `None` if the blank would leave it.
    #[must_use]
    pub fn after(mut self, step: Move) -> Option<Self> {
        let blank = self.blank();
        self.tiles.swap(blank, self.shape.neighbour(blank, step)?);
        Some(self)
    }
}

/// Checks that every tile appears once, and returns the number that stands for the blank.
#[inline]
pub(crate) fn blank_number(tiles: &[u8]) -> Result<u8, BoardError> {
    let cells = tiles.len().min(Shape::MAX_CELLS) as u8;
    let seen = tiles.iter().fold(0_u32, |seen, &tile| seen | 1 << tile.min(31));
    let all = (1 << cells) - 1;
    match seen {
        _ if seen == all => Ok(0),
        _ if seen == all << 1 => Ok(cells),
        _ => Err(misfit(tiles, cells)),
    }
}

#[cold]
fn misfit(tiles: &[u8], cells: u8) -> BoardError {
    let missing = (1..cells).find(|tile| !tiles.contains(tile)).unwrap_or(0);
    match (0..tiles.len()).find(|&cell| tiles[..cell].contains(&tiles[cell])) {
        Some(cell) => BoardError::Repeated { tile: tiles[cell], missing },
        None => BoardError::Missing { missing, highest: tiles.iter().fold(0, |a, &b| a.max(b)) },
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            if cell > 0 && self.shape != Shape::EIGHT_PUZZLE {
                f.write_str(if cell % self.shape.columns() == 0 { "/" } else { " " })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
