use slidebase_board::{Goal, Heuristic, Move, Position, Scoring};
use slidebase_textbook::{Algorithm, GoalTest, SearchWork, Strategy, Textbook, Weight};

use crate::book::{self, Work};
use crate::plain::{Dice, Tiles};
use crate::plain_goals::{Rules, combinations};
use crate::{Setting, eight_puzzle};

fn plainly(work: SearchWork) -> (Work, u64) {
    let letters = Move::letters(&work.solution.unwrap());
    let work_done =
        Work { letters, expanded: work.counts.expanded, generated: work.counts.generated };
    (work_done, work.counts.largest_frontier)
}

fn scrambled(rules: &Rules, dice: &mut Dice, moves: usize) -> Tiles {
    let mut board = rules.solved.clone();
    for _ in 0..moves {
        let mut next = rules.moves(&board);
        board = next.swap_remove(dice.below(next.len())).board;
    }
    board
}

#[test]
fn the_listed_counts_hold() {
    let rows: Vec<_> = include_str!("../../../../tests/node-counts.tsv").lines().skip(3).collect();
    assert_eq!(rows.len(), 33);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let board: Position = cells[0].parse().unwrap();
        let goal: Goal = cells[1].parse().unwrap();
        let [distance, must, may, by_breadth] = [3, 4, 5, 6].map(|at| cells[at].parse().unwrap());
        let textbook = Textbook::new(&goal, board.size(), Scoring::default()).unwrap();
        let a_star = Strategy::new(Algorithm::AStar).guided_by(cells[2].parse().unwrap());
        let search = |strategy| plainly(textbook.search(&board, strategy).unwrap().unwrap()).0;

        assert_eq!(textbook.expansion_range(&board, a_star), Ok(Some(Ok(must..=may))), "{row}");
        assert_eq!(search(a_star).letters.len() as u64, distance, "{row}");
        assert!((must..=may).contains(&search(a_star).expanded), "{row}");
        assert_eq!(search(Strategy::new(Algorithm::BreadthFirst)).expanded, by_breadth, "{row}");
    }
}

/// The sizes have each form of packed board.
#[test]
fn every_count_is_the_books_for_any_goal_and_metric() {
    let mut dice = Dice(31);
    for (kind, metric) in combinations() {
        for (rows, columns, moves) in [(2, 2, 9), (3, 3, 14), (4, 4, 5), (5, 4, 4), (5, 7, 3)] {
            let rules = Rules::random(&mut dice, rows, columns, kind, metric);
            // A tile that costs 300 would have the cheap ones go round and round.
            let is_uneven = metric == "costs" || (metric == "heavy" && rows > 3);
            let has_many_moves = metric == "mtm" || kind == "blanks";
            let moves = if is_uneven && rows > 2 {
                1
            } else if has_many_moves {
                moves / 2
            } else {
                moves
            };
            let tiles = scrambled(&rules, &mut dice, moves);
            compare_with_the_book(&rules, &tiles, is_uneven);
        }
    }
}

fn compare_with_the_book(rules: &Rules, tiles: &[u8], is_uneven: bool) {
    let setting = Setting::of(rules);
    let board = setting.board(tiles);
    let search = |textbook: &Textbook, strategy| {
        plainly(textbook.search(&board, strategy).unwrap().unwrap())
    };
    let textbook = &setting.textbook;
    let early = &textbook.clone().with_goal_test(GoalTest::OnGeneration);
    let case = format!("{board} in {rules:?}");

    let breadth_first = Strategy::new(Algorithm::BreadthFirst);
    assert_eq!(
        search(textbook, breadth_first),
        book::best_first(rules, tiles, None, false),
        "{case}"
    );
    assert_eq!(search(early, breadth_first), book::best_first(rules, tiles, None, true), "{case}");
    let by_depth = search(textbook, Strategy::new(Algorithm::IterativeDeepening)).0;
    assert_eq!(by_depth, book::deepening(rules, tiles, None), "{case}");

    for &heuristic in &Heuristic::ALL[usize::from(is_uneven)..] {
        let h = &|tiles: &[u8]| setting.estimator.value(heuristic, &setting.board(tiles));
        let a_star = Strategy::new(Algorithm::AStar).guided_by(heuristic);
        assert_eq!(
            search(textbook, a_star),
            book::best_first(rules, tiles, Some(h), false),
            "{case}"
        );
        assert_eq!(search(early, a_star), book::best_first(rules, tiles, Some(h), true), "{case}");
        let ida_star = search(textbook, Strategy::new(Algorithm::IdaStar).guided_by(heuristic)).0;
        assert_eq!(ida_star, book::deepening(rules, tiles, Some(h)), "{case}");
    }
}

