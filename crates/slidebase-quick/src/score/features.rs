//! What the score looks at in a board. Each feature is the index of its weight.
//!
//! A feature combines a kind along the rows with a kind along the columns. Their order does not
//! matter, so a transposed board has the same features.

use once_cell::race::OnceBox;

use super::kinds::{self, APART, KindTable};
use super::tile::{Span, Tile};
use crate::grid::Grid;
use crate::place::Place;

/// The feature of two tiles that never meet. Its weight is always zero.
pub const NO_FEATURE: usize = 0;

/// A tile that is further from home along an axis counts as this far.
const LONGEST_OFFSET: i16 = 8;
/// A board's shorter side counts as at most this long.
const WIDEST: i16 = 5;
/// The steps from the blank's home to the corner furthest from it, whatever the size.
const MOST_REMOTE: usize = 12;

/// What a tile's features depend on, beside the tile.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub rows: i16,
    pub columns: i16,
    pub blank_home: Place,
}

impl Geometry {
    pub fn of(grid: &Grid) -> Self {
        Self { rows: grid.rows(), columns: grid.columns(), blank_home: grid.blank_home() }
    }

    /// How far a cell is from the blank's home, from 0 to [`MOST_REMOTE`].
    fn remoteness(self, place: Place) -> usize {
        let Place { row, column } = self.blank_home;
        let furthest = row.max(self.rows - 1 - row) + column.max(self.columns - 1 - column);
        let distance = place.distance(self.blank_home) as usize;
        (MOST_REMOTE * distance).div_ceil(furthest as usize)
    }
}

/// Where each family of features starts.
struct Families {
    offset: usize,
    walls: usize,
    blank_home: usize,
    blank: usize,
    narrowness: usize,
    remote_misplaced: usize,
    remote_manhattan: usize,
    blank_distance: usize,
    pairs: usize,
}

pub struct Features {
    pub pair_kinds: KindTable<256>,
    pub blank_kinds: KindTable<16>,
    blank_home_kinds: KindTable<16>,
    wall_kinds: KindTable<16>,
    families: Families,
    /// By the two kinds.
    pair_features: Box<[[u16; 256]; 256]>,
    pub count: usize,
}

impl Features {
    /// The feature that counts the Manhattan distance.
    pub const MANHATTAN: usize = NO_FEATURE + 1;

    pub fn shared() -> &'static Self {
        static FEATURES: OnceBox<Features> = OnceBox::new();
        FEATURES.get_or_init(|| Box::new(Self::new()))
    }

    fn new() -> Self {
        let (pair_kinds, swapped) = kinds::of_pairs();
        let blank_kinds = kinds::of_points(3);
        let blank_home_kinds = kinds::of_points(2);
        let wall_kinds = kinds::of_walls();
        let mut count = Self::MANHATTAN + 1;
        let mut take = |len: usize| {
            count += len;
            count - len
        };
        let families = Families {
            offset: take(combinations(LONGEST_OFFSET as usize + 1)),
            walls: take(combinations(wall_kinds.count)),
            blank_home: take(combinations(blank_home_kinds.count)),
            blank: take(combinations(blank_kinds.count)),
            narrowness: take(WIDEST as usize - 1),
            remote_misplaced: take(MOST_REMOTE + 1),
            remote_manhattan: take(MOST_REMOTE + 1),
            blank_distance: take(MOST_REMOTE + 1),
            pairs: count,
        };
        let (pair_features, count) = number_pairs(&swapped, families.pairs);
        Self {
            pair_kinds,
            blank_kinds,
            blank_home_kinds,
            wall_kinds,
            families,
            pair_features,
            count,
        }
    }

    /// A tile's own features, each with how many times it counts.
    #[inline]
    pub fn of_tile(&self, tile: Tile, geometry: Geometry) -> [(usize, i16); 7] {
        let Geometry { rows, columns, blank_home } = geometry;
        let families = &self.families;
        let manhattan = tile.manhattan();
        let clipped = |span: Span| span.len().min(LONGEST_OFFSET) as u8;
        let offset = combine(clipped(tile.row()), clipped(tile.column()));
        let walls = combine_points(&self.wall_kinds, tile, Place::new(rows, columns));
        let to_blank_home = combine_points(&self.blank_home_kinds, tile, blank_home);
        let remoteness = geometry.remoteness(tile.home());
        [
            (Self::MANHATTAN, manhattan),
            (families.offset + offset, 1),
            (families.walls + walls, 1),
            (families.blank_home + to_blank_home, 1),
            (families.narrowness + rows.min(columns).min(WIDEST) as usize - 2, manhattan),
            (families.remote_misplaced + remoteness, manhattan.min(1)),
            (families.remote_manhattan + remoteness, manhattan),
        ]
    }

    pub fn of_blank(&self, blank: Place, geometry: Geometry) -> usize {
        self.families.blank_distance + geometry.remoteness(blank)
    }

    #[cfg(any(test, feature = "train"))]
    #[inline]
    pub fn of_tile_and_blank(&self, tile: Tile, blank: Place) -> usize {
        self.families.blank + combine_points(&self.blank_kinds, tile, blank)
    }

    pub fn of_blank_kinds(&self, row_kind: u8, column_kind: u8) -> usize {
        self.families.blank + combine(row_kind, column_kind)
    }

    #[cfg(any(test, feature = "train"))]
    #[inline]
    pub fn of_pair(&self, first: Tile, second: Tile) -> usize {
        let kinds = &self.pair_kinds.kinds;
        let row_kind = kinds[first.row().index()][second.row().index()];
        let column_kind = kinds[first.column().index()][second.column().index()];
        self.of_pair_kinds(row_kind, column_kind)
    }

    #[inline]
    pub fn of_pair_kinds(&self, row_kind: u8, column_kind: u8) -> usize {
        self.pair_features[usize::from(row_kind)][usize::from(column_kind)].into()
    }
}

/// How many ways there are to pick two of `kinds`, in no order.
pub const fn combinations(kinds: usize) -> usize {
    kinds * (kinds + 1) / 2
}

#[inline]
pub fn combine(row_kind: u8, column_kind: u8) -> usize {
    combinations(row_kind.max(column_kind).into()) + usize::from(row_kind.min(column_kind))
}

#[inline]
fn combine_points(table: &KindTable<16>, tile: Tile, point: Place) -> usize {
    let row_kind = table.kinds[tile.row().index()][point.row as usize];
    let column_kind = table.kinds[tile.column().index()][point.column as usize];
    combine(row_kind, column_kind)
}

/// Swapping a pair's tiles gives other kinds but the same feature. Also returns the next free one.
fn number_pairs(swapped: &[u8], first_feature: usize) -> (Box<[[u16; 256]; 256]>, usize) {
    let mut features = super::boxed([NO_FEATURE as u16; 256]);
    let mut next = first_feature;
    let first_kind = usize::from(APART) + 1;
    for larger in first_kind..swapped.len() {
        for smaller in first_kind..=larger {
            if usize::from(features[larger][smaller]) != NO_FEATURE {
                continue;
            }
            let other_way = (swapped[larger].into(), swapped[smaller].into());
            for (one, other) in [(larger, smaller), other_way] {
                features[one][other] = next as u16;
                features[other][one] = next as u16;
            }
            next += 1;
        }
    }
    (features, next)
}
