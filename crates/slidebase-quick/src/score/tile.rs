//! A tile as the score sees it: where it is and where it belongs, in two bytes.

use crate::place::Place;

/// A coordinate has four bits, and the last value is kept for [`Tile::BLANK`].
pub const MAX_SIDE: i16 = 15;

/// A tile's way home along one axis: its own coordinate in the high four bits, and its home's in
/// the low four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub u8);

impl Span {
    #[inline]
    pub fn new(at: i16, home: i16) -> Self {
        Self(((at << 4) | home) as u8)
    }

    /// Those on a side of this length.
    pub fn all(side: i16) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |at| (0..side).map(move |home| Self::new(at, home)))
    }

    #[inline]
    pub fn at(self) -> i16 {
        i16::from(self.0 >> 4)
    }

    #[inline]
    pub fn home(self) -> i16 {
        i16::from(self.0 & 15)
    }

    #[inline]
    pub fn len(self) -> i16 {
        (self.at() - self.home()).abs()
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Its spans across the rows and across the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub [Span; 2]);

impl Tile {
    /// What stands in the blank's cell. It pairs with no tile.
    pub const BLANK: Self = Self([Span(u8::MAX); 2]);

    pub fn new(place: Place, home: Place) -> Self {
        Self([Span::new(place.row, home.row), Span::new(place.column, home.column)])
    }

    #[inline]
    pub fn row(self) -> Span {
        self.0[0]
    }

    #[inline]
    pub fn column(self) -> Span {
        self.0[1]
    }

    #[inline]
    pub fn home(self) -> Place {
        Place::new(self.row().home(), self.column().home())
    }

    #[inline]
    pub fn moved_to(self, place: Place) -> Self {
        Self::new(place, self.home())
    }

    #[inline]
    pub fn manhattan(self) -> i16 {
        self.row().len() + self.column().len()
    }
}
