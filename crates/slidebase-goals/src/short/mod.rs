//! A short solution for any goal, by way of the quick solver for the usual one.
//!
//! Each tile is matched to one of its homes, which makes the goal a single board. Every blank but one
//! becomes a tile, whose moves are then left out. The moves are cut where the goal is first met.
//!
//! That solves more than the goal asks for. So where tiles have a choice of homes, it is also tried after
//! an opening that makes use of the choice: `sorting` on a small board, and `carrying` on a large one.

mod carrying;
mod matching;
mod sorting;

use slidebase_board::{Metric, Move, Order, Position, Push, Steps};
use slidebase_cpu::Meter;
use slidebase_quick::{Effort, MAX_QUICK_CELLS, cheap_solution, is_searched_whole};

use crate::solver::GoalSolver;
use crate::table::MOST_CELLS;
use crate::variant::Variant;

/// This keeps the record of a beam's moves under about 200 MB.
const MOST_WIDTH_TIMES_CELLS: usize = 400_000;

/// For a solvable board of up to 10,000 cells. `effort` and `meter` are those of [`cheap_solution`].
pub fn short_steps(
    solver: &GoalSolver,
    board: &Position,
    effort: Option<Effort>,
    meter: &Meter,
) -> Option<Steps> {
    let variant = &solver.variant;
    let cells = board.size().cells();
    if cells > MAX_QUICK_CELLS {
        return None;
    }
    let has_choice = variant.classes.count() < cells && !variant.has_several_blanks();
    // To carry a tile home takes about five times the moves of its share in solving the whole board.
    let pinned = carrying::pinned_cells(variant);
    let is_sparse = has_choice && cells > MOST_CELLS && 5 * pinned.len() < cells;
    let fixed_effort = effort.unwrap_or_default();
    let mut solutions = Vec::new();
    if is_sparse {
        let carried = carrying::carry(variant, board, &pinned).into();
        solutions.extend(finish(variant, board, carried, Some(fixed_effort), meter));
    } else if has_choice && cells <= MOST_CELLS {
        // A wider opening may end worse, so those of the lower efforts are tried too.
        for effort in fixed_effort.rounds() {
            let width = (2 * effort.width()).min(MOST_WIDTH_TIMES_CELLS / cells);
            let sorted = sorting::sort(variant, solver.terrain(), board, width, meter);
            solutions.extend(finish(variant, board, sorted, Some(effort), meter));
        }
    }
    if solutions.is_empty() || is_searched_whole(board.size()) {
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
    let usual = if let Some(usual) = matching::as_usual(variant, &rest) {
        usual
    } else {
        // Two blanks on different colours leave no way to mend the parity, and any move changes that.
        let push = *rest.pushes(Metric::SingleTile, Order::default()).first()?;
        let any_move = rest.steps_of([push]);
        rest.play(&any_move).ok()?;
        steps.append(&any_move);
        matching::as_usual(variant, &rest)?
    };
    let whole = |ending: &[Move]| {
        let mut whole = steps.clone();
        whole.append(&real_steps(rest.clone(), usual.board.blank(), ending)?);
        whole.truncate(steps_until_met(variant, board, &whole)?);
        Some(whole)
    };
    let cost = |ending: &[Move]| {
        whole(ending).map_or(u64::MAX, |whole| variant.scoring.length(board, &whole))
    };
    whole(&cheap_solution(&usual.board, &usual.goal, &cost, effort, meter)?)
}

/// The steps on a board, for those of the one `blank` that the usual puzzle has kept.
fn real_steps(mut board: Position, mut blank: usize, usual_steps: &[Move]) -> Option<Steps> {
    let mut steps = Steps::default();
    for &step in usual_steps {
        let one = board.steps_of([Push { blank, step, tiles: 1 }]);
        // A step onto another blank is illegal, and changes nothing.
        if board.play(&one).is_ok() {
            steps.append(&one);
        }
        blank = board.size().neighbour(blank, step)?;
    }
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
