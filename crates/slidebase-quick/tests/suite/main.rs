//! Every solution is replayed by code that shares nothing with the solver.

mod budgets;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod published;
mod shapes;
mod trails;

use slidebase_board::{Move, Position, Size};
use slidebase_cpu::{Budget, Meter};
use slidebase_quick::{Effort, short_solution};

use plain::Dice;

/// A random goal, and a random board that can reach it.
fn shuffled(rows: usize, columns: usize, dice: &mut Dice) -> (Position, Position) {
    let size = Size::new(rows, columns).unwrap();
    let mut draw = || Position::new(dice.order(size.cells()), Some(size)).unwrap();
    let goal = draw();
    (std::iter::repeat_with(draw).find(|board| board.reaches(&goal)).unwrap(), goal)
}

/// The goal after random moves, none of which undoes the one before, and those moves.
fn scrambled(goal: &Position, moves: usize, dice: &mut Dice) -> (Position, Vec<Move>) {
    let mut board = goal.clone();
    let mut steps = Vec::new();
    while steps.len() < moves {
        let step = Move::ALL[dice.below(4)];
        if steps.last() != Some(&step.opposite()) && board.slide(step).is_some() {
            steps.push(step);
        }
    }
    (board, steps)
}

/// The length of a solution.
fn solve(board: &Position, goal: &Position, effort: u8) -> u32 {
    solution(board, goal, Effort::new(effort), &Budget::new()).len() as u32
}

#[track_caller]
fn solution(
    board: &Position,
    goal: &Position,
    effort: Option<Effort>,
    budget: &Budget,
) -> Vec<Move> {
    let steps = short_solution(board, goal, 0, effort, &Meter::start(budget)).unwrap();
    let letters = steps.iter().map(|step| step.letter());
    let end = plain::replay_in_place(board.tiles().collect(), board.size().columns(), letters);
    assert_eq!(end, Some(goal.tiles().collect()), "from {board}");
    steps
}

fn manhattan(board: &Position, goal: &Position) -> u32 {
    let [tiles, goal_tiles] = [board, goal].map(|board| board.tiles().collect::<Vec<_>>());
    plain::manhattan(&tiles, &goal_tiles, board.size().columns()) as u32
}
