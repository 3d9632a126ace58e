//! Sorting a long, thin board along its length.
//!
//! Two rows make a conveyor. The blank runs right along one, which takes each of its tiles a step to the
//! left, and runs back along the other. If the tiles of the first row all belong in the left half, and
//! those of the second in the right half, no move is wasted. Each half is then sorted in the same way, as
//! in quicksort. That takes about one and a half times the Manhattan distance, and no search.

use std::ops::Range;

use slidebase_board::Move::{self, Down, Left, Right, Up};

use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::{Area, Place};

/// Searching does better on a part with no more columns than this.
const SHORTEST_PART: usize = 32;
/// On a shorter board, gathering takes fewer moves, unless there are only two rows for tiles to pass in.
const LEAST_LENGTH: i16 = 400;

/// Whether the board is thin, and its tiles are far from home all along it.
pub fn is_worth_conveying(grid: &Grid) -> bool {
    let length = grid.rows().max(grid.columns());
    let breadth = grid.rows().min(grid.columns());
    let is_thin = length >= LEAST_LENGTH || breadth == 2;
    is_thin && grid.mean_distance() > f64::from(length) / 4.0
}

/// Moves that bring each tile near the column of its home.
pub fn convey(grid: &Grid) -> Vec<Move> {
    let orientation = Orientation::wide(grid);
    let mut conveyor = Conveyor { grid: orientation.image(grid), steps: Vec::new(), rows: 0..0 };
    let rows = conveyor.grid.rows();
    for top in (0..rows - 1).step_by(2) {
        // An odd row out goes with the last two.
        conveyor.rows = top..if top + 3 == rows { rows } else { top + 2 };
        conveyor.sort(0..conveyor.grid.columns());
    }
    orientation.real_moves(conveyor.steps)
}

struct Conveyor {
    grid: Grid,
    steps: Vec<Move>,
    /// Two or three. The second takes its tiles to the right, and the others to the left.
    rows: Range<i16>,
}

/// The tiles that belong before this column, or in it and above this row, go to the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pivot {
    column: i16,
    row: i16,
}

impl Pivot {
    fn at(Place { row, column }: Place) -> Self {
        Self { column, row }
    }
}

impl Conveyor {
    fn sort(&mut self, columns: Range<i16>) {
        if columns.len() <= SHORTEST_PART {
            return;
        }
        let pivot = self.pivot(columns.clone());
        let middle = self.part(columns.clone(), pivot);
        // The blank carries a tile across as it goes from one side to the other, so they overlap.
        let left_end = middle.end.max(self.grid.blank().column) + 1;
        if left_end < columns.end {
            self.sort(columns.start..left_end);
        }
        let right_start = self.mixed(columns.clone(), pivot).start - 1;
        if right_start > columns.start {
            self.sort(right_start..columns.end);
        }
    }

    /// It sends as many tiles to the left as the rows that go that way can hold.
    fn pivot(&self, columns: Range<i16>) -> Pivot {
        let corner = Place::new(self.rows.start, columns.start);
        let area = Area::at(corner, self.rows.len() as i16, columns.len() as i16);
        let mut homes: Vec<Pivot> =
            area.places().map(|place| Pivot::at(self.grid[place])).collect();
        *homes.select_nth_unstable((self.rows.len() - 1) * columns.len()).1
    }

    /// Runs laps until the tiles are on their sides of the pivot. Returns the columns that are still mixed.
    fn part(&mut self, mut columns: Range<i16>, pivot: Pivot) -> Range<i16> {
        let back_row = self.rows.start + 1;
        let rows_out = self.rows.clone().step_by(2).cycle();
        for row_out in rows_out.take(2 * columns.len()) {
            columns = self.mixed(columns, pivot);
            if columns.len() <= 2 {
                break;
            }
            self.run_to(Place::new(back_row, columns.start), pivot);
            let last = self.mixed(columns.clone(), pivot).next_back().unwrap_or(columns.start);
            self.run_to(Place::new(row_out, last), pivot);
        }
        columns
    }

    /// The columns, less those at either end whose tiles are all on their side of the pivot.
    fn mixed(&self, columns: Range<i16>, pivot: Pivot) -> Range<i16> {
        let has_tile_going = |way: Move, column: i16| {
            let places = self.rows.clone().map(|row| Place { row, column });
            places
                .filter(|&place| place != self.grid.blank())
                .any(|place| self.way(place, pivot) == way)
        };
        let start = columns.clone().find(|&column| has_tile_going(Right, column));
        let last = columns.clone().rfind(|&column| has_tile_going(Left, column));
        start.unwrap_or(columns.end)..last.map_or(columns.start, |last| last + 1)
    }

    /// Takes the blank to the row of `target`, and then along it. Where the next tile is in the wrong row,
    /// and so is one beside the blank, a detour of two moves exchanges them.
    fn run_to(&mut self, target: Place, pivot: Pivot) {
        let column = self.grid.blank().column;
        self.steps.extend(self.grid.walk_into(Area::of(Place { column, ..target })));
        let step = if target.column > column { Right } else { Left };
        while self.grid.blank() != target {
            let blank = self.grid.blank();
            let is_next_wrong = self.way(blank.after(step), pivot) == step;
            let has_wrong_tile = |side: &Move| {
                let beside = blank.after(*side);
                self.rows.contains(&beside.row) && self.way(beside, pivot) != step
            };
            match [Up, Down].into_iter().find(has_wrong_tile) {
                Some(side) if is_next_wrong => self.play(&[side, step, side.opposite()]),
                _ => self.play(&[step]),
            }
        }
    }

    /// Which way the tile at a place must go.
    fn way(&self, place: Place, pivot: Pivot) -> Move {
        if Pivot::at(self.grid[place]) < pivot { Left } else { Right }
    }

    fn play(&mut self, steps: &[Move]) {
        self.grid.play(steps);
        self.steps.extend(steps);
    }
}
