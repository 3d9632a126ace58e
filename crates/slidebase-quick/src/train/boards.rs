//! Random boards to learn from.

use slidebase_board::Move;

use crate::grid::Grid;
use crate::place::Place;
use crate::selection::{each_move, scatter};

/// The generator SplitMix64.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(scatter(seed))
    }

    /// Dice of their own, for a game that another thread may play.
    pub fn split(&mut self) -> Self {
        Self::new(self.next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        scatter(self.0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[derive(Clone, Copy)]
pub enum Disorder {
    /// Any solvable board is as likely as any other.
    Shuffled,
    /// Each tile is near its home, as after gathering.
    Stirred,
    /// By up to so many random moves, none of which undoes the one before.
    Scrambled(usize),
}

/// Half of the goals have their blank in a corner, as most users' do. The backward searches have
/// it anywhere.
pub fn random_board([rows, columns]: [i16; 2], disorder: Disorder, dice: &mut Dice) -> Grid {
    let places: Vec<Place> =
        Grid::solved(rows, columns, Place::default()).area().places().collect();
    let blank_home = if dice.below(2) == 0 { Place::default() } else { dice.pick(&places) };
    let mut grid = Grid::solved(rows, columns, blank_home);
    match disorder {
        Disorder::Shuffled => rearrange(&mut grid, shuffle, dice),
        Disorder::Stirred => rearrange(&mut grid, stir, dice),
        Disorder::Scrambled(most) => {
            scramble(&mut grid, most / 4 + dice.below(most - most / 4), dice)
        }
    }
    grid
}

/// Takes the blank to any cell, and has `mix` swap the tiles in the others.
fn rearrange(grid: &mut Grid, mix: fn(&mut Grid, &[Place], &mut Dice), dice: &mut Dice) {
    let blank = dice.pick(&grid.area().places().collect::<Vec<_>>());
    while let Some(step) = grid.blank().moves_towards(blank).next() {
        grid.slide(step);
    }
    let tiles: Vec<Place> = grid.tiles().map(|(place, _)| place).collect();
    mix(grid, &tiles, dice);
    if !grid.is_solvable() {
        grid.swap(tiles[0], tiles[1]);
    }
}

fn shuffle(grid: &mut Grid, tiles: &[Place], dice: &mut Dice) {
    for last in 1..tiles.len() {
        grid.swap(tiles[last], dice.pick(&tiles[..=last]));
    }
}

fn stir(grid: &mut Grid, tiles: &[Place], dice: &mut Dice) {
    for _ in 0..tiles.len() / 2 + dice.below(2 * tiles.len()) {
        let place = dice.pick(tiles);
        let neighbour = place.after(dice.pick(&Move::ALL));
        if grid.area().contains(neighbour) && neighbour != grid.blank() {
            grid.swap(place, neighbour);
        }
    }
}

fn scramble(grid: &mut Grid, moves: usize, dice: &mut Dice) {
    let mut way_back = 0;
    for _ in 0..moves {
        let open: Vec<Move> = each_move(grid.area().moves_from(grid.blank()) & !way_back).collect();
        let step = dice.pick(&open);
        grid.slide(step);
        way_back = step.opposite().bit() as u8;
    }
}
