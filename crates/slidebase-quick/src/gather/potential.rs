//! A tile's potential: its straight distance from home, to the power 1.75.

use crate::grid::Grid;
use crate::place::Place;

/// The potential of a tile that is beside its home.
pub const UNIT: f64 = 64.0;

/// The distance to the power 0.75, which says how much one step matters there. Unlike `powf`, square
/// roots round alike on every machine.
pub fn steepness(distance: f64) -> f64 {
    let root = distance.sqrt();
    root * root.sqrt()
}

/// By a tile's rows and columns from home.
pub struct Potentials {
    by_offset: Vec<i32>,
    columns: usize,
}

impl Potentials {
    pub fn new(grid: &Grid) -> Self {
        let potential = |offset: Place| {
            let distance = f64::from(offset.squared_distance(Place::default())).sqrt();
            (UNIT * distance * steepness(distance)) as i32
        };
        let by_offset = grid.area().places().map(potential).collect();
        Self { by_offset, columns: grid.columns() as usize }
    }

    #[inline(always)]
    pub fn of(&self, place: Place, home: Place) -> i32 {
        let rows = usize::from(place.row.abs_diff(home.row));
        let columns = usize::from(place.column.abs_diff(home.column));
        self.by_offset[rows * self.columns + columns]
    }

    pub fn mean(&self, grid: &Grid) -> f64 {
        let sum: i64 = grid.tiles().map(|(place, home)| i64::from(self.of(place, home))).sum();
        sum as f64 / grid.cells() as f64
    }
}
