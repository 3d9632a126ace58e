//! A goal and a scoring together.

use std::collections::BTreeMap;

use slidebase_board::{Classes, Metric, Position, Scoring, Size};

/// The number of the blanks' group.
pub const BLANKS: usize = 0;

/// A puzzle at one size: where the tiles must go, and what moves cost.
#[derive(Debug)]
pub struct Variant {
    pub classes: Classes,
    pub scoring: Scoring,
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
        Self { classes, scoring, homes, groups, mean_cost, group_of_tile }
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

    /// The rows and columns from a cell to the nearest home of a class.
    pub fn steps_home(&self, class: usize, cell: usize) -> u32 {
        if self.classes.of_cell(cell) == class {
            return 0;
        }
        let steps = self.homes[class].iter().map(|&home| self.size().steps_between(cell, home));
        steps.min().unwrap_or(0) as u32
    }

    /// The most tiles that one move can slide.
    pub fn longest_push(&self) -> u32 {
        self.scoring.metric().reach().min(self.size().narrow().rows() - 1) as u32
    }

    /// The cost of the dearest move.
    pub fn highest_cost(&self) -> u32 {
        self.groups.iter().map(|group| group.cost).max().unwrap_or(1)
    }

    /// The cost of the cheapest move.
    pub fn lowest_cost(&self) -> u32 {
        self.groups[BLANKS + 1..].iter().map(|group| group.cost).min().unwrap_or(1)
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
