//! Boards whose proof is out of reach, and work that is cancelled.
//!
//! How promptly a search gives up is told by its nodes, which no load on the machine changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use slidebase_puzzle::{
    Bounds, Budget, Draw, Error, Goal, Limit, Move, Notation, Outcome, Position, Puzzle, Rows,
    Tables,
};

use crate::plain;

/// A search takes about a second for this many nodes.
const PROMPT_NODES: u64 = 30_000_000;

fn puzzle(size: &str) -> Puzzle {
    Puzzle::new(Tables::in_memory()).with_goal_text(None, size.parse().ok()).unwrap()
}

fn random(puzzle: &Puzzle, count: usize) -> Vec<Position> {
    puzzle.random(count, None, Some(1)).unwrap().collect()
}

/// Its goal is `blank-first`.
fn korf_and_felner(number: &str) -> (Position, u32) {
    let mut rows = plain::rows(include_str!("../../../../tests/large/korf-felner-50.tsv"));
    let row = rows.find(|row| row[0] == number).unwrap();
    (row[1].parse().unwrap(), row[2].parse().unwrap())
}

#[track_caller]
fn unfinished<T: std::fmt::Debug>(answer: Result<T, Error>) -> Bounds {
    match answer {
        Err(Error::Unfinished(bounds)) => bounds,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, board: &Position, bounds: &Bounds) {
    let letters = Move::letters(bounds.solution().unwrap());
    let columns = board.size().columns();
    let end = plain::replay_in_place(board.tiles().collect(), columns, letters.chars());
    assert_eq!(end, Some(puzzle.goal_at(board.size()).tiles().collect()));
    assert_eq!(bounds.upper(), Some(letters.len() as u64));
}

/// The puzzle with a watcher, and the nodes that the watcher has heard of.
fn counting(puzzle: Puzzle) -> (Puzzle, Arc<AtomicU64>) {
    let nodes = Arc::new(AtomicU64::new(0));
    let counted = Arc::clone(&nodes);
    let budget = Budget::new().watch(move |status| _ = counted.fetch_max(status.nodes, Relaxed));
    (puzzle.with_budget(budget), nodes)
}

#[test]
fn a_shuffled_board_gets_a_solution_and_no_long_search() {
    for size in ["5x5", "6x6", "4x9", "10x10", "2x30", "17x16"] {
        let (puzzle, nodes) = counting(puzzle(size));
        let board = &random(&puzzle, 1)[0];
        let bounds = puzzle.bounds(board).unwrap().unwrap();
        assert_eq!((bounds.limit(), bounds.distance()), (Some(Limit::OutOfReach), None), "{size}");
        assert_solves(&puzzle, board, &bounds);
        assert!(nodes.load(Relaxed) < PROMPT_NODES, "{size}: {nodes:?}");
    }
}

#[test]
fn a_large_board_as_a_game_deals_it_gets_a_solution_and_no_long_search() {
    for size in ["16x16", "30x30", "100x100"] {
        let (puzzle, nodes) = counting(puzzle(size));
        let deal = Draw::Scrambled { count: 1, moves: 300..=300 };
        let board = puzzle.draw(&deal, Some(2)).unwrap().next().unwrap().board;
        let bounds = puzzle.bounds(&board).unwrap().unwrap();
        assert_eq!(bounds.limit(), Some(Limit::OutOfReach), "{size}");
        assert_solves(&puzzle, &board, &bounds);
        assert!(nodes.load(Relaxed) < PROMPT_NODES, "{size}: {nodes:?}");
    }
}

#[test]
fn a_long_trail_with_a_small_tangle_is_still_proved() {
    let scramble = concat!(
        "lullluuulluluulululluluuulullululluluuuluulullulllllulllluluululuulllluuluuuuulu",
        "luuululluuluuluuluulullulllluluullulluuluuuuulllululluulluuuulluulluullullullluu",
        "uldrrddrrrddrdldrurruurr",
    );
    let puzzle = puzzle("100x100");
    let (board, _) = puzzle.apply(&puzzle.goal(), scramble, Notation::Blank).unwrap();
    assert!(puzzle.distance(&board).unwrap().unwrap() as usize <= scramble.len());
}

#[test]
fn calls_that_promise_the_shortest_fail_with_the_moves_and_name_the_quick_call() {
    let puzzle = puzzle("6x6");
    let board = &random(&puzzle, 1)[0];
    let engine = puzzle.engine(board.size()).unwrap();
    for bounds in [
        unfinished(engine.solution(board)),
        unfinished(engine.distance(board)),
        unfinished(engine.hints(board)),
        unfinished(engine.solutions(board)),
        unfinished(engine.count_solutions(board)),
    ] {
        assert_eq!((bounds.lower(), bounds.upper()), (148, Some(192)));
        assert_solves(&puzzle, board, &bounds);
        assert!(Error::Unfinished(bounds).to_string().contains("solve_quick"));
    }
}

#[test]
fn plain_check_does_not_wait_for_a_proof_that_is_out_of_reach() {
    let (puzzle, nodes) = counting(puzzle("6x6"));
    let board = &random(&puzzle, 1)[0];
    let moves = Move::letters(&puzzle.solve_quick(board, None).unwrap().unwrap().steps);
    let review = puzzle.check(board, &moves, Notation::Blank).unwrap();
    assert_eq!((review.outcome, review.distance), (Outcome::Solved, None));
    assert!(nodes.load(Relaxed) < PROMPT_NODES, "{nodes:?}");
}

#[test]
fn plain_check_does_not_follow_an_answer_that_strays_out_of_reach() {
    let (puzzle, nodes) = counting(puzzle("6x6"));
    let back = puzzle.solve_quick(&random(&puzzle, 1)[0], None).unwrap().unwrap().steps;
    let away: Vec<_> = back.iter().rev().map(|step| step.opposite()).collect();
    let moves = Move::letters(&[away, back.to_vec()].concat());
    let review = puzzle.check(&puzzle.goal(), &moves, Notation::Blank).unwrap();
    assert_eq!((review.outcome, review.distance), (Outcome::TooLong { extra: 384 }, Some(0)));
    assert!(nodes.load(Relaxed) < 3 * PROMPT_NODES, "{nodes:?}");
}

#[test]
fn a_board_near_its_goal_is_proved_at_any_size() {
    for size in ["5x5", "6x6", "3x9", "10x10", "20x20"] {
        let puzzle = puzzle(size);
        for board in puzzle.random(3, Some(36..=36), Some(1)).unwrap() {
            assert_eq!(puzzle.solve(&board).unwrap().unwrap().len(), 36, "{board}");
        }
    }
}

#[test]
#[ignore = "builds the 5x5's pattern tables in memory"]
fn a_long_time_limit_brings_a_24_puzzle_in_reach_with_no_file() {
    let (board, distance) = korf_and_felner("32");
    let puzzle = puzzle("5x5").towards(Goal::BlankFirst);
    assert_eq!(unfinished(puzzle.distance(&board)).limit(), Some(Limit::OutOfReach));
    let patient = puzzle.with_budget(Budget::new().time(Some(Duration::from_secs(3600))));
    assert_eq!(patient.distance(&board).unwrap(), Some(distance));
}

#[test]
fn a_search_that_is_cancelled_keeps_its_best_solution() {
    let (board, distance) = korf_and_felner("50");
    let flag = Arc::new(AtomicBool::new(false));
    let endless = Budget::new().nodes(Some(u64::MAX)).cancel_on(Arc::clone(&flag));
    let budget = endless.watch(move |_| flag.store(true, Relaxed));
    let puzzle = puzzle("5x5").towards(Goal::BlankFirst).with_budget(budget);
    for bounds in [unfinished(puzzle.solve(&board)), unfinished(puzzle.solve_quick(&board, None))] {
        assert_eq!(bounds.limit(), Some(Limit::Cancelled));
        assert!((bounds.lower()..=bounds.upper().unwrap() as u32).contains(&distance));
        assert_solves(&puzzle, &board, &bounds);
    }
}

#[test]
fn cancelling_ends_every_call_on_a_table() {
    let flag = Arc::new(AtomicBool::new(false));
    let puzzle = puzzle("3x3").with_budget(Budget::new().cancel_on(Arc::clone(&flag)));
    let boards = random(&puzzle, 100_000);
    let board = &boards[0];
    let engine = puzzle.engine(board.size()).unwrap();
    let cells: Vec<u32> = board.tiles().collect();
    let rows = Rows::new(board.size(), &cells);

    let mut answers = 0;
    let halfway = engine.solve(&boards, |_, _| {
        answers += 1;
        flag.store(true, Relaxed);
        Ok(())
    });
    assert!(answers < boards.len() / 2, "{answers}");
    for bounds in [
        unfinished(halfway),
        unfinished(engine.solve(&boards[..1], |_, _| Ok(()))),
        unfinished(engine.distances(&boards, |_, _| Ok(()))),
        unfinished(engine.solution(board)),
        unfinished(engine.distance(board)),
        unfinished(engine.hints(board)),
        unfinished(engine.solutions(board)),
        unfinished(engine.solve_quick(board, None)),
        unfinished(engine.check(board, "u", Notation::Blank)),
        unfinished(engine.solve_rows(rows)),
        unfinished(engine.fill_distances(rows, &mut [0])),
        unfinished(engine.fill_best_moves(rows, &mut [[false; 4]])),
        unfinished(puzzle.stats()),
    ] {
        assert_eq!(bounds.limit(), Some(Limit::Cancelled));
    }
}
