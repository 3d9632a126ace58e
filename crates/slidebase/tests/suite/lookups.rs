use slidebase::{Board, Cursor, Move, Ranking, Size, Table, TableError, TableId};

use crate::plain::{self, Dice};
use crate::{board, committed};

fn agrees_with_the_plain_search(goal: &[u8], order: &str, boards: &[plain::Tiles]) {
    let known = plain::search(goal, 3, order);
    let goal = Board::new(Size::EIGHT_PUZZLE, goal).unwrap();
    let table = Table::read(committed(goal)).unwrap();
    let solver = table.solver(goal).unwrap().with_order(order.parse().unwrap());
    for tiles in boards {
        let board = Board::new(Size::EIGHT_PUZZLE, tiles).unwrap();
        let known = known.get(tiles);
        let distance = solver.distance(&board).unwrap().map(usize::from);
        assert_eq!(distance, known.map(|known| known.distance), "{board} to {goal}");
        let solution = solver.solve(&board).unwrap().map(|solution| solution.to_string());
        assert_eq!(solution.as_ref(), known.map(|known| &known.solution), "{board} to {goal}");
    }
}

#[test]
fn every_arrangement_for_a_goal_with_the_blank_in_each_cell() {
    let all = plain::arrangements(9);
    let mut dice = Dice(1);
    assert_eq!(all.len(), 362_880);
    for blank in 0..9 {
        agrees_with_the_plain_search(&dice.tiles(9, blank), "udlr", &all);
    }
}

#[test]
fn every_order_picks_its_first_solution() {
    let mut dice = Dice(2);
    let boards: Vec<_> = (0..5000).map(|n| dice.tiles(9, n % 9)).collect();
    for (n, order) in plain::arrangements(4).into_iter().enumerate() {
        let order: String = order.iter().map(|&at| char::from(b"udlr"[usize::from(at)])).collect();
        agrees_with_the_plain_search(&dice.tiles(9, n % 9), &order, &boards);
    }
}

#[test]
fn only_two_boards_take_31_moves() {
    let goal = board("123456780");
    let table = Table::read(committed(goal)).unwrap();
    let solver = table.solver(goal).unwrap();
    let distances = solver.distances().unwrap().iter().enumerate();
    let ranks = distances.filter(|(_, distance)| **distance >= 31).map(|(rank, _)| rank);
    let hardest: Vec<_> = ranks.filter_map(|rank| solver.ranking().unrank(rank)).collect();
    assert_eq!(hardest, ["647850321", "867254301"].map(board));
}

#[test]
fn the_index_is_the_blank_cell_and_half_the_cantor_rank() {
    let mut dice = Dice(3);
    for id in plain::small_sizes::<Size>().flat_map(TableId::all) {
        let shape = id.shape();
        let ranking = Ranking::new(id.goal());
        for _ in 0..200 {
            let tiles = dice.scramble(id.goal().tiles(), shape.columns(), 151);
            let board = Board::new(shape, &tiles).unwrap();
            let tiles: Vec<_> = tiles.into_iter().filter(|&tile| tile != 0).collect();
            let cantor = (0..tiles.len()).fold(0, |rank, at| {
                rank * (tiles.len() - at) + tiles[at..].iter().filter(|&&t| t < tiles[at]).count()
            });
            let index = board.blank() * id.boards() / shape.cells() + cantor / 2;
            assert_eq!(ranking.rank(&board).unwrap(), Some(index));

            for step in Move::ALL {
                let stepped = Cursor::at(id, index).unwrap().after(step).map(Cursor::index);
                assert_eq!(stepped, board.after(step).and_then(|b| ranking.rank(&b).unwrap()));
            }
        }
    }
}

#[test]
fn unrank_undoes_rank_for_every_shape_and_goal() {
    let mut dice = Dice(4);
    for (shape, blank) in
        plain::small_sizes::<Size>().flat_map(|s| (0..s.cells()).map(move |blank| (s, blank)))
    {
        let ranking = Ranking::new(Board::new(shape, &dice.tiles(shape.cells(), blank)).unwrap());
        let boards = ranking.table().boards();
        let random = (0..300).map(|_| dice.below(boards));
        for index in random.chain([0, boards - 1]) {
            assert_eq!(ranking.rank(&ranking.unrank(index).unwrap()).unwrap(), Some(index));
        }
        assert_eq!(ranking.unrank(boards), None);
        assert!(TableId::all(shape).any(|id| id == ranking.table()));
    }
}

#[test]
fn a_board_or_goal_that_does_not_fit_is_an_error() {
    let goal = board("123456780");
    let table = Table::read(committed(goal)).unwrap();
    let other_shape = table.solver(goal).unwrap().solve(&board("1 2/3 0"));
    assert!(matches!(other_shape, Err(TableError::OtherSize { .. })));
    let other_table = table.solver(board("123804765")).unwrap_err();
    assert_eq!(other_table.to_string(), "this goal needs the table 3x3-blank4, not 3x3-blank8");
}
