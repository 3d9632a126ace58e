use slidebase_board::{Goal, Move, Position, Size};
use slidebase_cpu::{Budget, Meter};
use slidebase_quick::short_solution;

use crate::plain::Dice;
use crate::{manhattan, shuffled, solve};

#[test]
fn every_shape_up_to_12x12_is_solved_towards_a_random_goal() {
    let mut dice = Dice(1);
    for rows in 2..=12 {
        for columns in 2..=12 {
            let (board, goal) = shuffled(rows, columns, &mut dice);
            solve(&board, &goal, 1 + u8::from(rows * columns <= 64));
        }
    }
}

#[test]
fn large_and_thin_boards_are_solved_within_a_multiple_of_manhattan() {
    let mut dice = Dice(2);
    for (rows, columns, most) in [
        (15, 15, 1.8),
        (16, 16, 2.0),
        (17, 9, 2.0),
        (30, 33, 2.0),
        (5, 60, 3.0),
        (120, 3, 4.0),
        (16, 2, 4.0),
        (2, 300, 2.1),
        (401, 3, 2.1),
        (4, 400, 2.1),
        (46, 47, 1.6),
    ] {
        let (board, goal) = shuffled(rows, columns, &mut dice);
        let ratio = f64::from(solve(&board, &goal, 1)) / f64::from(manhattan(&board, &goal));
        assert!(ratio < most, "{rows}x{columns}: {ratio}");
    }
}

/// A beam has little to go by on these: the blank must disturb many tiles to reach a few.
#[test]
fn a_few_swapped_tiles_far_apart_are_put_right() {
    let mut dice = Dice(4);
    for (rows, columns) in [(6, 6), (12, 12), (15, 4), (2, 40), (25, 25), (100, 100)] {
        let size = Size::new(rows, columns).unwrap();
        for goal in [Goal::Ordered, Goal::Snail].map(|goal| goal.at(size)) {
            let mut tiles: Vec<u32> = goal.tiles().collect();
            let places = goal.places();
            for _ in 0..2 {
                let tile = 1 + dice.below(size.cells() - 2);
                tiles.swap(places[tile], places[tile + 1]);
            }
            let board = Position::new(tiles, Some(size)).unwrap();
            let length = solve(&board, &goal, 1) as usize;
            assert!(length < 20 * (rows + columns), "{size}: {length}");
        }
    }
}

#[test]
fn a_scramble_of_a_large_board_is_undone_in_about_as_many_moves() {
    let mut dice = Dice(5);
    for side in [8, 20, 100] {
        let goal = Goal::Snail.at(Size::new(side, side).unwrap());
        let mut board = goal.clone();
        let made = (0..600).filter_map(|_| board.slide(Move::ALL[dice.below(4)])).count();
        let length = solve(&board, &goal, 4) as usize;
        assert!(length <= made, "{side}: {length}");
    }
}

#[test]
fn what_cannot_be_solved_is_said_at_once() {
    let solve = |board: &Position, goal: &Position| {
        short_solution(board, goal, 0, None, &Meter::start(&Budget::new()))
    };
    let goal = Goal::Ordered.at(Size::new(100, 100).unwrap());
    let mut tiles: Vec<u32> = goal.tiles().collect();
    tiles.swap(0, 5000);
    assert_eq!(solve(&Position::new(tiles, None).unwrap(), &goal), None);
    assert_eq!(solve(&"123456780".parse().unwrap(), &goal), None);
    let too_large = Goal::Ordered.at(Size::new(73, 137).unwrap());
    assert_eq!(solve(&too_large.after(Move::Up).unwrap(), &too_large), None);
}
