//! What those who train a model ask for: moves and heuristics on arrays, and boards with their labels.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase_puzzle::{Budget, Draw, Error, Rows, Scoring, Tables};

use crate::answers::sized;
use crate::goals::{puzzle_of, tiles_of};
use crate::plain::{self, Dice, Tiles};
use crate::plain_goals::{KINDS, Rules, combinations};

/// The board after each numbered move.
fn plain_neighbours(rules: &Rules, board: &Tiles) -> Vec<Tiles> {
    let mut neighbours = Vec::new();
    for blank in (0..board.len()).filter(|&cell| board[cell] == 0) {
        for letter in "udlr".chars() {
            rules.step(neighbours.push_mut(board.clone()), &mut blank.clone(), letter);
        }
    }
    neighbours
}

#[test]
fn moves_on_arrays_are_the_plain_ones_for_any_goal_and_size() {
    let mut dice = Dice(35);
    for (kind, (rows, columns)) in
        KINDS.into_iter().flat_map(|kind| [(kind, (2, 3)), (kind, (4, 4)), (kind, (9, 8))])
    {
        let rules = Rules::random(&mut dice, rows, columns, kind, "stm");
        let puzzle = puzzle_of(&rules, &Tables::in_memory());
        let mut boards: Vec<Tiles> = (0..30).map(|_| rules.shuffled(&mut dice)).collect();
        boards.push(rules.solved.clone());
        let cells = boards.concat();
        let rows = Rows::new(puzzle.goal().size(), &cells);
        let numbers = puzzle.move_numbers(rows.size());
        let moves: Vec<i64> = boards.iter().map(|_| dice.below(numbers) as i64).collect();

        let mut neighbours = vec![0; cells.len() * numbers];
        let mut legal = vec![false; boards.len() * numbers];
        let mut after = vec![0; cells.len()];
        let mut solved = vec![false; boards.len()];
        puzzle.fill_neighbours(rows, &mut neighbours).unwrap();
        puzzle.fill_legal_moves(rows, &mut legal).unwrap();
        puzzle.fill_after_moves(rows, &moves, &mut after).unwrap();
        puzzle.fill_solved(rows, &mut solved).unwrap();

        for (index, board) in boards.iter().enumerate() {
            let expected = plain_neighbours(&rules, board);
            let is_legal: Vec<bool> = expected.iter().map(|next| next != board).collect();
            assert_eq!(
                neighbours.chunks(board.len() * numbers).nth(index).unwrap(),
                expected.concat()
            );
            assert_eq!(legal.chunks(numbers).nth(index).unwrap(), is_legal);
            assert_eq!(
                after.chunks(board.len()).nth(index).unwrap(),
                expected[moves[index] as usize]
            );
            assert_eq!(solved[index], rules.is_met_by(board));
        }
    }
}

#[test]
fn the_best_moves_of_several_blanks_have_the_same_numbers() {
    let rules = Rules::random(&mut Dice(36), 2, 3, "blanks", "stm");
    let known = rules.distances();
    let puzzle = puzzle_of(&rules, &Tables::in_memory());
    let engine = puzzle.engine(puzzle.goal().size()).unwrap();
    for (board, distance) in &known {
        let expected: Vec<bool> =
            plain_neighbours(&rules, board).iter().map(|next| known[next] < *distance).collect();
        let mut best = vec![[false; 4]; expected.len() / 4];
        engine.fill_best_moves(Rows::new(engine.size(), board), &mut best).unwrap();
        assert_eq!(best.concat(), expected);
    }
}

#[test]
fn a_bad_row_or_move_is_named() {
    let puzzle = sized("2x2");
    let after = |cells: &[u64], moves: &[i64]| {
        puzzle.fill_after_moves(Rows::new(puzzle.goal().size(), cells), moves, &mut [0; 8])
    };
    // 65 is 1 in the low bits, which is all that a quick look at a row has.
    for bad in [[1, 1, 3, 0], [65, 2, 3, 0], [1, 2, 3, u64::MAX]] {
        assert!(matches!(
            after(&[[1, 2, 3, 0], bad].concat(), &[0, 0]),
            Err(Error::Row { index: 1, .. })
        ));
    }
    assert!(matches!(after(&[1, 2, 3, 0], &[4]), Err(Error::NoSuchMove { .. })));
    assert!(matches!(after(&[1, 2, 3, 0], &[0, 0]), Err(Error::MoveCount { .. })));
}

