use core::{fmt, str::FromStr};

use crate::{Move, ShapeError, Size, size};

/// A [`Size`] that a full table can cover: at most 12 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

impl Shape {
    /// The most cells a board can have.
    pub const MAX_CELLS: usize = 12;
    /// The 3x3.
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, columns: 3 };

    /// Checks the limits.
    #[inline]
    pub const fn new(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        let cells = rows.saturating_mul(columns);
        if rows < 2 || columns < 2 {
            Err(ShapeError::TooThin { rows, columns })
        } else if cells > Self::MAX_CELLS {
            Err(ShapeError::TooLarge { cells })
        } else {
            Ok(Self { rows: rows as u8, columns: columns as u8 })
        }
    }

    /// Every shape.
    pub fn all() -> impl Iterator<Item = Self> {
        (2..=6).flat_map(|rows| (2..=6).filter_map(move |columns| Self::new(rows, columns).ok()))
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells, which are numbered from 0 in reading order.
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// How many boards can reach any one goal: half of all arrangements.
    #[inline]
    pub const fn boards(self) -> usize {
        const HALF_FACTORIAL: [usize; 13] =
            [0, 0, 1, 3, 12, 60, 360, 2520, 20_160, 181_440, 1_814_400, 19_958_400, 239_500_800];
        HALF_FACTORIAL[self.cells()]
    }

    /// The cell one step from `cell`, or `None` off the edge.
    #[inline]
    pub fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        self.size().neighbour(cell, step)
    }

    /// The shape or its transpose, whichever has fewer columns.
    #[must_use]
    pub fn narrow(self) -> Self {
        Self { rows: self.rows.max(self.columns), columns: self.rows.min(self.columns) }
    }

    /// The same rows and columns.
    #[inline]
    pub const fn size(self) -> Size {
        Size::from_checked_sides(self.rows(), self.columns())
    }
}

impl From<Shape> for Size {
    fn from(shape: Shape) -> Self {
        shape.size()
    }
}

impl TryFrom<Size> for Shape {
    type Error = ShapeError;

    #[inline]
    fn try_from(size: Size) -> Result<Self, ShapeError> {
        Self::new(size.rows(), size.columns())
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (rows, columns) = size::parse_sides(text)?;
        Self::new(rows, columns)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().fmt(f)
    }
}
