//! A grid as the trail's score sees it: a mark in each cell, for the way from there to its tile's home.

use slidebase_board::Move;

use crate::grid::Grid;
use crate::place::{Area, Place};

/// The score looks this many rows and columns around a cell.
pub const SIGHT: i16 = 2;
/// A square with this side has all that is in sight of two neighbouring cells.
pub const VIEW_SIDE: usize = 2 * SIGHT as usize + 2;
/// A tile that is further from home along an axis is marked as this far.
const FURTHEST: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u8);

impl Mark {
    const OFFSETS: i16 = 2 * FURTHEST + 1;
    pub const BLANK: Self = Self((Self::OFFSETS * Self::OFFSETS) as u8);
    pub const WALL: Self = Self(Self::BLANK.0 + 1);
    pub const COUNT: usize = Self::WALL.0 as usize + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Of a tile whose home is that far from it.
    #[inline(always)]
    pub fn of(Place { row, column }: Place) -> Self {
        let counted = |offset: i16| offset.clamp(-FURTHEST, FURTHEST) + FURTHEST;
        Self((counted(row) * Self::OFFSETS + counted(column)) as u8)
    }

    /// `None` unless it is a tile's.
    pub fn offset(self) -> Option<Place> {
        let number = i16::from(self.0);
        let offset =
            Place::new(number / Self::OFFSETS - FURTHEST, number % Self::OFFSETS - FURTHEST);
        (self.0 < Self::BLANK.0).then_some(offset)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub struct MarkedGrid {
    pub grid: Grid,
    /// The rows have walls around them, thick enough for any view.
    marks: Vec<Mark>,
    row_len: usize,
}

impl MarkedGrid {
    pub fn new(grid: Grid) -> Self {
        let corner = Place::new(-SIGHT, -SIGHT);
        let walled = Area::of(corner).with(Place::new(grid.rows() + SIGHT, grid.columns() + SIGHT));
        let mark = |place: Place| match place {
            _ if !grid.area().contains(place) => Mark::WALL,
            _ if place == grid.blank() => Mark::BLANK,
            _ => Mark::of(grid[place].relative_to(place)),
        };
        let marks = walled.places().map(mark).collect();
        Self { grid, marks, row_len: walled.columns() as usize }
    }

    #[inline(always)]
    fn cell(&self, place: Place) -> usize {
        (place.row + SIGHT) as usize * self.row_len + (place.column + SIGHT) as usize
    }

    #[inline(always)]
    pub fn mark(&self, place: Place) -> Mark {
        self.marks[self.cell(place)]
    }

    /// The rows of the view around a cell and the one below it or to its right.
    #[inline(always)]
    pub fn view(&self, first: Place) -> [&[Mark; VIEW_SIDE]; VIEW_SIDE] {
        let corner = self.cell(Place::new(first.row - SIGHT, first.column - SIGHT));
        std::array::from_fn(|row| {
            let marks = &self.marks[corner + row * self.row_len..];
            marks.first_chunk().expect("the walls are thick enough")
        })
    }

    #[inline(always)]
    pub fn slide(&mut self, step: Move) {
        let to = self.grid.blank();
        self.grid.slide(step);
        let tile_cell = self.cell(to);
        self.marks[tile_cell] = Mark::of(self.grid[to].relative_to(to));
        let blank_cell = self.cell(self.grid.blank());
        self.marks[blank_cell] = Mark::BLANK;
    }
}
