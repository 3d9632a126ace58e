//! Turning a board so that the side to finish next is its top. Then one piece of code serves all four.

use slidebase_board::Move::{self, Down, Left, Right, Up};

use crate::grid::Grid;
use crate::place::Place;

/// A mirror image or a rotation of a grid.
#[derive(Clone, Copy)]
pub struct Orientation {
    is_transposed: bool,
    /// After any transposing: the last row if the rows are reversed, and likewise the last column.
    reversed_rows: Option<i16>,
    reversed_columns: Option<i16>,
}

impl Orientation {
    /// The image has no more columns than rows. Its blank is in the left half, and belongs in the
    /// lower half.
    pub fn tall(grid: &Grid) -> Self {
        let is_transposed = grid.columns() > grid.rows();
        let plain = Self { is_transposed, reversed_rows: None, reversed_columns: None };
        let last_row = plain.place(grid.area().last).row;
        let belongs_above = 2 * plain.place(grid.blank_home()).row < last_row;
        let upright = if belongs_above { plain.upside_down(grid) } else { plain };
        upright.with_blank_on_the_left(grid)
    }

    #[must_use]
    pub fn upside_down(self, grid: &Grid) -> Self {
        let last_row = if self.is_transposed { grid.columns() } else { grid.rows() } - 1;
        Self { reversed_rows: self.reversed_rows.xor(Some(last_row)), ..self }
    }

    #[must_use]
    pub fn with_blank_on_the_left(self, grid: &Grid) -> Self {
        let plain = Self { reversed_columns: None, ..self };
        let last_column = plain.place(grid.area().last).column;
        let is_on_the_right = 2 * plain.place(grid.blank()).column > last_column;
        Self { reversed_columns: is_on_the_right.then_some(last_column), ..self }
    }

    /// The image has no more rows than columns.
    pub fn wide(grid: &Grid) -> Self {
        let is_transposed = grid.rows() > grid.columns();
        Self { is_transposed, reversed_rows: None, reversed_columns: None }
    }

    pub fn image(self, grid: &Grid) -> Grid {
        grid.turned(|place| self.place(place))
    }

    /// The moves on the grid itself, for some on its image.
    pub fn real_moves(self, steps: Vec<Move>) -> Vec<Move> {
        steps.into_iter().map(|step| self.real_move(step)).collect()
    }

    fn place(self, Place { row, column }: Place) -> Place {
        let [row, column] = if self.is_transposed { [column, row] } else { [row, column] };
        let row = self.reversed_rows.map_or(row, |last| last - row);
        let column = self.reversed_columns.map_or(column, |last| last - column);
        Place::new(row, column)
    }

    fn real_move(self, step: Move) -> Move {
        let reversed = match step {
            Up | Down => self.reversed_rows,
            Left | Right => self.reversed_columns,
        };
        let step = if reversed.is_some() { step.opposite() } else { step };
        if self.is_transposed { [Left, Right, Up, Down][step as usize] } else { step }
    }
}
