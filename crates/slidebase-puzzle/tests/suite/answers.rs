//! The puzzle's answers, by table and by search, against the plain search.

use std::collections::{HashMap, HashSet};

use slidebase_puzzle::{
    Budget, Error, Goal, Metric, Move, Notation, Position, Puzzle, Rows, Size, TableFile, Tables,
};

use crate::goals::tiles_of;
use crate::plain::{self, Dice};

pub fn sized(size: &str) -> Puzzle {
    Puzzle::new(Tables::in_memory()).with_goal_text(None, Some(size.parse().unwrap())).unwrap()
}

#[test]
fn arrays_and_every_solution_agree_with_the_plain_search_in_both_metrics() {
    for (metric, most) in [(Metric::SingleTile, 1), (Metric::MultiTile, 3)] {
        let puzzle = sized("2x4").with_metric(metric);
        let goal = puzzle.goal();
        let all = plain::arrangements(8);
        let known = plain::search_pushing(&tiles_of(&goal), 4, "udlr", most);
        let engine = puzzle.engine(goal.size()).unwrap();
        let cells = all.concat();
        let rows = Rows::new(goal.size(), &cells);
        let mut distances = vec![0; all.len()];
        let mut best = vec![[true; 4]; all.len()];
        engine.fill_distances(rows, &mut distances).unwrap();
        engine.fill_best_moves(rows, &mut best).unwrap();
        let solutions = engine.solve_rows(rows).unwrap();
        for (at, tiles) in all.iter().enumerate() {
            let Some(here) = known.get(tiles) else {
                assert_eq!((distances[at], best[at], solutions.get(at)), (-1, [false; 4], None));
                continue;
            };
            let board =
                Position::new(tiles.iter().map(|&tile| tile.into()).collect(), Some(goal.size()))
                    .unwrap();
            let is_best = |step: Move| {
                let pushes = plain::pushes(tiles, 4, &step.to_string(), most);
                pushes.iter().any(|(_, next)| known[next].distance < here.distance)
            };
            assert_eq!((distances[at] as usize, best[at]), (here.distance, Move::ALL.map(is_best)));
            assert_eq!(Notation::Blank.spell(&board, solutions.get(at).unwrap()), here.solution);
            let every = engine.solutions(&board).unwrap();
            assert_eq!(
                (every.len() as u64, every[0].as_slice()),
                (here.solutions, solutions.get(at).unwrap())
            );
            assert_eq!(engine.count_solutions(&board).unwrap().0, here.solutions);
        }
    }
}

#[test]
fn hints_and_reviews_by_search_agree_with_a_plain_ida_star() {
    let puzzle = sized("4x4");
    let mut dice = Dice(1);
    let goal = tiles_of(&puzzle.goal());
    let distance = |tiles: &[u8]| plain::ida_star(tiles, &goal, 4).len();
    for moves in 0..22 {
        let tiles = dice.scramble(&goal, 4, moves);
        let board = Position::new(tiles.iter().map(|&tile| tile.into()).collect(), None).unwrap();
        for hint in puzzle.hints(&board).unwrap().unwrap() {
            let next = tiles_of(&hint.board);
            assert_eq!(hint.distance as usize, distance(&next));
            let answer = format!("{}{}", hint.step, plain::ida_star(&next, &goal, 4));
            let review = puzzle.check(&board, &answer, Notation::Blank).unwrap();
            assert_eq!(review.lost_ground.len(), usize::from(distance(&next) > distance(&tiles)));
        }
    }
}

#[test]
fn the_first_bad_row_is_named() {
    let puzzle = sized("3x3");
    let mut cells = [1_u16, 2, 3, 4, 5, 6, 7, 8, 0].repeat(90_000);
    (cells[9 * 70_000], cells[9 * 41_000 + 1]) = (2, 258);
    let engine = puzzle.engine(Size::EIGHT_PUZZLE).unwrap();
    let filled = engine.fill_distances(Rows::new(Size::EIGHT_PUZZLE, &cells), &mut vec![0; 90_000]);
    assert!(matches!(filled, Err(Error::Row { index: 41_000, .. })));
}

