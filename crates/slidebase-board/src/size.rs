use core::fmt;

use crate::Move;

/// Rows by columns, written `4x4`: each from 2 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;
    /// The 3x3.
    pub const EIGHT_PUZZLE: Self = Self { rows: 3, columns: 3 };
    /// The 4x4.
    pub const FIFTEEN_PUZZLE: Self = Self { rows: 4, columns: 4 };

    /// `None` if a side is too short or too long.
    #[inline]
    pub(crate) const fn within_limits(rows: usize, columns: usize) -> Option<Self> {
        let is_wide_enough = rows >= 2 && columns >= 2;
        let is_short_enough = rows <= Self::MAX_SIDE && columns <= Self::MAX_SIDE;
        if is_wide_enough && is_short_enough {
            Some(Self { rows: rows as u16, columns: columns as u16 })
        } else {
            None
        }
    }

    /// The size of a flat list of cells: `expected` if there is one, and otherwise a square.
    #[inline]
    pub fn holding(cells: usize, expected: Option<Self>) -> Option<Self> {
        let size = match expected {
            Some(size) => size,
            None => Self::within_limits(cells.isqrt(), cells.isqrt())?,
        };
        (size.cells() == cells).then_some(size)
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

    /// A cell's row and column.
    #[inline]
    pub const fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// The rows and the columns from one cell to another, together.
    #[inline]
    pub const fn steps_between(self, one: usize, other: usize) -> usize {
        let (row, column) = self.place(one);
        let (other_row, other_column) = self.place(other);
        row.abs_diff(other_row) + column.abs_diff(other_column)
    }

    /// For each of [`Move::ALL`], how many cells lie that way from `cell`.
    pub const fn cells_to_edges(self, cell: usize) -> [usize; 4] {
        let (row, column) = self.place(cell);
        [row, self.rows() - 1 - row, column, self.columns() - 1 - column]
    }

    /// The cell one step from `cell`, or `None` off the edge.
    #[inline]
    pub fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        if cell >= self.cells() {
            return None;
        }
        let columns = self.columns();
        match step {
            Move::Up if cell >= columns => Some(cell - columns),
            Move::Down if cell + columns < self.cells() => Some(cell + columns),
            Move::Left if !cell.is_multiple_of(columns) => Some(cell - 1),
            Move::Right if cell % columns + 1 < columns => Some(cell + 1),
            _ => None,
        }
    }

    /// The cells that lie one way from `cell`, the nearest first.
    pub fn cells_beyond(self, cell: usize, step: Move) -> impl Iterator<Item = usize> {
        core::iter::successors(self.neighbour(cell, step), move |&cell| self.neighbour(cell, step))
    }

    /// The size or its transpose, whichever has fewer columns.
    #[must_use]
    pub fn narrow(self) -> Self {
        Self { rows: self.rows.max(self.columns), columns: self.rows.min(self.columns) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
