//! Gives each tile one of its homes.

use slidebase_board::{Position, Size};

use crate::variant::Variant;

/// Swapping the homes of two tiles soon stops paying.
const MOST_PASSES: usize = 8;
/// In a large class, a tile swaps only with so many of those after it.
const MOST_RIVALS: usize = 1000;

/// A board and a goal with different tiles and one blank, whose solutions serve another puzzle too.
pub struct UsualPair {
    pub board: Position,
    pub goal: Position,
}

/// A tile's cell and its home.
#[derive(Clone, Copy)]
struct Trip {
    from: usize,
    to: usize,
}

/// `None` if no matching can be reached, which for a solvable board takes just two blanks.
pub fn as_usual(variant: &Variant, board: &Position) -> Option<UsualPair> {
    let size = board.size();
    let mut cells = vec![Vec::new(); variant.homes.len()];
    for (cell, tile) in board.tiles().enumerate() {
        cells[variant.classes.of_tile(tile)].push(cell);
    }
    let classes: Vec<_> = cells
        .iter()
        .zip(&variant.homes)
        .map(|(cells, homes)| match_up(size, cells, homes))
        .collect();
    let mut homes = vec![0; size.cells()];
    for trip in classes.iter().flatten() {
        homes[trip.from] = trip.to;
    }
    let of_blank = &cells[variant.classes.of_tile(0)];
    // Swapping the homes of two tiles changes the parity. With a blank, it may.
    for blank in board.blanks().take(2) {
        let no_swap = (blank, blank);
        let with_blank = of_blank.iter().find(|&&cell| cell != blank).map(|&cell| (blank, cell));
        let swaps =
            [no_swap].into_iter().chain(cheapest_swap(size, &classes, blank)).chain(with_blank);
        for (one, other) in swaps {
            let mut homes = homes.clone();
            homes.swap(one, other);
            let pair = pair(size, &homes, blank)?;
            if pair.board.reaches(&pair.goal) {
                return Some(pair);
            }
        }
    }
    None
}

/// Numbers each tile by its home, and the blank's home 0.
fn pair(size: Size, homes: &[usize], blank: usize) -> Option<UsualPair> {
    let tile = |home: usize| ((home + size.cells() - homes[blank]) % size.cells()) as u32;
    let board = Position::new(homes.iter().map(|&home| tile(home)).collect(), Some(size)).ok()?;
    let goal = Position::new((0..size.cells()).map(tile).collect(), Some(size)).ok()?;
    Some(UsualPair { board, goal })
}

/// Tiles that are on a home stay there. Each other takes the nearest that is left, and then two swap
/// wherever that shortens their trips.
fn match_up(size: Size, cells: &[usize], homes: &[usize]) -> Vec<Trip> {
    let (staying, moving): (Vec<usize>, Vec<usize>) =
        cells.iter().partition(|cell| homes.binary_search(cell).is_ok());
    let mut free: Vec<usize> =
        homes.iter().copied().filter(|home| cells.binary_search(home).is_err()).collect();
    let mut trips = Vec::with_capacity(cells.len());
    for from in moving {
        let nearest = (0..free.len()).min_by_key(|&index| size.steps_between(from, free[index]));
        trips.extend(nearest.map(|index| Trip { from, to: free.swap_remove(index) }));
    }
    for _ in 0..MOST_PASSES {
        for one in 0..trips.len() {
            for other in one + 1..trips.len().min(one + MOST_RIVALS) {
                if extra_of_swap(size, trips[one], trips[other]) < 0 {
                    (trips[one].to, trips[other].to) = (trips[other].to, trips[one].to);
                }
            }
        }
    }
    trips.extend(staying.into_iter().map(|cell| Trip { from: cell, to: cell }));
    trips
}

/// The cells of the two tiles of one class whose homes can be swapped for the least.
fn cheapest_swap(size: Size, classes: &[Vec<Trip>], blank: usize) -> Option<(usize, usize)> {
    let mut best = None;
    for trips in classes {
        let trips: Vec<Trip> = trips.iter().copied().filter(|trip| trip.from != blank).collect();
        for (index, &one) in trips.iter().enumerate().take(MOST_RIVALS) {
            for &other in &trips[index + 1..] {
                let extra = extra_of_swap(size, one, other);
                if best.is_none_or(|(least, _)| extra < least) {
                    best = Some((extra, (one.from, other.from)));
                }
            }
        }
    }
    best.map(|(_, cells)| cells)
}

/// Trips count by their squares, since two of middling length are quicker than a short and a long one.
fn extra_of_swap(size: Size, one: Trip, other: Trip) -> isize {
    let weight = |from: usize, to: usize| size.steps_between(from, to).pow(2) as isize;
    weight(one.from, other.to) + weight(other.from, one.to)
        - weight(one.from, one.to)
        - weight(other.from, other.to)
}
