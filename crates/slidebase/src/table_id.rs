use core::fmt;

use crate::{Board, Header, Ranking, Shape, goal};

/// Which table: a shape with no more columns than rows, and the cell of its goal's blank.
///
/// It displays as the stem of the table's file name, such as `3x3-blank8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId {
    pub(crate) shape: Shape,
    pub(crate) blank: u8,
}

impl TableId {
    /// The one table that serves `goal`.
    pub fn serving(goal: Board) -> Self {
        Ranking::new(goal).table()
    }

    /// The tables that between them serve every goal of `shape` and of its transpose.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let shape = shape.narrow();
        let (rows, columns) = (shape.rows(), shape.columns());
        // Mirrors bring any cell to the lower right quarter, and a square's diagonal halves that.
        let kept = move |row, column| {
            row >= rows / 2 && column >= columns / 2 && (rows != columns || row >= column)
        };
        (0..shape.cells())
            .rev()
            .filter(move |cell| kept(cell / columns, cell % columns))
            .map(move |blank| Self { shape, blank: blank as u8 })
    }

    /// The shape of the boards as the table stores them.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// The goal that the table was searched from: tiles in order, around the blank.
    pub fn goal(self) -> Board {
        goal::in_order(self.shape, self.blank.into())
    }

    /// The table's size in bytes.
    pub const fn file_len(self) -> usize {
        Header::LEN + self.shape.boards() + self.shape.boards() / 4
    }

    /// Whether this is a 12-cell table, too large to checksum on opening or to build on demand.
    pub const fn is_large(self) -> bool {
        self.shape.cells() > 10
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-blank{}", self.shape, self.blank)
    }
}
