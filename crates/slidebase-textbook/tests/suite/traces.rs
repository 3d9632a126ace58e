use slidebase_board::{Goal, Notation, Position, Scoring, Size};
use slidebase_textbook::{Algorithm, Strategy, Textbook};

use crate::{eight_puzzle, plain};

#[test]
fn a_trace_has_the_first_expansions_and_does_not_change_the_search() {
    let board: Position = "724506831".parse().unwrap();
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    for strategy in Strategy::all("manhattan".parse().ok()) {
        let work = eight_puzzle().tracing(40).search(&board, strategy).unwrap().unwrap();
        assert_eq!(work.counts, eight_puzzle().search(&board, strategy).unwrap().unwrap().counts);
        let expansions = work.trace.expansions();
        assert_eq!(expansions.len() as u64, work.counts.expanded.min(40), "{strategy}");
        for node in expansions {
            let mut end = board.clone();
            end.play(&node.steps).unwrap();
            assert_eq!((&end, node.g), (&node.board, node.steps.len() as u64));
            let manhattan = plain::manhattan(&end.tiles().collect::<Vec<_>>(), &goal, 3) as f64;
            let h = if strategy.algorithm().is_informed() { manhattan } else { 0.0 };
            let f = if strategy.algorithm() == Algorithm::Greedy { h } else { node.g as f64 + h };
            assert_eq!((node.h, node.f), (h, f));
            assert!(node.bound.is_none_or(|bound| f <= bound));
        }
    }
}

#[test]
fn a_drawing_has_each_board_that_was_kept() {
    let textbook =
        Textbook::new(&Goal::Snail, Size::EIGHT_PUZZLE, Scoring::default()).unwrap().tracing(10);
    let draw = |board: &str, algorithm| {
        let work = textbook.search(&board.parse().unwrap(), Strategy::new(algorithm));
        work.unwrap().unwrap().trace.to_svg(Notation::Blank)
    };
    let svg = draw("283104765", Algorithm::AStar);
    // The start, and the 4, 2, 1 and 2 children of its four expansions.
    assert_eq!(svg.matches("<g ").count(), 10);
    assert_eq!(svg.matches("<circle").count(), 4);
    assert!(svg.contains("g=4 h=0 f=4"));
    assert_eq!(draw("283104765", Algorithm::IdaStar).matches("opacity=\"0.4\"").count(), 5);
    assert_eq!(draw("123804765", Algorithm::BreadthFirst).matches("<g ").count(), 1);
}
