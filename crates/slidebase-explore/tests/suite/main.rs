//! Each feature, against the plain search.

mod damage;
mod grading;
mod pictures;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod random;
#[allow(deprecated, reason = "this program stays as it was written")]
mod released;
#[path = "../../../../tests/shared_tables.rs"]
mod shared_tables;
mod solutions;

use std::sync::LazyLock;

use slidebase::{Board, Move, Solver};
use slidebase_build::Store;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn solver(goal: &str) -> Solver<'static> {
    static STORE: LazyLock<Store> = LazyLock::new(|| Store::new("../../data"));
    STORE.solver(board(goal)).unwrap()
}

fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}
