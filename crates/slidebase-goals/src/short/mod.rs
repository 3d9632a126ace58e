//! A short solution for any goal, by way of the quick solver for the usual one.
//!
//! Each tile is matched to one of its homes, which makes the goal a single board. Every blank but one
//! becomes a tile, whose moves are then left out. The moves are cut where the goal is first met.

mod carrying;
mod matching;

use slidebase_board::{Metric, Order, Position, Push, Steps};
use slidebase_cpu::Meter;
use slidebase_quick::{Effort, MAX_QUICK_CELLS, is_searched_whole, short_solution};

use crate::variant::Variant;

/// For a solvable board of up to 10,000 cells. `effort` and `meter` are those of [`short_solution`].
pub fn short_steps(
    variant: &Variant,
    board: &Position,
    effort: Option<Effort>,
    meter: &Meter,
) -> Option<Steps> {
    let cells = board.size().cells();
    if cells > MAX_QUICK_CELLS {
        return None;
    }
    // To carry a tile home takes about four times the moves of its share in solving the whole board.
    let pinned = carrying::pinned_cells(variant).len();
    let mut solutions = Vec::new();
    if 2 * pinned < cells && !variant.has_several_blanks() {
        let carried = carrying::carry(variant, board).into();
        solutions.extend(finish(variant, board, carried, Some(effort.unwrap_or_default()), meter));
    }
    if solutions.is_empty() || 5 * pinned > cells || is_searched_whole(board.size()) {
        solutions.extend(finish(variant, board, Steps::default(), effort, meter));
    }
    solutions.into_iter().min_by_key(|steps| variant.scoring.length(board, steps))
}

/// A solution that starts with `steps`.
fn finish(
    variant: &Variant,
    board: &Position,
    mut steps: Steps,
    effort: Option<Effort>,
    meter: &Meter,
) -> Option<Steps> {
    let mut rest = board.clone();
    rest.play(&steps).ok()?;
    let usual = matching::as_usual(variant, &rest).or_else(|| {
        // Two blanks on different colours leave no way to mend the parity, and any move changes that.
        let push = *rest.pushes(Metric::SingleTile, Order::default()).first()?;
        steps.append(&rest.steps_of([push]));
        rest.play(&rest.steps_of([push])).ok()?;
        matching::as_usual(variant, &rest)
    })?;
    let mut blank = usual.board.blank();
    for step in short_solution(&usual.board, &usual.goal, 0, effort, meter)? {
        let one = rest.steps_of([Push { blank, step, tiles: 1 }]);
        // A step onto another blank is illegal, and changes nothing.
        if rest.play(&one).is_ok() {
            steps.append(&one);
        }
        blank = rest.size().neighbour(blank, step)?;
    }
    steps.truncate(steps_until_met(variant, board, &steps)?);
    Some(steps)
}

fn steps_until_met(variant: &Variant, board: &Position, steps: &Steps) -> Option<usize> {
    let classes = &variant.classes;
    let is_wrong =
        |cell: usize, tile: u32| usize::from(classes.of_tile(tile) != classes.of_cell(cell));
    let mut board = board.clone();
    let mut wrong: usize = board.tiles().enumerate().map(|(cell, tile)| is_wrong(cell, tile)).sum();
    for (made, step) in steps.as_slice().each().enumerate() {
        if wrong == 0 {
            return Some(made);
        }
        let to = board.play_first(step)?;
        let from = board.size().neighbour(to, step[0])?;
        let tile = board.tile(to);
        wrong += is_wrong(to, tile) + is_wrong(from, 0);
        wrong -= is_wrong(from, tile) + is_wrong(to, 0);
    }
    (wrong == 0).then_some(steps.len())
}
