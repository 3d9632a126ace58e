//! Random boards to learn from.

use slidebase_board::Move;

use crate::grid::Grid;
use crate::place::Place;
use crate::selection::scatter;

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
}

/// Half of the goals have their blank in a corner, as most users' do. The backward searches have
/// it anywhere.
pub fn random_board([rows, columns]: [i16; 2], disorder: Disorder, dice: &mut Dice) -> Grid {
    let places: Vec<Place> =
        Grid::solved(rows, columns, Place::default()).area().places().collect();
    let blank_home = if dice.below(2) == 0 { Place::default() } else { dice.pick(&places) };
    let mut grid = Grid::solved(rows, columns, blank_home);
    let blank = dice.pick(&places);
    while let Some(step) = grid.blank().moves_towards(blank).next() {
        grid.slide(step);
    }

    let tiles: Vec<Place> = grid.tiles().map(|(place, _)| place).collect();
    match disorder {
        Disorder::Shuffled => {
            for last in 1..tiles.len() {
                grid.swap(tiles[last], dice.pick(&tiles[..=last]));
            }
        }
        Disorder::Stirred => {
            for _ in 0..tiles.len() / 2 + dice.below(2 * tiles.len()) {
                let place = dice.pick(&tiles);
                let neighbour = place.after(dice.pick(&Move::ALL));
                if grid.area().contains(neighbour) && neighbour != blank {
                    grid.swap(place, neighbour);
                }
            }
        }
    }
    if !grid.is_solvable() {
        grid.swap(tiles[0], tiles[1]);
    }
    grid
}