#[test]
fn the_pattern_estimate_lies_between_manhattan_distance_and_the_distance() {
    let goal = [1, 0, 2, 3, 4, 5, 6, 7];
    let puzzle = sized("2x4").with_goal_text(Some("1 0 2 3/4 5 6 7"), None).unwrap();
    let known = plain::search(&goal, 4, "udlr");
    let boards = &plain::arrangements(8)[..3000];
    let mut values = vec![0; boards.len()];
    puzzle
        .fill_pattern_estimates(Rows::new(puzzle.goal().size(), &boards.concat()), &mut values)
        .unwrap();
    for (tiles, value) in boards.iter().zip(values) {
        let wide: Vec<u32> = tiles.iter().map(|&tile| tile.into()).collect();
        let manhattan = plain::manhattan(&wide, &goal.map(u32::from), 4) as i32;
        let range = known.get(tiles).map_or(-1..=-1, |known| manhattan..=known.distance as i32);
        assert!(range.contains(&value), "{tiles:?}");
    }
    for other in [sized("6x6"), sized("3x3").with_metric(Scoring::Heavy)] {
        assert!(matches!(other.pattern_estimate(&other.goal()), Err(Error::NoPatterns)));
    }
}

#[test]
fn a_label_is_the_distance_and_a_solution_for_any_goal_and_draw() {
    let mut dice = Dice(37);
    for (kind, metric) in combinations() {
        let rules = Rules::random(&mut dice, 2, 3, kind, metric);
        let known = rules.distances();
        let puzzle = puzzle_of(&rules, &Tables::in_memory());
        let engine = puzzle.engine(puzzle.goal().size()).unwrap();
        for draw in [
            Draw::Scrambled { count: 9, moves: 0..=40 },
            Draw::PerDistance { count: 1, distances: None },
        ] {
            for mut drawn in puzzle.draw(&draw, Some(1)).unwrap() {
                let label = engine.label(&drawn).unwrap();
                assert_eq!(label.distance(), Some(known[&tiles_of(&drawn.board)]), "{rules:?}");
                drawn.board.play(label.solution().unwrap()).unwrap();
                assert!(rules.is_met_by(&tiles_of(&drawn.board)));
            }
        }
    }
}

#[test]
fn a_distance_that_was_proved_in_drawing_is_not_searched_again() {
    for scoring in [Scoring::default(), Scoring::Heavy] {
        let puzzle = sized("5x5").with_metric(scoring);
        let distances = if puzzle.scoring().has_costs() { 100..=130 } else { 20..=24 };
        let draw = Draw::Distinct { count: 5, distances: Some(distances) };
        let cancelled = puzzle.clone().with_budget(Budget::new().cancel_on(Arc::new(true.into())));
        let engine = cancelled.engine(puzzle.goal().size()).unwrap();
        for mut drawn in puzzle.draw(&draw, Some(1)).unwrap() {
            let label = engine.label(&drawn).unwrap();
            assert_eq!(label.distance(), puzzle.distance(&drawn.board).unwrap());
            drawn.board.play(label.solution().unwrap()).unwrap();
            assert!(puzzle.is_solved(&drawn.board));
        }
    }
}

#[test]
fn no_label_is_longer_than_its_scramble() {
    let puzzle = sized("20x20").with_budget(Budget::new().nodes(Some(1000)));
    let engine = puzzle.engine(puzzle.goal().size()).unwrap();
    for drawn in puzzle.draw(&Draw::Scrambled { count: 3, moves: 100..=100 }, Some(1)).unwrap() {
        assert!(engine.label(&drawn).unwrap().upper().unwrap() <= 100);
    }
}

#[test]
fn a_goal_that_has_no_move_is_its_own_scramble() {
    let puzzle = sized("2x2").with_goal_text(Some("0000"), None).unwrap();
    let mut drawing = puzzle.draw(&Draw::Scrambled { count: 1, moves: 3..=3 }, Some(1)).unwrap();
    assert_eq!(drawing.next().unwrap().board, puzzle.goal());
}

#[test]
fn a_seed_gives_the_same_scrambles_in_every_release() {
    let puzzle = sized("4x4");
    let mut drawing = puzzle.draw(&Draw::Scrambled { count: 1, moves: 20..=20 }, Some(1)).unwrap();
    assert_eq!(drawing.next().unwrap().board.to_string(), "2 3 12 4/1 6 7 0/5 13 11 8/10 9 14 15");
}

#[test]
fn a_batch_counts_each_board_once() {
    for size in ["3x3", "5x5"] {
        let counter = Arc::new(AtomicUsize::new(0));
        let puzzle = sized(size).with_budget(Budget::new().count_boards_in(Arc::clone(&counter)));
        let cells = tiles_of(&puzzle.goal()).repeat(3000);
        let rows = Rows::new(puzzle.goal().size(), &cells);
        puzzle.engine(rows.size()).unwrap().fill_distances(rows, &mut [0; 3000]).unwrap();
        puzzle.fill_lower_bounds(rows, &mut [0; 3000]).unwrap();
        assert_eq!(counter.load(Relaxed), 6000);
    }
}
