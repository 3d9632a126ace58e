//! The 4x4 by rows, by fringes and in pushes, against slidy's lengths.

use std::time::Duration;

use slidebase_puzzle::{Budget, Goal, Metric, Move, Order, Position, Puzzle, Size, Tables};

use crate::plain;

/// Each board with the lengths in one column.
fn lengths(column: usize) -> impl Iterator<Item = (Position, u32)> {
    let rows = plain::rows(include_str!("../../../../tests/fifteen/slidy.tsv"));
    rows.map(move |row| (row[0].parse().unwrap(), row[column].parse().unwrap()))
}

#[test]
fn rows_and_fringes_are_as_far_as_slidy_finds() {
    for (goal, column) in [("rows", 1), ("fringe", 2)] {
        let puzzle = Puzzle::new(Tables::in_memory()).with_goal_text(Some(goal), None).unwrap();
        let engine = puzzle.engine(Size::FIFTEEN_PUZZLE).unwrap();
        for (mut board, length) in lengths(column) {
            let steps = engine.solution(&board).unwrap().unwrap();
            board.play(&steps).unwrap();
            assert!(steps.len() as u32 == length && puzzle.is_solved(&board));
        }
    }
}

#[test]
fn tables_that_a_time_limit_interrupts_are_finished_by_later_calls() {
    let budget = Budget::new().time(Some(Duration::from_millis(20)));
    let puzzle = Puzzle::new(Tables::in_memory()).towards(Goal::Fringe).with_budget(budget);
    let prepare = |_| puzzle.engine(Size::FIFTEEN_PUZZLE).unwrap().prepare().unwrap();
    assert!((0..10_000).any(prepare));
    let engine = puzzle.engine(Size::FIFTEEN_PUZZLE).unwrap();
    assert!(!engine.searches());
    for (board, length) in lengths(2) {
        assert_eq!(engine.distance(&board).unwrap(), Some(length));
    }
}

#[test]
fn pushes_are_as_few_as_slidy_finds_and_the_first_in_order() {
    let pushing = Puzzle::new(Tables::in_memory()).with_metric(Metric::MultiTile);
    for order in [Order::default(), "rdul".parse().unwrap()] {
        let puzzle = pushing.clone().with_order(order);
        let engine = puzzle.engine(Size::FIFTEEN_PUZZLE).unwrap();
        for (board, length) in lengths(3).filter(|&(_, length)| length <= 30) {
            let steps = engine.solution(&board).unwrap().unwrap();
            let runs: Vec<&[Move]> = Metric::MultiTile.moves(&steps).collect();
            assert_eq!(runs.len() as u32, length);
            assert_eq!(engine.solutions(&board).unwrap()[0], steps);
            let tiles: Vec<u8> = board.tiles().map(|tile| tile as u8).collect();
            let end = plain::replay(&tiles, 4, &Move::letters(&steps)).unwrap();
            assert_eq!(end, (1..16).chain([0]).collect::<Vec<u8>>());
        }
    }
}
