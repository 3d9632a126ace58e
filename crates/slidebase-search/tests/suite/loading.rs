//! Getting tables ready under a budget.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use slidebase_board::{Goal, Order, Position};
use slidebase_cpu::Budget;
use slidebase_search::{Layout, PatternFile, PatternStore, Searcher, Wanted};
use slidebase_storage::Places;

use crate::{all, first, plain, prepared};

fn hurried() -> Budget {
    Budget::new().time(Some(Duration::from_millis(2)))
}

#[test]
fn a_build_that_is_cut_short_again_and_again_ends_with_the_right_tables() {
    let mut rows = plain::rows(include_str!("../../../../tests/fifteen/any-goal.tsv"));
    let row = rows.next().unwrap();
    let store = PatternStore::default();
    let searcher = Searcher::new(&store, row[1].parse().unwrap(), Order::default());
    let cancelled = Budget::new().cancel_on(Arc::new(AtomicBool::new(true)));
    assert!(!searcher.prepare(&cancelled).unwrap());
    // No one try is long enough, so this ends only if each goes on from the one before.
    let tries = (1..100_000).find(|_| searcher.prepare(&hurried()).unwrap());
    assert!(tries.unwrap() > 1);

    let all = all(&searcher.start(&Budget::new()), &row[0].parse().unwrap());
    assert_eq!(format!("{} {}", all[0].len(), all[0]), row[2]);
    assert_eq!(all.len().to_string(), row[3]);
}

#[test]
fn a_hard_board_stops_at_its_limit_and_the_next_easy_one_needs_no_tables() {
    let hard: Position = "15 14/13 12/11 10/9 8/7 6/5 4/3 1/2 0".parse().unwrap();
    let easy: Position = "1 2/3 4/5 6/7 8/9 10/11 12/0 14/13 15".parse().unwrap();
    let store = PatternStore::default();
    let searcher = Searcher::new(&store, Goal::Ordered.at(hard.size()), Order::default());
    // These are the nodes that a board may use before it gets tables.
    let budget = Budget::new().nodes(Some(300_000));
    let bounds = searcher.start(&budget).bounds(&hard, Wanted::First, None).unwrap().unwrap();
    assert!(bounds.lower() > 50 && bounds.distance().is_none());
    let no_time = Budget::new().time(Some(Duration::ZERO));
    assert!(!searcher.prepare(&no_time).unwrap());

    assert_eq!(first(&searcher.start(&Budget::new()), &easy), "dr");
    assert!(!searcher.prepare(&no_time).unwrap());
}

#[test]
fn a_files_checksum_is_checked_across_pauses() {
    let directory = tempfile::tempdir().unwrap();
    let layout = Layout::from_picture("aaab/aaab/cbbb/ccb.").unwrap();
    let file = PatternFile::of(layout);
    file.save(directory.path(), &Budget::new()).unwrap();
    let prepare = || {
        let store = PatternStore::looking_in(Places::only(directory.path()));
        let searcher = Searcher::new(&store, layout.goal(), Order::default());
        let no_time = Budget::new().time(Some(Duration::ZERO));
        (0..100).map(|_| searcher.prepare(&no_time)).find(|ready| !matches!(ready, Ok(false)))
    };
    assert!(prepare().unwrap().unwrap());
    let path = directory.path().join(file.name());
    let mut bytes = std::fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(&path, bytes).unwrap();
    assert!(prepare().unwrap().unwrap_err().to_string().contains("checksum"));
}

#[test]
fn in_a_long_batch_better_tables_take_over_and_change_no_answer() {
    let goal = Goal::BlankFirst.at("4x4".parse().unwrap());
    let hard = plain::rows(include_str!("../../../../tests/fifteen/korf100.tsv")).take(4);
    let stores = [(); 2].map(|()| PatternStore::default());
    let [alone, in_batch] =
        stores.each_ref().map(|store| prepared(store, goal.clone(), Order::default()));
    in_batch.expect_boards(usize::MAX);
    for row in hard {
        let searches = [&alone, &in_batch].map(|searcher| searcher.start(&Budget::new()));
        let solutions = searches.each_ref().map(|search| first(search, &row[0].parse().unwrap()));
        assert_eq!(solutions[0], solutions[1]);
        assert_eq!(solutions[0].len().to_string(), row[2]);
        assert!(searches[1].nodes() < searches[0].nodes());
    }
}
