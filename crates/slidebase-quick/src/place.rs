//! Cells by row and column, and rectangles of them.

use slidebase_board::{Move, Size};

/// A cell, or a place off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub row: i16,
    pub column: i16,
}

impl Place {
    #[inline]
    pub const fn new(row: i16, column: i16) -> Self {
        Self { row, column }
    }

    /// Of the cell with that number in reading order.
    pub fn of_cell(size: Size, cell: usize) -> Self {
        let (row, column) = size.place(cell);
        Self::new(row as i16, column as i16)
    }

    #[inline]
    pub fn after(self, step: Move) -> Self {
        const ROW_CHANGE: [i16; 4] = [-1, 1, 0, 0];
        const COLUMN_CHANGE: [i16; 4] = [0, 0, -1, 1];
        Self::new(self.row + ROW_CHANGE[step as usize], self.column + COLUMN_CHANGE[step as usize])
    }

    /// The steps from here to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row) + self.column.abs_diff(other.column))
    }

    /// The square of the straight distance.
    pub fn squared_distance(self, other: Self) -> i32 {
        let Self { row, column } = self.relative_to(other);
        i32::from(row).pow(2) + i32::from(column).pow(2)
    }

    /// The moves that lead nearer to `target`.
    pub fn moves_towards(self, target: Self) -> impl Iterator<Item = Move> {
        let distance = self.distance(target);
        Move::ALL.into_iter().filter(move |&step| self.after(step).distance(target) < distance)
    }

    /// The same place, counted from `corner`.
    #[inline]
    pub fn relative_to(self, corner: Self) -> Self {
        Self::new(self.row - corner.row, self.column - corner.column)
    }
}

/// A rectangle of cells, from its top left one to its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Place,
    pub last: Place,
}

impl Area {
    pub fn of(place: Place) -> Self {
        Self { first: place, last: place }
    }

    pub fn at(corner: Place, rows: i16, columns: i16) -> Self {
        Self { first: corner, last: Place::new(corner.row + rows - 1, corner.column + columns - 1) }
    }

    /// Widened to hold `place`.
    #[must_use]
    pub fn with(self, place: Place) -> Self {
        let Self { first, last } = self;
        Self {
            first: Place::new(first.row.min(place.row), first.column.min(place.column)),
            last: Place::new(last.row.max(place.row), last.column.max(place.column)),
        }
    }

    /// Widened by two cells on each side, as far as `board` allows. A shorter way may need those.
    #[must_use]
    pub fn with_margin_in(self, board: Self) -> Self {
        let Self { first, last } = self;
        self.with(board.nearest(Place::new(first.row - 2, first.column - 2)))
            .with(board.nearest(Place::new(last.row + 2, last.column + 2)))
    }

    /// Its cell that is nearest to a place.
    pub fn nearest(self, Place { row, column }: Place) -> Place {
        let Self { first, last } = self;
        Place::new(row.clamp(first.row, last.row), column.clamp(first.column, last.column))
    }

    pub fn rows(self) -> i16 {
        self.last.row - self.first.row + 1
    }

    pub fn columns(self) -> i16 {
        self.last.column - self.first.column + 1
    }

    #[inline]
    pub fn contains(self, place: Place) -> bool {
        let rows = self.first.row..=self.last.row;
        let columns = self.first.column..=self.last.column;
        rows.contains(&place.row) && columns.contains(&place.column)
    }

    /// The blank's moves from a place that keep it inside, as a set of [`Move::bit`].
    pub fn moves_from(self, place: Place) -> u8 {
        let inside = Move::ALL.into_iter().filter(|&step| self.contains(place.after(step)));
        inside.map(|step| step.bit() as u8).sum()
    }

    /// Its places, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let Self { first, last } = self;
        std::iter::successors(Some(first), move |&Place { row, column }| {
            if column < last.column {
                Some(Place::new(row, column + 1))
            } else {
                (row < last.row).then_some(Place::new(row + 1, first.column))
            }
        })
    }
}
