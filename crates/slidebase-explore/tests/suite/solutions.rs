use slidebase::{Board, Move, Size};
use slidebase_explore::{count_solutions, hints_by, solutions, stats};

use crate::{board, plain, solver};

#[test]
fn the_3x3_has_the_published_numbers_of_solutions() {
    let solver = solver("123456780");
    let count = |board| count_solutions(&solver, board).unwrap();
    assert_eq!(["867254301", "123456780", "213456780"].map(board).map(count), [40, 1, 0]);
    assert_eq!(count(board("087632541")), 64);
    let all = (0..).map_while(|rank| solver.ranking().unrank(rank));
    assert_eq!(all.map(count).sum::<u64>() - 1, 500_880);
}

#[test]
fn all_solutions_are_shortest_distinct_and_in_order() {
    let goal = board("3 0 1 7/5 2 6 4");
    let solver = solver(&goal.to_string()).with_order("dlru".parse().unwrap());
    for (tiles, known) in plain::search(goal.tiles(), 4, "dlru") {
        let board = Board::new(goal.shape(), &tiles).unwrap();
        let all = solutions(&solver, board).unwrap();
        let all: Vec<_> = all.iter().map(|steps| Move::letters(steps)).collect();
        assert_eq!((all.len() as u64, &all[0]), (known.solutions, &known.solution));
        assert_eq!(count_solutions(&solver, board).unwrap(), known.solutions);
        assert!(all.is_sorted_by(|a, b| a < b));
        for solution in all {
            assert_eq!(solution.len(), known.distance);
            assert_eq!(plain::replay(&tiles, 4, &solution).unwrap(), goal.tiles());
        }
    }
    assert_eq!(solutions(&solver, board("1 0 3 7/5 2 6 4")).unwrap().len(), 0);
}

#[test]
fn hints_list_every_legal_move_best_first() {
    let solver = solver("123804765");
    let goal = board("123804765");
    let known = plain::search(goal.tiles(), 3, "udlr");
    for tiles in known.keys() {
        let after = |letter| Some((letter, known[&plain::slide(tiles, 3, letter)?].distance));
        let mut expected: Vec<_> = "udlr".chars().filter_map(after).collect();
        expected.sort_by_key(|hint| hint.1);
        let board = Board::new(Size::EIGHT_PUZZLE, tiles).unwrap();
        let hints = hints_by(&solver, &board.into()).unwrap().unwrap();
        let found = hints.iter().map(|hint| (hint.step.letter(), hint.distance as usize));
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
    assert_eq!(hints_by(&solver, &board("123456780").into()).unwrap(), None);
}

#[test]
fn stats_give_the_published_distribution() {
    let stats = stats(&solver("123456780")).unwrap();
    let published = plain::depths().find(|row| (row.shape, row.blank) == ("3x3", 8)).unwrap();
    assert_eq!(stats.counts, published.counts);
    assert_eq!((stats.boards(), stats.largest_distance()), (181_440, 31));
    assert_eq!(format!("{:.2}", stats.mean()), "21.97");
    assert_eq!(stats.hardest, ["647850321", "867254301"].map(|text| board(text).into()));
}
