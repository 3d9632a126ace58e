//! Putting a few misplaced tiles right, three at a time, with no harm to the rest.
//!
//! Any moves that line up three tiles are undone after the three have changed places. So all the
//! others end where they began. That is much shorter than a search, which breaks up what is solved.

use slidebase_board::Move::{self, Down, Left, Right, Up};

use crate::carrier::Carrier;
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Area, Place};

/// With more misplaced tiles, a search does better.
const MOST_MISPLACED: usize = 60;

/// Room to line up three tiles in the top row, with none in its corner.
const LEAST_ROWS: i16 = 3;
const LEAST_COLUMNS: i16 = 4;

/// With the blank below the second of three tiles, these move each one to the right, and the last to
/// the front.
const ROTATION: [Move; 16] =
    [Up, Left, Down, Right, Up, Right, Down, Left, Left, Up, Right, Down, Right, Up, Left, Down];

/// A solution, if few tiles are misplaced and the board is not too thin.
pub fn by_cycles(grid: &Grid) -> Option<Vec<Move>> {
    let orientation = Orientation::wide(grid);
    let mut grid = orientation.image(grid);
    let has_room = grid.rows() >= LEAST_ROWS && grid.columns() >= LEAST_COLUMNS;
    if !has_room || grid.misplaced().count() > MOST_MISPLACED {
        return None;
    }
    let mut steps = grid.walk_into(Area::of(grid.blank_home()));
    while let Some(cells) = next_cycle(&grid) {
        let cycle = cycle(&grid, cells);
        grid.play(&cycle);
        steps.extend(cycle);
    }
    Some(orientation.real_moves(steps))
}

/// Three cells whose tiles should each go to the next cell. That brings at least the first home.
fn next_cycle(grid: &Grid) -> Option<[Place; 3]> {
    let first = grid.misplaced().next()?;
    let second = grid[first];
    if grid[second] != first {
        return Some([first, second, grid[second]]);
    }
    // On a solvable board, two swapped tiles are never the only ones.
    let others = grid.misplaced().filter(|&place| place != first && place != second);
    Some([first, second, others.min_by_key(|place| place.distance(first))?])
}

fn cycle(grid: &Grid, cells: [Place; 3]) -> Vec<Move> {
    // On this board, each tile's home is the cell where it starts.
    let mut board = Grid::solved(grid.rows(), grid.columns(), grid.blank());
    let mut line_up = board.walk_into(room_around(cells, grid));
    let places = board.inverse();
    let cells = cells.map(|cell| places[cell]);

    let room = room_around(cells, grid).with(board.blank());
    let blank = board.blank().relative_to(room.first);
    let mut carrier = Carrier::new(Grid::solved(room.rows(), room.columns(), blank));
    for cell in cells {
        carrier.place_next(cell.relative_to(room.first));
    }
    carrier.go_beside(Place::new(0, 2), Down);
    carrier.slide(Left);
    line_up.extend(carrier.steps);
    [&line_up[..], &ROTATION, &Move::undone(&line_up)].concat()
}

fn room_around([first, second, third]: [Place; 3], grid: &Grid) -> Area {
    let area = Area::of(first).with(second).with(third);
    let top = area.first.row.min(grid.rows() - LEAST_ROWS);
    let left = area.first.column.min(grid.columns() - LEAST_COLUMNS);
    Area::at(Place::new(top, left), LEAST_ROWS, LEAST_COLUMNS).with(area.last)
}
