//! The textbook heuristics, for any goal.

use slidebase_board::Position;
use slidebase_search::{Estimates, linear_conflicts};

use crate::variant::Variant;

/// A tile counts its steps to the nearest of its homes, and can be in a conflict only if it has just one.
pub fn estimates(variant: &Variant, board: &Position) -> Estimates {
    let mut misplaced = 0;
    let mut manhattan = 0;
    let mut cost = 0;
    let mut only_homes = vec![None; board.size().cells()];
    for (cell, tile) in board.tiles().enumerate().filter(|&(_, tile)| tile != 0) {
        let class = variant.classes.of_tile(tile);
        let steps = variant.steps_home(class, cell);
        misplaced += u32::from(steps > 0);
        manhattan += steps;
        cost += u64::from(steps) * u64::from(variant.scoring.cost(tile));
        if let [home] = variant.homes[class][..] {
            only_homes[cell] = Some(home);
        }
    }
    let conflicts = linear_conflicts(board.size(), &only_homes);
    cost += 2 * u64::from(conflicts) * u64::from(variant.lowest_cost());
    let lower_bound = cost.div_ceil(variant.longest_push().into());
    // A bound that is too large to hold is still one when it is lowered.
    Estimates::new(misplaced, manhattan, conflicts, lower_bound.try_into().unwrap_or(u32::MAX))
}
