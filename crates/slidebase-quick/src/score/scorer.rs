//! The score for one size of board and one home of the blank.

use super::tile::Span;
use super::{Geometry, Lanes, Tile, WeightLookup, boxed};
use crate::place::Place;

pub struct Scorer<'w> {
    pub lookup: &'w WeightLookup,
    geometry: Geometry,
    /// The sum of each tile's own weights, by its two spans.
    tiles: Box<[[i16; 256]; 256]>,
}

impl<'w> Scorer<'w> {
    pub fn new(lookup: &'w WeightLookup, geometry: Geometry) -> Self {
        let mut tiles = boxed([0; 256]);
        for row in Span::all(geometry.rows) {
            for column in Span::all(geometry.columns) {
                let features = lookup.features.of_tile(Tile([row, column]), geometry);
                let terms = features.map(|(feature, times)| lookup.weight(feature) as i16 * times);
                tiles[row.index()][column.index()] = terms.iter().sum();
            }
        }
        Self { lookup, geometry, tiles }
    }

    #[inline(always)]
    fn of_tile(&self, tile: Tile) -> i32 {
        self.tiles[tile.row().index()][tile.column().index()].into()
    }

    /// How a slide changes the part of the score that does not depend on where the blank is.
    #[inline(always)]
    pub fn change(&self, board: &[Tile], before: Tile, after: Tile) -> i32 {
        self.of_tile(after) - self.of_tile(before) + self.lookup.pair_change(board, before, after)
    }

    /// The rest of the score, for the blank in each cell of `row`.
    pub fn of_blank(&self, board: &[Tile], row: i16) -> Lanes {
        let mut lanes = Lanes::default();
        for column in 0..self.geometry.columns {
            let feature = self.lookup.features.of_blank(Place { row, column }, self.geometry);
            lanes[column as usize] = self.lookup.weight(feature) as i16;
        }
        for &tile in board.iter().filter(|&&tile| tile != Tile::BLANK) {
            for (lane, weight) in lanes.iter_mut().zip(self.lookup.blank_lanes(tile, row as usize))
            {
                *lane += weight;
            }
        }
        lanes
    }
}
