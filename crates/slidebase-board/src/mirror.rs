use crate::{Move, Size};

/// Flips of the rows and columns, and after them a transposition.
///
/// They keep every distance, so a few tables serve all goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    size: Size,
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Mirror {
    /// The mirror that takes a goal's `blank` as far down and right as it goes, on the
    /// [narrow](Size::narrow) size. Tables are stored for such goals.
    pub fn canonical(size: Size, blank: usize) -> Self {
        let (row, column) = size.place(blank);
        let flipped_row = size.rows() - 1 - row;
        let flipped_column = size.columns() - 1 - column;
        let is_wide = size.rows() < size.columns();
        let is_square = size.rows() == size.columns();
        let is_above_diagonal = row.max(flipped_row) < column.max(flipped_column);
        Self {
            size,
            flip_rows: row < flipped_row,
            flip_columns: column < flipped_column,
            transpose: is_wide || (is_square && is_above_diagonal),
        }
    }

    /// This mirror and then a transposition.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { transpose: !self.transpose, ..self }
    }

    /// The image of a cell.
    pub const fn cell(self, cell: usize) -> usize {
        let rows = self.size.rows();
        let columns = self.size.columns();
        let (row, column) = self.size.place(cell);
        let row = if self.flip_rows { rows - 1 - row } else { row };
        let column = if self.flip_columns { columns - 1 - column } else { column };
        if self.transpose { column * rows + row } else { row * columns + column }
    }

    /// The image of a move.
    pub const fn step(self, step: Move) -> Move {
        let is_vertical = matches!(step, Move::Up | Move::Down);
        let flip = if is_vertical { self.flip_rows } else { self.flip_columns };
        // A code's low bit picks between opposite moves, and its high bit picks the axis.
        Move::from_code(step as u8 ^ flip as u8 ^ (2 * self.transpose as u8))
    }
}
