//! A goal and a scoring together.

use std::collections::BTreeMap;

use slidebase_board::{Classes, Estimator, Metric, Position, Scoring, Size};

/// The number of the blanks' group.
pub const BLANKS: usize = 0;

/// A puzzle at one size: where the tiles must go, and what moves cost.
#[derive(Debug)]
pub struct Variant {
    pub classes: Classes,
    pub scoring: Scoring,
    pub estimator: Estimator,
    /// For each class, its cells.
    pub homes: Vec<Vec<usize>>,
    /// After the blanks come those that pin the goal down most: the groups of the smallest classes.
    pub groups: Vec<TileGroup>,
    /// Of a tile, rounded down.
    pub mean_cost: u64,
    group_of_tile: Vec<u32>,
}

/// Tiles that have one class and one cost, so that no distance depends on which is which.
#[derive(Debug)]
pub struct TileGroup {
    pub class: usize,
    pub cost: u32,
    pub tiles: Vec<u32>,
}

impl Variant {
    pub fn new(classes: Classes, scoring: Scoring) -> Self {
        let homes = classes.homes();
        let mut by_place: BTreeMap<_, Vec<u32>> = BTreeMap::new();
        for tile in classes.example().tiles() {
            let class = classes.of_tile(tile);
            let cost = if tile == 0 { 0 } else { scoring.cost(tile) };
            by_place.entry((tile != 0, homes[class].len(), class, cost)).or_default().push(tile);
        }
        let groups: Vec<_> = by_place
            .into_iter()
            .map(|((_, _, class, cost), tiles)| TileGroup { class, cost, tiles })
            .collect();
        let mut group_of_tile = vec![0; classes.size().cells()];
        for (number, group) in (0..).zip(&groups) {
            for &tile in &group.tiles {
                group_of_tile[tile as usize] = number;
            }
        }
        let total_cost: u64 =
            groups.iter().map(|group| u64::from(group.cost) * group.tiles.len() as u64).sum();
        let tiles = classes.size().cells() - groups[BLANKS].tiles.len();
        let mean_cost = total_cost.checked_div(tiles as u64).unwrap_or(1);
        let estimator = Estimator::new(classes.clone(), scoring.clone());
        Self { classes, scoring, estimator, homes, groups, mean_cost, group_of_tile }
    }

    pub fn size(&self) -> Size {
        self.classes.size()
    }

    pub fn has_pushes(&self) -> bool {
        self.scoring.metric() == Metric::MultiTile
    }

    pub fn has_several_blanks(&self) -> bool {
        self.classes.example().has_several_blanks()
    }

    #[inline]
    pub fn group_of(&self, tile: u32) -> usize {
        self.group_of_tile[tile as usize] as usize
    }

    /// What it costs to take one of a group's tiles from a cell to its nearest home.
    #[inline]
    pub fn way_home(&self, group: usize, cell: usize) -> u32 {
        self.estimator.way_home(self.groups[group].tiles[0], cell)
    }

    /// The most tiles that one move can slide.
    pub fn longest_push(&self) -> u32 {
        self.scoring.metric().longest_push(self.size()) as u32
    }

    /// The cost of the dearest move.
    pub fn highest_cost(&self) -> u32 {
        self.groups.iter().map(|group| group.cost).max().unwrap_or(1)
    }

    /// Whether every solution of this board has an odd length, or an even one, if that is certain.
    ///
    /// Each move takes a blank to the other colour of a chessboard.
    pub fn length_parity(&self, board: &Position) -> Option<u32> {
        let blanks = &self.groups[BLANKS];
        let homes = &self.homes[blanks.class];
        if self.scoring != Scoring::default() || homes.len() != blanks.tiles.len() {
            return None;
        }
        let trips = board.blanks().zip(homes);
        let steps: usize = trips.map(|(blank, &home)| self.size().steps_between(blank, home)).sum();
        Some((steps % 2) as u32)
    }
}
