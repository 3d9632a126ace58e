//! Every solution is replayed by code that shares nothing with the solver.

mod budgets;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod published;
mod shapes;

use slidebase_board::{Position, Size};
use slidebase_quick::{Effort, QuickSolution, QuickSolver};
use slidebase_search::Budget;

use plain::Dice;

/// A random goal, and a random board that can reach it.
fn shuffled(rows: usize, columns: usize, dice: &mut Dice) -> (Position, Position) {
    let size = Size::new(rows, columns).unwrap();
    let mut draw = || Position::new(dice.order(size.cells()), Some(size)).unwrap();
    let goal = draw();
    (std::iter::repeat_with(draw).find(|board| board.reaches(&goal)).unwrap(), goal)
}

fn solve(board: &Position, goal: &Position, effort: u8) -> QuickSolution {
    let solver = QuickSolver::new(goal.clone()).unwrap();
    let solution = solver.solve(board, Effort::new(effort).ok(), &Budget::new()).unwrap().unwrap();
    assert_solves(&solution, board, goal);
    solution
}

#[track_caller]
fn assert_solves(solution: &QuickSolution, board: &Position, goal: &Position) {
    let letters = solution.steps.iter().map(|step| step.letter());
    let end = plain::replay_in_place(board.tiles().collect(), board.size().columns(), letters);
    assert_eq!(end, Some(goal.tiles().collect()), "from {board}");
    assert_eq!(solution.length as usize, solution.steps.len());
    assert!((manhattan(board, goal)..=solution.length).contains(&solution.lower_bound));
}

fn manhattan(board: &Position, goal: &Position) -> u32 {
    let [tiles, goal_tiles] = [board, goal].map(|board| board.tiles().collect::<Vec<_>>());
    plain::manhattan(&tiles, &goal_tiles, board.size().columns()) as u32
}
