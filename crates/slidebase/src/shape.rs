use core::{fmt, str::FromStr};

use crate::{Move, ShapeError};

/// Rows by columns, written `3x4`: both at least 2, and at most 12 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

/// `FACTORIAL[k]` is k!, padded with zeros so that lookups need no bounds check.
pub(crate) const FACTORIAL: [u32; 18] = {
    let mut table = [0; 18];
    table[0] = 1;
    let mut k = 1;
    while k <= Shape::MAX_CELLS {
        table[k] = table[k - 1] * k as u32;
        k += 1;
    }
    table
};

impl Shape {
    /// The most cells a board can have.
    pub const MAX_CELLS: usize = 12;
    /// The 3x3.
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, columns: 3 };

    /// Checks the limits.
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
    pub const fn boards(self) -> usize {
        FACTORIAL[self.cells()] as usize / 2
    }

    /// The cell one step from `cell`, or `None` off the edge.
    pub fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        let columns = self.columns();
        match step {
            _ if cell >= self.cells() => None,
            Move::Up => cell.checked_sub(columns),
            Move::Down => Some(cell + columns).filter(|&below| below < self.cells()),
            Move::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Move::Right => (cell % columns + 1 < columns).then(|| cell + 1),
        }
    }

    /// The shape or its transpose, whichever has fewer columns.
    pub(crate) fn narrow(self) -> Self {
        Self { rows: self.rows.max(self.columns), columns: self.rows.min(self.columns) }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let side = |side: &str| side.trim().parse().map_err(|_| ShapeError::Spelling);
        let (rows, columns) = text.split_once(['x', 'X', '×', '*']).ok_or(ShapeError::Spelling)?;
        Self::new(side(rows)?, side(columns)?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
