//! Batches against the plain search, and against one board at a time.

#[path = "../../../tests/plain.rs"]
mod plain;

use slidebase::{Board, Move, Ranking, Size, TableError};
use slidebase_batch::{Batch, Lanes};
use slidebase_build::Store;

use plain::Dice;

#[test]
fn every_3x3_arrangement_for_each_blank_on_both_paths() {
    let store = Store::new("../../data");
    let mut dice = Dice(1);
    let all: Vec<_> = plain::arrangements(9)
        .iter()
        .map(|tiles| Board::new(Size::EIGHT_PUZZLE, tiles).unwrap())
        .collect();
    for (blank, order) in (0..9).zip(["udlr", "dlru", "rldu"].into_iter().cycle()) {
        let goal = dice.tiles(9, blank);
        let known = plain::search(&goal, 3, order);
        let solver = store.solver(Board::new(Size::EIGHT_PUZZLE, &goal).unwrap()).unwrap();
        for portable in [false, true] {
            let batch = Batch::new(solver.with_order(order.parse().unwrap())).portable(portable);
            let mut distances = Vec::new();
            let mut solutions = Vec::<Option<String>>::new();
            batch.distances(&all, &mut distances).unwrap();
            batch.solve(&all, |steps| solutions.push(steps.map(Move::letters))).unwrap();
            for (at, board) in all.iter().enumerate() {
                let known = known.get(board.tiles());
                assert_eq!(distances[at], known.map(|known| known.distance as u8));
                assert_eq!(solutions[at].as_ref(), known.map(|known| &known.solution));
            }
        }
    }
}

#[test]
fn lanes_rank_every_shape_and_goal_as_one_at_a_time() {
    let mut dice = Dice(2);
    for (shape, blank) in
        plain::small_sizes::<Size>().flat_map(|s| (0..s.cells()).map(move |blank| (s, blank)))
    {
        let mut random = |blank| Board::new(shape, &dice.tiles(shape.cells(), blank)).unwrap();
        let ranking = Ranking::new(random(blank));
        let boards: Vec<_> = (0..333).map(|n| random(n % shape.cells())).collect();
        let rank =
            |board| ranking.rank(board).unwrap().map_or(Lanes::UNSOLVABLE, |rank| rank as u32);
        for portable in [false, true] {
            let mut ranks: Vec<u32> = Vec::new();
            Lanes::new(&ranking, portable).ranks(&boards, |some| ranks.extend(some)).unwrap();
            assert_eq!(ranks, boards.iter().map(rank).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_board_of_another_shape_is_an_error() {
    let store = Store::new("../../data");
    let goal = "123456780".parse().unwrap();
    let mut boards = vec![goal; 100];
    boards[77] = "1 2/3 0".parse().unwrap();
    let found = Batch::new(store.solver(goal).unwrap()).distances(&boards, &mut Vec::new());
    assert!(matches!(found, Err(TableError::OtherSize { .. })));
}