#[test]
fn large_random_boards_are_uniform_and_different() {
    // 240 ways to place the blank and tile 1. Chi-squared with 239 degrees passes 313 once in a thousand.
    let puzzle = sized("4x4");
    let mut times = HashMap::<_, f64>::new();
    let boards: HashSet<_> = puzzle.random(240 * 100, None, Some(1)).unwrap().collect();
    for board in &boards {
        assert!(puzzle.is_solvable(board));
        *times.entry(board.places()[..2].to_vec()).or_default() += 1.0;
    }
    let chi_squared: f64 = times.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
    assert!(boards.len() == 24_000 && times.len() == 240 && chi_squared < 313.0, "{chi_squared}");
}

#[test]
fn an_output_that_is_too_short_is_an_error() {
    let is_short = |filled| matches!(filled, Err(Error::ShortOutput { .. }));
    for puzzle in [sized("3x3"), sized("4x4")] {
        let size = puzzle.goal().size();
        let cells = tiles_of(&puzzle.goal()).repeat(3);
        let rows = Rows::new(size, &cells);
        let engine = puzzle.engine(size).unwrap();
        assert!(is_short(engine.fill_distances(rows, &mut [0; 2])));
        assert!(is_short(engine.fill_best_moves(rows, &mut [[false; 4]; 2])));
        let mut longer = [7; 4];
        engine.fill_distances(rows, &mut longer).unwrap();
        assert_eq!(longer, [0, 0, 0, 7]);
    }
    let puzzle = sized("2x2");
    assert!(is_short(puzzle.fill_ranks(puzzle.goal().size(), &[1_u8, 2, 3, 0], &mut [])));
    assert!(is_short(puzzle.fill_unranked(&[0, 1], &mut [0; 7])));
}

#[test]
fn setting_the_goal_or_the_size_keeps_the_other() {
    let new = || Puzzle::new(Tables::in_memory());
    let size: Size = "2x3".parse().unwrap();
    let snail = Goal::Snail.at(size);
    for puzzle in [
        new().towards(Goal::Snail).with_goal_text(None, Some(size)),
        new().towards(snail.clone()).with_goal_text(None, Some(size)),
        new().towards(snail.clone()).with_goal_text(None, None),
        sized("2x3").with_goal_text(Some("snail"), None),
        sized("2x3").with_goal_text(Some("123054"), None),
        sized("4x4").with_goal_text(Some("1 2 3/0 5 4"), None),
    ] {
        assert_eq!(puzzle.unwrap().goal(), snail);
    }
    let clash = new().towards(snail).with_goal_text(None, Some(Size::EIGHT_PUZZLE));
    assert!(matches!(clash, Err(Error::Goal(_))));
}

#[test]
fn bounds_meet_when_the_distance_is_proved_and_hold_when_it_is_not() {
    let puzzle = Puzzle::new(Tables::in_memory());
    let bounds = |puzzle: &Puzzle, text| puzzle.bounds(&puzzle.read(text).unwrap()).unwrap();
    let korf_12 = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15";
    let blank_first = puzzle.clone().towards(Goal::BlankFirst);
    let hurried = blank_first.clone().with_budget(Budget::new().nodes(Some(1)));
    let unproved = bounds(&hurried, korf_12).unwrap();
    assert!((35..=45).contains(&unproved.lower()));
    assert!(unproved.distance().is_none() && unproved.upper().unwrap() >= 45);

    for (puzzle, board, distance) in [
        (&puzzle, "867254301", 31),
        (&puzzle.clone().with_metric(Metric::MultiTile), "123456078", 1),
        (&blank_first, korf_12, 45),
    ] {
        let proved = bounds(puzzle, board).unwrap();
        assert_eq!((proved.lower(), proved.distance()), (distance, Some(distance)));
        assert_eq!(puzzle.metric().length(proved.solution().unwrap()), distance as usize);
    }
    assert_eq!(bounds(&puzzle, "213456780"), None);
}

#[test]
fn a_build_writes_every_table_of_a_small_size_unless_it_has_a_goal() {
    let names = |puzzle: Puzzle| -> Vec<String> {
        TableFile::all_for(&puzzle).unwrap().iter().map(TableFile::name).collect()
    };
    assert_eq!(names(sized("3x3")), ["3x3-blank8.tbl", "3x3-blank7.tbl", "3x3-blank4.tbl"]);
    assert_eq!(names(sized("3x3").towards(Goal::Snail)), ["3x3-blank4.tbl"]);
    assert_eq!(names(sized("3x4")), ["4x3-blank11.tbl"]);
    assert_eq!(names(sized("5x5")), ["5x5-blank24.pat"]);
}
