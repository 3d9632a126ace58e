//! Past 12 cells, with patterns that are small enough to build at once.

use std::num::NonZeroUsize;

use slidebase_board::{Goal, Move, Order, Position, Size};
use slidebase_cpu::Budget;
use slidebase_search::{PatternStore, Searcher, Wanted};

use crate::plain::{self, Dice};
use crate::small_patterns::SMALL_5X5;
use crate::{SavedPatterns, all, first, position};

#[test]
fn each_size_and_goal_gets_the_solution_of_a_plain_ida_star() {
    let mut dice = Dice(4);
    for (size, blanks, picture) in [
        ("5x5", [0, 24], SMALL_5X5),
        ("5x5", [1, 19], "aabbc/aabbc/ddeec/ddeec/fff.f"),
        ("5x5", [12, 12], "aabbb/aacbd/cc.dd/eecfd/eefff"),
        ("4x5", [4, 15], "aabb/aabb/ccdd/ccdd/eee."),
        ("3x7", [9, 11], "aaa/abb/bbc/ccc/d.d/dde/eee"),
        ("3x5", [0, 14], "aaa/aab/bbb/bcc/cc."),
        ("2x12", [0, 23], "aa/aa/bb/bb/cc/cc/dd/dd/ee/ee/ff/f."),
    ] {
        let size: Size = size.parse().unwrap();
        let tables = SavedPatterns::of(picture);
        for blank in blanks {
            let goal = dice.tiles(size.cells(), blank);
            let searcher = tables.searcher(position(&goal, size), Order::default());
            for moves in [0, 1, 2, 15, 28, 33] {
                let tiles = dice.scramble(&goal, size.columns(), moves);
                let found = first(&searcher.start(&Budget::new()), &position(&tiles, size));
                assert_eq!(found, plain::ida_star(&tiles, &goal, size.columns()));
            }
        }
    }
}

/// Boards that take a few million nodes, so that their rounds are surveyed, split and shared.
fn harder_boards() -> impl Iterator<Item = Position> {
    let goal: Vec<u8> = (1..25).chain([0]).collect();
    let mut dice = Dice(5);
    (0..4).map(move |_| position(&dice.scramble(&goal, 5, 64), Size::new(5, 5).unwrap()))
}

#[test]
fn tables_threads_and_instructions_change_no_solution() {
    let tables = SavedPatterns::of(SMALL_5X5);
    let goal = Goal::Ordered.at(Size::new(5, 5).unwrap());
    for (board, order) in harder_boards().zip(["udlr", "rldu", "dlru", "lurd"]) {
        let order = order.parse().unwrap();
        let unguided = Searcher::for_glances(goal.clone(), order);
        let expected = all(&unguided.start(&Budget::new()), &board);
        for (threads, portable) in [(1, true), (5, false)] {
            let searcher = tables.searcher(goal.clone(), order);
            let budget = Budget::new().threads(NonZeroUsize::new(threads)).portable(portable);
            let search = searcher.start(&budget);
            assert_eq!(first(&search, &board), expected[0]);
            assert_eq!(all(&search, &board), expected);
        }
    }
}

#[test]
fn the_first_part_of_a_round_with_a_solution_has_the_first() {
    let tables = SavedPatterns::of(SMALL_5X5);
    let searcher = tables.searcher(Goal::Ordered.at(Size::new(5, 5).unwrap()), Order::default());
    let search = searcher.start(&Budget::new());
    let board = harder_boards().next().unwrap();
    let length = first(&search, &board).len() as u32;
    let all = search.solutions(&board, length).unwrap().unwrap();
    for parts in [1, 7, 300] {
        let parts = search.split_round(&board, length, parts, 100_000).unwrap();
        let mut found = Vec::new();
        for mut part in parts {
            let is_inside =
                |steps: &&Vec<Move>| part.prefixes.iter().any(|prefix| steps.starts_with(prefix));
            let expected = all.iter().find(is_inside);
            assert_eq!(
                search.first_in_part(&board, length, part.clone()).unwrap().as_ref(),
                expected
            );
            // A worker may have other tables than the one that split the round.
            part.partitions = vec![9999, 3, 3];
            assert_eq!(search.first_in_part(&board, length, part).unwrap().as_ref(), expected);
            found.extend(expected);
        }
        assert_eq!(found[0], &all[0]);
    }
}

#[test]
fn a_solution_too_long_for_the_usual_node_is_found() {
    let size = Size::new(12, 2).unwrap();
    let goal: Vec<u8> = (1..24).chain([0]).collect();
    let lap = format!("{}l{}r", "u".repeat(11), "d".repeat(11));
    let tiles = plain::replay(&goal, 2, &lap.repeat(6)).unwrap();
    let pictures = ["aa/aa/bb/bb/cc/cc/dd/dd/ee/ee/ff/f.", "aa/ab/bb/bc/cc/cd/dd/de/ee/ef/ff/f."];
    let [one, other] = pictures.map(|picture| {
        let tables = SavedPatterns::of(picture);
        let searcher = tables.searcher(position(&goal, size), Order::default());
        first(&searcher.start(&Budget::new()), &position(&tiles, size))
    });
    assert!((129..=144).contains(&one.len()) && one == other);
    assert_eq!(plain::replay(&tiles, 2, &one), Some(goal));
}

#[test]
fn a_file_lifts_the_default_limit_and_without_one_its_lack_is_named() {
    let size = Size::new(5, 5).unwrap();
    let state = |store, goal: Goal| {
        let searcher = Searcher::new(store, goal.at(size), Order::default());
        (searcher.always_finishes(), searcher.lacks_file())
    };
    let no_files = PatternStore::default();
    let tables = SavedPatterns::of(SMALL_5X5);
    assert_eq!(state(&no_files, Goal::Ordered), (false, true));
    assert_eq!(state(&tables.store, Goal::Ordered), (true, false));
    assert_eq!(state(&tables.store, Goal::Snail), (false, true));
}

/// A board and its inverse are equally far, and each one's search backwards is the other's forwards. So
/// where one end is much cheaper, one of the two is searched backwards.
#[test]
fn a_board_and_its_inverse_get_the_same_distance_for_about_the_same_work() {
    let tables = SavedPatterns::of(SMALL_5X5);
    let goal = Goal::Ordered.at(Size::new(5, 5).unwrap());
    let searcher = tables.searcher(goal.clone(), Order::default());
    let board: Position =
        "11 6 9 3 10/1 2 24 5 4/21 23 22 20 8/16 7 12 13 18/19 17 15 14 0".parse().unwrap();
    let inverse: Vec<u32> =
        (1..=25).map(|tile| (board.places()[tile % 25] as u32 + 1) % 25).collect();
    let budget = Budget::new().threads(NonZeroUsize::new(1));
    let [one, other] = [board, Position::new(inverse, None).unwrap()].map(|board| {
        let search = searcher.start(&budget);
        let any =
            search.bounds(&board, Wanted::Any, None).unwrap().unwrap().into_shortest().unwrap();
        let nodes = search.nodes();
        let mut end = board.clone();
        end.play(&any).unwrap();
        assert_eq!(end, goal);
        assert_eq!(first(&search, &board).len(), any.len());
        (any.len(), nodes)
    });
    assert_eq!(one.0, other.0);
    assert!(one.1.max(other.1) < 2 * one.1.min(other.1), "{one:?} {other:?}");
}
