//! Moving one tile at a time, as a person does, to fill the top row from the left.

use slidebase_board::Move::{self, Down, Left, Right, Up};

use crate::grid::Grid;
use crate::place::{Area, Place};

/// The cells around a cell, clockwise from its top left, as the moves from each to the next.
const CLOCKWISE: [Move; 8] = [Right, Right, Down, Down, Left, Left, Up, Up];

/// Once a cell is locked, it needs a grid of at least three rows.
pub struct Carrier {
    grid: Grid,
    /// By a tile's home, where it is.
    places: Grid,
    /// How many cells of the top row the blank must keep out of.
    locked: i16,
    pub steps: Vec<Move>,
}

impl Carrier {
    pub fn new(grid: Grid) -> Self {
        Self { places: grid.inverse(), grid, locked: 0, steps: Vec::new() }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the tile is that belongs at `home`.
    pub fn place_of(&self, home: Place) -> Place {
        self.places[home]
    }

    /// Brings the tile that belongs at `home` to the next cell of the top row, and leaves it there.
    /// That must not be the row's last cell.
    pub fn place_next(&mut self, home: Place) {
        self.carry(home, Place::new(0, self.locked));
        self.lock_next();
    }

    pub fn lock_next(&mut self) {
        self.locked += 1;
    }

    /// Brings the tile that belongs at `home` to `target`, by the cheaper step each time.
    pub fn carry(&mut self, home: Place, target: Place) {
        while self.places[home] != target {
            let tile = self.places[home];
            self.approach(tile);
            let steps = tile.moves_towards(target);
            let routes = steps.filter_map(|step| Some((self.way_round(tile, step)?, step)));
            let cheapest = routes.min_by_key(|(route, _)| route.len());
            let (route, step) = cheapest.expect("the rows below the top leave a way round");
            for step in route.chain([step.opposite()]) {
                self.slide(step);
            }
        }
    }

    /// Walks the blank to the cell on one `side` of `tile`, which stays where it is.
    pub fn go_beside(&mut self, tile: Place, side: Move) {
        self.approach(tile);
        for step in self.way_round(tile, side).expect("the rows below the top leave a way round") {
            self.slide(step);
        }
    }

    /// Walks the blank to one of the eight cells around `tile`.
    fn approach(&mut self, tile: Place) {
        let around = Area::at(tile.after(Up).after(Left), 3, 3);
        while !around.contains(self.grid.blank()) {
            let blank = self.grid.blank();
            let open = blank.moves_towards(tile).filter(|&step| self.is_open(blank.after(step)));
            let step = self.grid.least_harmful(open);
            self.slide(step.expect("only the start of the top row is locked"));
        }
    }

    /// The blank's shorter way around `tile` to the cell on that `side` of it, if one is open.
    fn way_round(
        &self,
        tile: Place,
        side: Move,
    ) -> Option<impl ExactSizeIterator<Item = Move> + use<>> {
        let ring_index = |place: Place| {
            let Place { row, column } = place.relative_to(tile.after(Up).after(Left));
            [[0, 1, 2], [7, 0, 3], [6, 5, 4]][row as usize][column as usize]
        };
        let start: usize = ring_index(self.grid.blank());
        let clockwise_len = (8 + ring_index(tile.after(side)) - start) % 8;
        let way = |is_clockwise: bool| {
            let len = if is_clockwise { clockwise_len } else { 8 - clockwise_len };
            let forwards = move |done| CLOCKWISE[(start + done) % 8];
            let backwards = move |done: usize| CLOCKWISE[(start + 7 - done) % 8].opposite();
            (0..len).map(move |done| if is_clockwise { forwards(done) } else { backwards(done) })
        };
        let ways = [way(clockwise_len <= 4), way(clockwise_len > 4)];
        ways.into_iter().find(|way| self.is_open_way(way.clone()))
    }

    fn is_open_way(&self, mut steps: impl Iterator<Item = Move>) -> bool {
        let mut place = self.grid.blank();
        steps.all(|step| {
            place = place.after(step);
            self.is_open(place)
        })
    }

    fn is_open(&self, place: Place) -> bool {
        let is_locked = place.row == 0 && place.column < self.locked;
        self.grid.area().contains(place) && !is_locked
    }

    pub fn slide(&mut self, step: Move) {
        let to = self.grid.blank();
        self.grid.slide(step);
        self.places[self.grid[to]] = to;
        self.steps.push(step);
    }
}
