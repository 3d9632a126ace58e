//! A board and its goal as one thing: for each cell, the home of the tile that is there.

use std::ops::{Index, IndexMut};

use slidebase_board::{Move, Position};

use crate::place::{Area, Place};

/// Indexing by a place gives the home of the tile there. The blank has a home too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: i16,
    columns: i16,
    homes: Vec<Place>,
    blank: Place,
}

impl Grid {
    /// The two have one size.
    pub fn new(board: &Position, goal: &Position) -> Self {
        let size = board.size();
        let place = |cell: usize| Place::of_cell(size, cell);
        Self {
            rows: size.rows() as i16,
            columns: size.columns() as i16,
            homes: board.homes(goal).map(place).collect(),
            blank: place(board.blank()),
        }
    }

    pub fn solved(rows: i16, columns: i16, blank: Place) -> Self {
        let area = Area::at(Place::default(), rows, columns);
        Self { rows, columns, homes: area.places().collect(), blank }
    }

    pub fn rows(&self) -> i16 {
        self.rows
    }

    pub fn columns(&self) -> i16 {
        self.columns
    }

    pub fn cells(&self) -> usize {
        self.homes.len()
    }

    #[inline]
    pub fn area(&self) -> Area {
        Area::at(Place::default(), self.rows, self.columns)
    }

    pub fn blank(&self) -> Place {
        self.blank
    }

    pub fn blank_home(&self) -> Place {
        self[self.blank]
    }

    /// Each tile's place and home. The blank is left out.
    pub fn tiles(&self) -> impl Iterator<Item = (Place, Place)> {
        let cells = self.area().places().zip(self.homes.iter().copied());
        cells.filter(|&(place, _)| place != self.blank)
    }

    /// The places of the tiles that are not at home.
    pub fn misplaced(&self) -> impl Iterator<Item = Place> {
        self.tiles().filter(|(place, home)| place != home).map(|(place, _)| place)
    }

    pub fn manhattan(&self) -> u32 {
        self.tiles().map(|(place, home)| place.distance(home)).sum()
    }

    /// The Manhattan distance for each cell.
    pub fn mean_distance(&self) -> f64 {
        f64::from(self.manhattan()) / self.cells() as f64
    }

    /// Moves the blank, which must stay on the board.
    #[inline]
    pub fn slide(&mut self, step: Move) {
        let from = self.cell(self.blank);
        self.blank = self.blank.after(step);
        let to = self.cell(self.blank);
        self.homes.swap(from, to);
    }

    /// Makes moves, which must keep the blank on the board.
    pub fn play(&mut self, steps: &[Move]) {
        for &step in steps {
            self.slide(step);
        }
    }

    /// Takes the blank to the nearest cell of an area, and returns its moves. Where it has a
    /// choice, it slides a tile towards its home.
    pub fn walk_into(&mut self, area: Area) -> Vec<Move> {
        let target = area.nearest(self.blank);
        let mut steps = Vec::new();
        while let Some(step) = self.least_harmful(self.blank.moves_towards(target)) {
            self.slide(step);
            steps.push(step);
        }
        steps
    }

    /// The move that takes the tile that it slides least far from home. A far tile counts for more.
    pub fn least_harmful(&self, steps: impl Iterator<Item = Move>) -> Option<Move> {
        steps.min_by_key(|&step| {
            let from = self.blank.after(step);
            self.blank.squared_distance(self[from]) - from.squared_distance(self[from])
        })
    }

    /// Swaps the homes of two tiles, which makes a solvable grid unsolvable and the other way round.
    pub fn swap(&mut self, one: Place, other: Place) {
        let one = self.cell(one);
        let other = self.cell(other);
        self.homes.swap(one, other);
    }

    /// Each move is one swap, and takes the blank one step. So the two counts agree in parity.
    pub fn is_solvable(&self) -> bool {
        let swaps: usize = self.cycles().iter().map(|cycle| cycle.len() - 1).sum();
        swaps % 2 == self.blank.distance(self.blank_home()) as usize % 2
    }

    /// The cells whose tiles are misplaced, the blank's too. Each tile belongs in the next cell of its cycle.
    pub fn cycles(&self) -> Vec<Vec<Place>> {
        let mut unlisted = self.clone();
        let mut cycles = Vec::new();
        for mut place in self.area().places() {
            let mut cycle = Vec::new();
            while unlisted[place] != place {
                cycle.push(place);
                unlisted[place] = place;
                place = self[place];
            }
            if !cycle.is_empty() {
                cycles.push(cycle);
            }
        }
        cycles
    }

    /// The board and the goal swapped. Its solutions are this grid's, [undone](Move::undone).
    pub fn inverse(&self) -> Self {
        let mut inverse = Self { blank: self.blank_home(), ..self.clone() };
        for place in self.area().places() {
            inverse[self[place]] = place;
        }
        inverse
    }

    /// The least area of two rows and columns or more, outside which every tile is home.
    pub fn unsolved_area(&self) -> Area {
        let mut area = Area::of(self.blank);
        for place in self.misplaced() {
            area = area.with(place);
        }
        let Place { row, column } = area.last;
        let last = Place::new(row.max(1), column.max(1));
        area.with(last).with(Place::new(last.row - 1, last.column - 1))
    }

    /// An area that holds the blank, and the homes of its own tiles.
    pub fn cropped(&self, area: Area) -> Self {
        Self {
            rows: area.rows(),
            columns: area.columns(),
            homes: area.places().map(|place| self[place].relative_to(area.first)).collect(),
            blank: self.blank.relative_to(area.first),
        }
    }

    /// A mirror image or a rotation, in which `turn` gives each place's image.
    pub fn turned(&self, turn: impl Fn(Place) -> Place) -> Self {
        let area = Area::of(turn(self.area().first)).with(turn(self.area().last));
        let mut image = Self::solved(area.rows(), area.columns(), turn(self.blank));
        for place in self.area().places() {
            image[turn(place)] = turn(self[place]);
        }
        image
    }

    /// A place's number in reading order.
    #[inline]
    pub fn cell(&self, place: Place) -> usize {
        place.row as usize * self.columns as usize + place.column as usize
    }
}

impl Index<Place> for Grid {
    type Output = Place;

    #[inline]
    fn index(&self, place: Place) -> &Place {
        &self.homes[self.cell(place)]
    }
}

impl IndexMut<Place> for Grid {
    #[inline]
    fn index_mut(&mut self, place: Place) -> &mut Place {
        let cell = self.cell(place);
        &mut self.homes[cell]
    }
}