#[test]
fn the_range_is_its_definition_and_every_search_ends_as_it_promises() {
    let mut dice = Dice(32);
    for (kind, metric) in combinations() {
        let rules = Rules::random(&mut dice, 2, 3, kind, metric);
        let setting = Setting::of(&rules);
        let tiles = scrambled(&rules, &mut dice, 200);
        let board = setting.board(&tiles);
        let costs = book::costs_from(&rules, &tiles);
        let goals = costs.iter().filter(|(tiles, _)| rules.is_met_by(tiles));
        let distance = *goals.map(|(_, cost)| cost).min().unwrap();
        let length = |strategy| {
            let steps =
                setting.textbook.search(&board, strategy).unwrap().unwrap().solution.unwrap();
            let mut end = board.clone();
            assert!(end.play(&steps).is_ok() && setting.goal.is_met_by(&end), "{rules:?}");
            setting.scoring.length(&board, &steps)
        };

        assert_eq!(length(Strategy::new(Algorithm::UniformCost)), distance, "{rules:?}");
        for heuristic in Heuristic::ALL {
            let others = costs.iter().filter(|(tiles, _)| !rules.is_met_by(tiles));
            let sums: Vec<u64> = others
                .map(|(tiles, g)| g + setting.estimator.value(heuristic, &setting.board(tiles)))
                .collect();
            let must = sums.iter().filter(|&&f| f < distance).count() as u64;
            let may = sums.iter().filter(|&&f| f <= distance).count() as u64;
            let a_star = Strategy::new(Algorithm::AStar).guided_by(heuristic);
            assert_eq!(setting.textbook.expansion_range(&board, a_star), Ok(Some(Ok(must..=may))));
            assert_eq!(length(a_star), distance, "{rules:?}");
            assert!(length(a_star.weighted(Weight::new(2.5).unwrap())) <= distance * 5 / 2);
            assert!(length(Strategy::new(Algorithm::Greedy).guided_by(heuristic)) >= distance);
        }
    }
}

#[test]
fn only_a_plain_a_star_has_a_range() {
    let board = "867254301".parse().unwrap();
    let a_star = Strategy::new(Algorithm::AStar);
    let early = eight_puzzle().with_goal_test(GoalTest::OnGeneration);
    assert_eq!(early.expansion_range(&board, a_star), Ok(None));
    for other in [a_star.weighted("1.5".parse().unwrap()), Strategy::new(Algorithm::IdaStar)] {
        assert_eq!(eight_puzzle().expansion_range(&board, other), Ok(None));
    }
}

#[test]
fn the_order_picks_the_solution_of_a_search_that_goes_by_levels() {
    let textbook = eight_puzzle().with_order("dlru".parse().unwrap());
    for algorithm in [Algorithm::BreadthFirst, Algorithm::IterativeDeepening, Algorithm::IdaStar] {
        let work = textbook.search(&"234150768".parse().unwrap(), Strategy::new(algorithm));
        assert_eq!(plainly(work.unwrap().unwrap()).0.letters, "dlurullddrurdllurdr");
    }
}

/// It is admissible, and far from consistent: 0 wherever the first tile is odd.
#[test]
fn a_star_expands_boards_again_to_stay_shortest_under_an_inconsistent_heuristic() {
    let known = crate::plain::search(&[1, 2, 3, 4, 5, 6, 7, 0], 4, "udlr");
    let textbook =
        Textbook::new(&Goal::Ordered, "2x4".parse().unwrap(), Scoring::default()).unwrap();
    let distance =
        |board: &Position| known[&board.tiles().map(|tile| tile as u8).collect::<Tiles>()].distance;
    let erratic =
        |board: &Position| if board.tile(0) % 2 == 1 { 0.0 } else { distance(board) as f64 * 0.9 };
    for text in ["0 7 2 1/4 3 6 5", "2 5 3 4/0 1 6 7", "7 4 5 1/2 0 3 6"] {
        let board = text.parse().unwrap();
        let work = textbook.a_star_with(&board, erratic).unwrap().unwrap();
        assert_eq!(work.solution.unwrap().len(), distance(&board));
    }
}
