//! Finishing the sides of a large board, a window at a time.
//!
//! Once the tiles are near their homes, most of a window's tiles belong in it. The others are lent
//! the homes that are left over, and the window is then a small board of its own. Windows overlap, so
//! that a later one takes those tiles on.

use slidebase_board::Move;

use crate::carrier::Carrier;
use crate::direction::Direction;
use crate::grid::Grid;
use crate::job::Job;
use crate::orientation::Orientation;
use crate::place::{Area, Place};
use crate::remainder::Remainder;
use crate::score::MAX_SIDE;

const LEAST_OVERLAP: i16 = 4;
/// This leaves room between two bands, for the far tiles that each of them fetches.
const LEAST_LENGTH_FOR_TWO: i16 = 3 * MAX_SIDE;

/// Brings most of the tiles along one side home. If the opposite side is far enough away, a search from
/// the goal does the same there.
pub fn settle_bands(work: &mut Remainder, width: usize, job: &Job) {
    let grid = &work.grid;
    let first_side = Orientation::tall(grid);
    if grid.rows().max(grid.columns()) < LEAST_LENGTH_FOR_TWO {
        work.play(settle_band(grid, first_side, width, job));
        return;
    }
    let orientation = |direction, grid: &Grid| match direction {
        Direction::Forwards => first_side.with_blank_on_the_left(grid),
        Direction::Backwards => first_side.upside_down(grid).with_blank_on_the_left(grid),
    };
    // On its way to its own side, either blank might go through the other's.
    work.play_from_both_ends(job, |direction, grid| {
        let orientation = orientation(direction, &grid);
        let band = Area::at(Place::default(), MAX_SIDE, grid.rows().min(grid.columns()));
        orientation.real_moves(orientation.image(&grid).walk_into(band))
    });
    work.play_from_both_ends(job, |direction, grid| {
        settle_band(&grid, orientation(direction, &grid), width, job)
    });
}

/// Moves that bring most of the tiles home along the side that the orientation has on top.
fn settle_band(grid: &Grid, orientation: Orientation, width: usize, job: &Job) -> Vec<Move> {
    let mut image = orientation.image(grid);
    // The image is tall, and too large for one window.
    let rows = MAX_SIDE;
    let columns = image.columns().min(MAX_SIDE);
    let last_left = image.columns() - columns;
    let mut steps = fetch_far_tiles(&image, rows - LEAST_OVERLAP);
    image.play(&steps);
    let shifts = (last_left as usize).div_ceil((MAX_SIDE - LEAST_OVERLAP) as usize);
    for shift in 0..=shifts {
        let left = last_left as usize * shift / shifts.max(1);
        let window = Area::at(Place::new(0, left as i16), rows, columns);
        let top_rows = Area::at(window.first, rows - LEAST_OVERLAP, columns);
        if top_rows.places().all(|place| image[place] == place) {
            continue;
        }
        steps.extend(image.walk_into(window));
        let settling = job.search(&as_own_board(&image, window), width, usize::MAX).steps;
        image.play(&settling);
        steps.extend(settling);
    }
    orientation.real_moves(steps)
}

/// Gathering leaves a few tiles far from home. No window would hold both such a tile and its home, so
/// those of the top rows are carried there one by one.
fn fetch_far_tiles(grid: &Grid, rows: i16) -> Vec<Move> {
    let mut carrier = Carrier::new(grid.clone());
    // From the right, so that the blank ends by the first window.
    for column in (0..grid.columns()).rev() {
        for home in (0..rows).map(|row| Place { row, column }) {
            let is_far = carrier.place_of(home).distance(home) > LEAST_OVERLAP as u32;
            if is_far && home != grid.blank_home() {
                carrier.carry(home, home);
            }
        }
    }
    carrier.steps
}

/// A solvable grid, in which the blank belongs at the window's last cell, next to the work to come.
fn as_own_board(grid: &Grid, window: Area) -> Grid {
    let mut board = grid.cropped(window);
    let area = board.area();
    let belongs = |home: Place| area.contains(home) && home != area.last;
    let mut is_taken = vec![false; board.cells()];
    let mut strays = Vec::new();
    for (place, home) in board.tiles() {
        if belongs(home) {
            is_taken[board.cell(home)] = true;
        } else {
            strays.push(place);
        }
    }
    let is_spare = |&home: &Place| belongs(home) && !is_taken[board.cell(home)];
    let mut spare_homes: Vec<Place> = area.places().filter(is_spare).collect();
    for place in strays {
        let detour = |home: Place| place.distance(home) + home.distance(board[place]);
        let nearest = (0..spare_homes.len()).min_by_key(|&index| detour(spare_homes[index]));
        board[place] = spare_homes.swap_remove(nearest.expect("there is a home for each stray"));
    }
    let blank = board.blank();
    board[blank] = area.last;
    if !board.is_solvable() {
        // The two tiles that belong beside the blank are the next window's anyway.
        let places = board.inverse();
        board.swap(places[area.last.after(Move::Up)], places[area.last.after(Move::Left)]);
    }
    board
}
