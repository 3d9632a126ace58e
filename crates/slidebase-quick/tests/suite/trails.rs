//! Large boards that are only lightly scrambled, and moves that can be shortened.

use slidebase_board::{Goal, Move, Position, Size};
use slidebase_quick::shortened;

use crate::plain::Dice;
use crate::{scrambled, solve};

fn goal(rows: usize, columns: usize) -> Position {
    Goal::Ordered.at(Size::new(rows, columns).unwrap())
}

#[test]
fn a_walk_along_two_walls_and_back_is_undone_in_as_many_moves() {
    use Move::{Down, Left, Right, Up};

    for side in [16, 100] {
        let goal = goal(side, side);
        let along = |step| vec![step; side - 1];
        let turn = vec![Down, Right, Up, Left];
        let scramble = [along(Up), along(Left), turn, along(Right)].concat();
        let mut board = goal.clone();
        board.play(&scramble).unwrap();
        assert!(solve(&board, &goal, 4) as usize <= scramble.len(), "{side}");
    }
}

#[test]
fn scrambles_are_undone_in_no_more_moves_than_they_took() {
    let mut dice = Dice(5);
    for (rows, columns) in [(16, 16), (30, 30), (100, 100), (4, 100)] {
        for moves in [100, 400] {
            let goal = goal(rows, columns);
            let lengths = (0..3).map(|_| solve(&scrambled(&goal, moves, &mut dice).0, &goal, 4));
            let total: u32 = lengths.sum();
            assert!(total as usize <= 3 * moves, "{rows}x{columns}, {moves} moves: {total}");
        }
    }
}

#[test]
fn shortened_moves_lead_to_the_same_board() {
    let mut dice = Dice(6);
    for (rows, columns, moves) in [(2, 2, 50), (3, 3, 400), (2, 30, 400), (40, 40, 700), (5, 5, 0)]
    {
        let start = goal(rows, columns);
        let (end, steps) = scrambled(&start, moves, &mut dice);
        let shorter = shortened(&start, &steps).unwrap();
        assert!(shorter.len() < moves.max(1), "{rows}x{columns}");
        let mut board = start.clone();
        board.play(&shorter).unwrap();
        assert_eq!(board, end);
    }
    assert_eq!(shortened(&goal(5, 5), &[Move::Down]), None);
}
