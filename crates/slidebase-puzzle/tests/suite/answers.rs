//! The puzzle's answers, by table and by search, against the plain search.

use std::collections::{HashMap, HashSet};

use slidebase_puzzle::{Error, Metric, Move, Notation, Position, Puzzle, Rows, Size, Tables};

use crate::plain::{self, Dice};

fn puzzle(size: &str) -> Puzzle {
    Puzzle::new(Tables::in_memory()).aimed(None, Some(size.parse().unwrap())).unwrap()
}

fn bytes(board: &Position) -> Vec<u8> {
    board.tiles().map(|tile| tile as u8).collect()
}

#[test]
fn arrays_and_every_solution_agree_with_the_plain_search_in_both_metrics() {
    for (metric, most) in [(Metric::SingleTile, 1), (Metric::MultiTile, 3)] {
        let puzzle = puzzle("2x4").with_metric(metric);
        let (goal, all) = (puzzle.goal(), plain::arrangements(8));
        let known = plain::search_pushing(&bytes(&goal), 4, "udlr", most);
        let (engine, cells) = (puzzle.engine(goal.size()).unwrap(), all.concat());
        let rows = Rows::new(goal.size(), &cells);
        let (mut distances, mut best) = (vec![0; all.len()], vec![[true; 4]; all.len()]);
        engine.fill_distances(rows, &mut distances).unwrap();
        engine.fill_best_moves(rows, &mut best).unwrap();
        let solutions = engine.solve_rows(rows).unwrap();
        for (at, tiles) in all.iter().enumerate() {
            let Some(here) = known.get(tiles) else {
                assert_eq!((distances[at], best[at], solutions.get(at)), (-1, [false; 4], None));
                continue;
            };
            let board =
                Position::new(tiles.iter().map(|&it| it.into()).collect(), Some(goal.size()))
                    .unwrap();
            let is_best = |step: Move| {
                let pushes = plain::pushes(tiles, 4, &step.to_string(), most);
                pushes.iter().any(|(_, next)| known[next].distance < here.distance)
            };
            assert_eq!((distances[at] as usize, best[at]), (here.distance, Move::ALL.map(is_best)));
            assert_eq!(Notation::Blank.spell(&board, solutions.get(at).unwrap()), here.solution);
            let every = engine.ask(|it| it.solutions(&board)).unwrap();
            assert_eq!(
                (every.len() as u64, &every[0][..]),
                (here.solutions, solutions.get(at).unwrap())
            );
            assert_eq!(engine.ask(|it| it.count_solutions(&board)).unwrap().0, here.solutions);
        }
    }
}

#[test]
fn hints_and_reviews_by_search_agree_with_a_plain_ida_star() {
    let (puzzle, mut dice) = (puzzle("4x4"), Dice(1));
    let goal = bytes(&puzzle.goal());
    let distance = |tiles: &[u8]| plain::ida_star(tiles, &goal, 4).len();
    for moves in 0..22 {
        let tiles = dice.scramble(&goal, 4, moves);
        let board = Position::new(tiles.iter().map(|&it| it.into()).collect(), None).unwrap();
        for hint in puzzle.hints(&board).unwrap().unwrap() {
            let next = bytes(&hint.board);
            assert_eq!(hint.distance as usize, distance(&next));
            let answer = format!("{}{}", hint.step, plain::ida_star(&next, &goal, 4));
            let review = puzzle.check(&board, &answer, Notation::Blank).unwrap().review;
            assert_eq!(review.lost_ground.len(), usize::from(distance(&next) > distance(&tiles)));
        }
    }
}

#[test]
fn the_first_bad_row_is_named() {
    let (puzzle, mut cells) = (puzzle("3x3"), [1_u16, 2, 3, 4, 5, 6, 7, 8, 0].repeat(90_000));
    (cells[9 * 70_000], cells[9 * 41_000 + 1]) = (2, 258);
    let engine = puzzle.engine(Size::EIGHT_PUZZLE).unwrap();
    let filled = engine.fill_distances(Rows::new(Size::EIGHT_PUZZLE, &cells), &mut vec![0; 90_000]);
    assert!(matches!(filled, Err(Error::Row { index: 41_000, .. })));
}

#[test]
fn large_random_boards_are_uniform_and_different() {
    // 240 ways to place the blank and tile 1. Chi-squared with 239 degrees passes 313 once in a thousand.
    let (puzzle, mut times) = (puzzle("4x4"), HashMap::<_, f64>::new());
    let boards: HashSet<_> = puzzle.random(240 * 100, None, Some(1)).unwrap().collect();
    for board in &boards {
        assert!(puzzle.is_solvable(board));
        *times.entry(board.places()[..2].to_vec()).or_default() += 1.0;
    }
    let chi_squared: f64 = times.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
    assert!(boards.len() == 24_000 && times.len() == 240 && chi_squared < 313.0, "{chi_squared}");
}
