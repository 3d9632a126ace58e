use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use slidebase_cpu::Budget;
use slidebase_quick::Effort;

use crate::plain::Dice;
use crate::{scrambled, shuffled, solution, solve};

#[test]
fn threads_and_instructions_do_not_change_the_answer() {
    let mut dice = Dice(6);
    for (rows, columns) in [(5, 5), (3, 9), (9, 10), (18, 17), (50, 8)] {
        let (board, goal) = shuffled(rows, columns, &mut dice);
        let [first, others @ ..] =
            [(1, false), (4, false), (2, true)].map(|(threads, portable)| {
                let budget = Budget::new().threads(NonZeroUsize::new(threads)).portable(portable);
                solution(&board, &goal, Effort::new(3), &budget)
            });
        assert!(others.iter().all(|other| *other == first));
    }
}

#[test]
fn more_effort_gives_fewer_moves() {
    let mut dice = Dice(7);
    let boards: Vec<_> = (0..10).map(|_| shuffled(6, 6, &mut dice)).collect();
    let totals: [u32; 3] =
        [1, 3, 5].map(|effort| boards.iter().map(|(board, goal)| solve(board, goal, effort)).sum());
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn more_effort_never_gives_more_moves() {
    let mut dice = Dice(11);
    let mut cases = Vec::new();
    for (rows, columns, count) in [(4, 4, 30), (5, 5, 10), (2, 12, 5), (3, 17, 2)] {
        cases.extend((0..count).map(|_| shuffled(rows, columns, &mut dice)));
    }
    let (_, goal) = shuffled(20, 20, &mut dice);
    cases.extend((0..5).map(|_| (scrambled(&goal, 150, &mut dice).0, goal.clone())));
    for (board, goal) in cases {
        let lengths = [5, 4, 3, 2, 1].map(|effort| solve(&board, &goal, effort));
        assert!(lengths.is_sorted(), "{board}: {lengths:?}");
    }
}

/// A limit on nodes ends the searches as a time limit does, but in the same place on every run.
#[test]
fn stopping_later_never_gives_more_moves() {
    let mut dice = Dice(12);
    for _ in 0..5 {
        let (board, goal) = shuffled(5, 5, &mut dice);
        let lengths = [700_000, 400_000, 200_000, 100_000, 50_000].map(|nodes| {
            let budget = Budget::new().time(Some(Duration::from_secs(3_600))).nodes(Some(nodes));
            solution(&board, &goal, None, &budget.threads(NonZeroUsize::new(1))).len() as u32
        });
        assert!(lengths.is_sorted() && lengths[0] <= solve(&board, &goal, 4), "{lengths:?}");
    }
}

/// With no time for a search, every line is placed tile by tile.
#[test]
fn with_no_time_there_is_still_a_solution() {
    let mut dice = Dice(8);
    let budget = Budget::new().time(Some(Duration::ZERO));
    let small = (2..=7).flat_map(|rows| (2..=7).map(move |columns| (rows, columns)));
    for (rows, columns) in small.cycle().take(3_600).chain([(100, 100), (2, 300), (500, 3)]) {
        let (board, goal) = shuffled(rows, columns, &mut dice);
        solution(&board, &goal, None, &budget);
    }
}

#[test]
fn under_a_time_limit_the_best_so_far_is_reported_and_returned() {
    let (board, goal) = shuffled(7, 7, &mut Dice(9));
    let heard = Arc::new(Mutex::new(Vec::new()));
    let listener = Arc::clone(&heard);
    let budget = Budget::new()
        .time(Some(Duration::from_millis(300)))
        .watch(move |status| listener.lock().unwrap().extend(status.best));
    let length = solution(&board, &goal, None, &budget).len() as u32;
    assert_eq!(heard.lock().unwrap().iter().min(), Some(&length));
}

#[test]
fn a_watcher_can_cancel_and_still_gets_a_solution() {
    for side in [7, 60] {
        let (board, goal) = shuffled(side, side, &mut Dice(10));
        let flag = Arc::new(AtomicBool::new(false));
        let budget = Budget::new().cancel_on(Arc::clone(&flag));
        let budget = budget.watch(move |_| flag.store(true, Relaxed));
        let cut_short = solution(&board, &goal, Effort::new(9), &budget).len() as u32;
        assert!(cut_short > solve(&board, &goal, 1));
    }
}
