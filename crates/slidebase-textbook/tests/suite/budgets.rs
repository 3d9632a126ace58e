use std::sync::Arc;
use std::time::Duration;

use slidebase_board::{Goal, Position, Scoring, Size};
use slidebase_cpu::{Budget, Limit};
use slidebase_textbook::{Algorithm, Strategy, Textbook, TextbookError, Weight};

use crate::eight_puzzle;

fn hardest() -> Position {
    "867254301".parse().unwrap()
}

#[test]
fn every_search_stops_at_each_limit() {
    for strategy in Strategy::all(None) {
        let stopped = |textbook: Textbook| textbook.search(&hardest(), strategy).unwrap().unwrap();
        let by_nodes = stopped(eight_puzzle().with_budget(Budget::new().nodes(Some(50))));
        assert_eq!(by_nodes.solution, Err(Limit::Nodes));
        assert!((50..54).contains(&by_nodes.counts.generated));
        assert_eq!(stopped(eight_puzzle().with_memory(100)).solution, Err(Limit::Memory));
        let no_time = Budget::new().time(Some(Duration::ZERO));
        assert_eq!(stopped(eight_puzzle().with_budget(no_time)).solution, Err(Limit::Time));
        let cancelled = Budget::new().cancel_on(Arc::new(true.into()));
        assert_eq!(stopped(eight_puzzle().with_budget(cancelled)).solution, Err(Limit::Cancelled));
    }
}

#[test]
fn a_range_that_is_not_all_counted_is_no_range() {
    let textbook = eight_puzzle().with_budget(Budget::new().nodes(Some(15_000)));
    let a_star = Strategy::new(Algorithm::AStar);
    assert!(textbook.search(&hardest(), a_star).unwrap().unwrap().solution.is_ok());
    assert_eq!(textbook.expansion_range(&hardest(), a_star), Ok(Some(Err(Limit::Nodes))));
}

#[test]
fn what_cannot_be_searched_is_known_at_once() {
    let a_star = Strategy::new(Algorithm::AStar);
    assert!(eight_puzzle().search(&"213456780".parse().unwrap(), a_star).unwrap().is_none());
    assert!(matches!(
        eight_puzzle().search(&"1230".parse().unwrap(), a_star),
        Err(TextbookError::Board(_))
    ));
    let size = Size::new(11, 10).unwrap();
    assert_eq!(
        Textbook::new(&Goal::Ordered, size, Scoring::default()).err(),
        Some(TextbookError::TooLarge { size })
    );
    for weight in ["-1", "1001", "nan", "inf", "heavy"] {
        assert_eq!(weight.parse::<Weight>(), Err(TextbookError::NotAWeight));
    }
}
