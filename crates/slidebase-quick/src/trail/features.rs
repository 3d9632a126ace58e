//! What the trail's score looks at: each tile's offset from home, each two cells that are in sight of
//! each other, and each short cycle. A feature is the index of its weight, and all mirror images
//! have the same one.

use once_cell::race::OnceBox;
use slidebase_board::Move;

use super::marks::{Mark, SIGHT};
use crate::grid::Grid;
use crate::place::{Area, Place};
use crate::score::{Features, NO_FEATURE, combinations, combine};

const SIGHT_SIDE: usize = 2 * SIGHT as usize + 1;
/// A tile that is further from home along an axis counts as this far.
const LONGEST_OFFSET: i16 = 4;
/// A longer cycle has no weight.
const LONGEST_CYCLE: usize = 16;
const FIRST_CYCLE: usize = Features::MANHATTAN + 1;
const FIRST_OFFSET: usize = FIRST_CYCLE + LONGEST_CYCLE;
const FIRST_PAIR: usize = FIRST_OFFSET + combinations(LONGEST_OFFSET as usize + 1);

/// The eight ways to lay a square on itself.
const TURNS: [fn(Place) -> Place; 8] = [
    |Place { row, column }| Place::new(row, column),
    |Place { row, column }| Place::new(row, -column),
    |Place { row, column }| Place::new(-row, column),
    |Place { row, column }| Place::new(-row, -column),
    |Place { row, column }| Place::new(column, row),
    |Place { row, column }| Place::new(column, -row),
    |Place { row, column }| Place::new(-column, row),
    |Place { row, column }| Place::new(-column, -row),
];

pub struct TrailFeatures {
    /// By the way from one cell to the other, and then by their marks.
    pairs: Vec<[[u16; Mark::COUNT]; Mark::COUNT]>,
    pub count: usize,
}

impl TrailFeatures {
    pub fn shared() -> &'static Self {
        static FEATURES: OnceBox<TrailFeatures> = OnceBox::new();
        FEATURES.get_or_init(|| Box::new(Self::new()))
    }

    fn new() -> Self {
        let pairs = vec![[[NO_FEATURE as u16; _]; _]; SIGHT_SIDE * SIGHT_SIDE];
        let mut features = Self { pairs, count: FIRST_PAIR };
        for way in in_sight() {
            for first in Mark::all() {
                for second in Mark::all() {
                    features.add_pair_if_new(first, way, second);
                }
            }
        }
        features
    }

    fn add_pair_if_new(&mut self, first: Mark, way: Place, second: Mark) {
        if self.of_pair(first, way, second) != NO_FEATURE {
            return;
        }
        let way_back = Place::default().relative_to(way);
        for turn in TURNS {
            let turned = |mark: Mark| mark.offset().map_or(mark, |offset| Mark::of(turn(offset)));
            let [first, second] = [first, second].map(|mark| turned(mark).index());
            self.pairs[number(turn(way))][first][second] = self.count as u16;
            self.pairs[number(turn(way_back))][second][first] = self.count as u16;
        }
        self.count += 1;
    }

    /// Of a tile that is that far from its home.
    #[inline(always)]
    pub fn of_offset(Place { row, column }: Place) -> usize {
        let clipped = |len: i16| len.abs().min(LONGEST_OFFSET) as u8;
        FIRST_OFFSET + combine(clipped(row), clipped(column))
    }

    /// The cycle that a move closes, with 1, or that it breaks into, with -1.
    ///
    /// Going from a tile to the one in its home, and so on, comes round in a cycle. Each move either
    /// joins one to the blank's, or parts one from it.
    #[inline(always)]
    pub fn of_cycle(grid: &Grid, step: Move) -> (usize, i32) {
        let tile = grid.blank().after(step);
        let mut place = tile;
        for feature in FIRST_CYCLE..FIRST_OFFSET {
            place = grid[place];
            if place == grid.blank() || place == tile {
                return (feature, if place == tile { -1 } else { 1 });
            }
        }
        (NO_FEATURE, 0)
    }

    pub fn of_even_cycles() -> impl Iterator<Item = usize> {
        (FIRST_CYCLE + 1..FIRST_OFFSET).step_by(2)
    }

    /// `way` leads from the first mark's cell to the second's.
    pub fn of_pair(&self, first: Mark, way: Place, second: Mark) -> usize {
        if way.row.abs().max(way.column.abs()) > SIGHT {
            return NO_FEATURE;
        }
        self.pairs[number(way)][first.index()][second.index()].into()
    }
}

/// The ways from a cell to the others in its sight.
pub fn in_sight() -> impl Iterator<Item = Place> {
    let square = Area::of(Place::new(-SIGHT, -SIGHT)).with(Place::new(SIGHT, SIGHT));
    square.places().filter(|&way| way != Place::default())
}

fn number(way: Place) -> usize {
    (way.row + SIGHT) as usize * SIGHT_SIDE + (way.column + SIGHT) as usize
}
