//! The way that cannot fail: bringing an outer line home, tile by tile.

use slidebase_board::Move::{self, Down, Left, Right, Up};

use crate::carrier::Carrier;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::Place;

/// With the row's last tile below its home and the blank on that tile's left, these finish the row.
const LAST_TILE: [Move; 13] =
    [Down, Right, Up, Up, Left, Down, Right, Down, Left, Up, Up, Right, Down];

/// Moves that bring one outer line home, or that solve a 2x2.
pub fn peel(grid: &Grid) -> Vec<Move> {
    if grid.cells() == 4 {
        return turn_home(grid);
    }
    let orientation = Orientation::tall(grid);
    let mut carrier = Carrier::new(orientation.image(grid));
    finish_top_row(&mut carrier);
    orientation.real_moves(carrier.steps)
}

fn finish_top_row(carrier: &mut Carrier) {
    let corner = Place::new(0, carrier.grid().columns() - 1);
    for column in 0..corner.column {
        carrier.place_next(Place::new(0, column));
    }
    // The corner is now a dead end. Leaving it may be what brings its tile home.
    if carrier.grid().blank() == corner {
        carrier.slide(Down);
    }
    if carrier.grid()[corner] == corner {
        return;
    }
    carrier.lock_next();
    carrier.carry(corner, corner.after(Down));
    carrier.go_beside(corner.after(Down), Left);
    for step in LAST_TILE {
        carrier.slide(step);
    }
}

/// On a 2x2 the blank can only go round, and twelve moves restore the board.
fn turn_home(grid: &Grid) -> Vec<Move> {
    let mut grid = grid.clone();
    let mut steps = Vec::new();
    while grid.manhattan() > 0 && steps.len() < 12 {
        let Place { row, column } = grid.blank();
        let step = [[Right, Down], [Up, Left]][row as usize][column as usize];
        grid.slide(step);
        steps.push(step);
    }
    steps
}
