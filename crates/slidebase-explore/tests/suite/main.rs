//! Each feature, against the plain search.

mod damage;
mod grading;
mod pictures;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod random;
#[path = "../../../../tests/shared_tables.rs"]
mod shared_tables;
mod solutions;

use std::sync::LazyLock;

use slidebase::{Board, Solver, TableError};
use slidebase_board::{Answer, Notation, NotationError, Position, Scoring};
use slidebase_build::Store;
use slidebase_explore::{Review, review};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn solver(goal: &str) -> Solver<'static> {
    static STORE: LazyLock<Store> = LazyLock::new(|| Store::new("../../data"));
    STORE.solver(board(goal)).unwrap()
}

fn read(board: Board, moves: &str, notation: Notation) -> Result<Answer, NotationError> {
    Answer::read(board.into(), moves, notation, Scoring::default())
}

/// Reviews an answer, with every distance from the table.
fn reviewed(solver: &Solver, answer: &Answer) -> Result<Review, TableError> {
    let distance = |board: &Position| solver.distance(board.as_board().unwrap());
    let beside = |board: &Position, _, _| Ok(distance(board)?.unwrap().into());
    let goal = Position::from(solver.ranking().goal()).into();
    review(answer, &goal, distance(answer.board())?.map(u32::from), beside)
}
