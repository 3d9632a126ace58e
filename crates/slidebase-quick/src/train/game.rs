//! One game of self-play, and what it says about the weights.

use slidebase_cpu::vectorised;

use super::boards::Dice;
use crate::beam::{Beam, BeamNode};
use crate::grid::Grid;
use crate::score::{Features, Geometry, NO_FEATURE, Tile, WeightLookup};

/// A weight of one nat, as the score counts it.
pub const ONE_NAT: f32 = 32.0;
/// A gradient of one, as a game counts it.
pub const WHOLE_GRADIENT: f32 = 1024.0;

/// How many boards the winner is compared with at each depth.
pub const RIVALS: usize = 3;

pub struct Game {
    /// `None` if the search stalled.
    pub moves: Option<usize>,
    pub manhattan: usize,
    /// For each weight, how much raising it would have favoured the winners.
    pub gradient: Vec<i64>,
}

/// A board of one level.
#[derive(Clone, Copy)]
struct Contender<'a> {
    node: BeamNode,
    tiles: &'a [Tile],
}

impl Game {
    /// If the search stalls, the way to the nearest board is learnt from all the same.
    pub fn play(grid: &Grid, lookup: &WeightLookup, width: usize, mut dice: Dice) -> Self {
        let mut beam = Beam::new(grid, lookup, width, usize::MAX);
        let mut levels = Vec::new();
        while !beam.is_over() {
            levels.push((beam.level().nodes.clone(), beam.level().tiles.clone()));
            vectorised(
                false,
                #[inline(always)]
                || beam.advance(),
            );
        }
        let line = beam.best_line();
        let mut game = Self {
            moves: beam.is_solved().then_some(line.len()),
            manhattan: grid.manhattan() as usize,
            gradient: vec![0; Features::shared().count],
        };
        for ((nodes, tiles), (winner, _)) in levels.iter().zip(line) {
            let contender = |index: usize| Contender {
                node: nodes[index],
                tiles: &tiles[index * grid.cells()..][..grid.cells()],
            };
            for _ in 0..RIVALS {
                game.prefer(
                    contender(winner),
                    contender(dice.below(nodes.len())),
                    Geometry::of(grid),
                );
            }
        }
        game.gradient[NO_FEATURE] = 0;
        game
    }

    fn prefer(&mut self, winner: Contender, rival: Contender, geometry: Geometry) {
        let surprise = surprise(rival.node.score - winner.node.score);
        if surprise > 0 {
            self.add_features(rival, winner.tiles, geometry, surprise);
            self.add_features(winner, rival.tiles, geometry, -surprise);
        }
    }

    /// Adds `amount` for each feature of a board. Those that are sure to be the `other` board's too
    /// would cancel, and are left out.
    fn add_features(&mut self, board: Contender, other: &[Tile], geometry: Geometry, amount: i64) {
        let features = Features::shared();
        let blank = board.node.blank;
        self.gradient[features.of_blank(blank, geometry)] += amount;
        let mut tiles = Vec::with_capacity(other.len());
        let mut differing = Vec::with_capacity(other.len());
        for (&tile, &others_tile) in board.tiles.iter().zip(other) {
            if tile != Tile::BLANK {
                self.gradient[features.of_tile_and_blank(tile, blank)] += amount;
                let group = if tile == others_tile { &mut tiles } else { &mut differing };
                group.push(tile);
            }
        }
        for tile in differing {
            for (feature, times) in features.of_tile(tile, geometry) {
                self.gradient[feature] += amount * i64::from(times);
            }
            for &earlier in &tiles {
                self.gradient[features.of_pair(tile, earlier)] += amount;
            }
            tiles.push(tile);
        }
    }
}

/// How unlikely the winner's win was, as a gradient, if its rival scored `margin` more.
pub fn surprise(margin: i32) -> i64 {
    (WHOLE_GRADIENT / (1.0 + exponential(margin as f32 / ONE_NAT))) as i64
}

/// Nearly e to the `power`. The library's `exp` may round differently on another system.
fn exponential(power: f32) -> f32 {
    let mut value = 1.0 + power.clamp(-16.0, 16.0) / 256.0;
    for _ in 0..8 {
        value *= value;
    }
    value
}
