use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidebase::{Board, TableId};
use slidebase_board::{Goal, Order, Position, Size};
use slidebase_build::Store;
use slidebase_cpu::{Budget, Limit};
use slidebase_search::{PatternStore, Searcher, Wanted};

use crate::plain::{self, Dice};
use crate::{all, first, position, prepared, shared_tables};

#[test]
fn on_the_3x3_patterns_find_what_the_plain_search_does() {
    let size = Size::EIGHT_PUZZLE;
    let store = PatternStore::default();
    let mut dice = Dice(1);
    for (blank, order) in [(0, "udlr"), (3, "rldu"), (4, "dlru"), (6, "lurd")] {
        let goal = dice.tiles(9, blank);
        let searcher = prepared(&store, position(&goal, size), order.parse().unwrap());
        let budget = Budget::new().portable(blank == 3);
        let known = plain::search(&goal, 3, order);
        for tiles in (0..6000).map(|n| dice.tiles(9, n % 9)) {
            let all = all(&searcher.start(&budget), &position(&tiles, size));
            let expected = known.get(&tiles).map(|known| (known.solution.clone(), known.solutions));
            assert_eq!(all.first().map(|first| (first.clone(), all.len() as u64)), expected);
        }
    }
}

fn agrees_with_the_full_table(shape: &str, boards: usize) {
    let shape: Size = shape.parse().unwrap();
    let mut dice = Dice(2);
    let store = PatternStore::default();
    for blank in [0, shape.cells() / 2] {
        let goal = Board::new(shape, &dice.tiles(shape.cells(), blank)).unwrap();
        let full = Store::new(shared_tables::directory(TableId::serving(goal)));
        let solver = full.solver(goal).unwrap();
        let searcher = Searcher::new(&store, goal.into(), Order::default());
        for _ in 0..boards {
            let board =
                solver.ranking().unrank(dice.below(TableId::serving(goal).boards())).unwrap();
            let found = first(&searcher.start(&Budget::new()), &board.into());
            assert_eq!(found, solver.solve(&board).unwrap().unwrap().to_string(), "{board}");
        }
    }
}

#[test]
fn on_10_cells_the_search_agrees_with_the_full_table() {
    agrees_with_the_full_table("2x5", 300);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn on_12_cells_the_search_agrees_with_the_full_table() {
    agrees_with_the_full_table("3x4", 20_000);
    agrees_with_the_full_table("6x2", 2000);
}

#[test]
fn other_sizes_agree_with_a_plain_ida_star() {
    let store = PatternStore::default();
    let mut dice = Dice(3);
    for size in
        ["2x7", "3x5", "5x5", "10x10", "2x70", "70x3"].map(|size| size.parse::<Size>().unwrap())
    {
        let goal = dice.tiles(size.cells(), size.cells() / 3);
        let searcher = Searcher::new(&store, position(&goal, size), Order::default());
        for moves in [0, 1, 12, 21] {
            let tiles = dice.scramble(&goal, size.columns(), moves);
            let found = first(&searcher.start(&Budget::new()), &position(&tiles, size));
            assert_eq!(found, plain::ida_star(&tiles, &goal, size.columns()));
        }
    }
}

#[test]
fn threads_and_instructions_change_no_solution() {
    let store = PatternStore::default();
    let rows = plain::rows(include_str!("../../../../tests/fifteen/any-goal.tsv"));
    for row in rows.take(4) {
        for (threads, portable) in [(1, true), (2, false), (5, true)] {
            let searcher = Searcher::new(&store, row[1].parse().unwrap(), Order::default());
            let budget = Budget::new().threads(NonZeroUsize::new(threads)).portable(portable);
            let search = searcher.start(&budget);
            let board = row[0].parse().unwrap();
            let first = first(&search, &board);
            let all = all(&search, &board);
            assert_eq!(format!("{} {first}", first.len()), row[2]);
            assert_eq!((&all[0], all.len().to_string()), (&first, row[3].into()));
        }
    }
}

#[test]
fn a_budget_ends_a_search_with_a_proven_bound_and_a_solution() {
    let store = PatternStore::default();
    let board: Position = "0 15 9 13/11 12 10 14/3 7 6 2/4 8 5 1".parse().unwrap();
    let searcher = Searcher::new(&store, Goal::Ordered.at(board.size()), Order::default());
    let flag = Arc::new(AtomicBool::new(false));
    let cancelling =
        Budget::new().cancel_on(Arc::clone(&flag)).watch(move |_| flag.store(true, Relaxed));
    for (budget, limit) in [
        (Budget::new().nodes(Some(1000)), Limit::Nodes),
        (Budget::new().time(Some(std::time::Duration::ZERO)), Limit::Time),
        (cancelling, Limit::Cancelled),
    ] {
        let bounds = searcher.start(&budget).bounds(&board, Wanted::First, None).unwrap().unwrap();
        assert!(bounds.limit() == Some(limit) && (58..=80).contains(&bounds.lower()), "{bounds}");
        let mut end = board.clone();
        end.play(bounds.solution().unwrap()).unwrap();
        assert_eq!(end, Goal::Ordered.at(board.size()));
    }
}
