//! Every way into the grammar gives the same board, and that board's own text reads back. So does
//! a goal's.

#![no_main]

use libfuzzer_sys::fuzz_target;
use slidebase_board::{Board, Goal, Position, Size};

fuzz_target!(|text: &str| {
    for size in [None, Size::new(2, 3).ok()] {
        let board = Position::parse(text, size).ok();
        if let Some(plain) = Position::parse_plain(text, size) {
            assert_eq!(Some(plain), board);
        }
        if let Ok(small) = Board::parse(text, size) {
            assert_eq!(Some(small.into()), board);
        }
        for goal in [None, Some("8")].into_iter().flat_map(|blank| Goal::parse(text, size, blank)) {
            let example = goal.at(Size::EIGHT_PUZZLE);
            assert!(goal.is_met_by(&example) && goal.is_reached_from(&example));
            assert_eq!(goal.to_string().parse(), Ok(goal));
        }
        let with_named_blank = Position::parse_with_blank(text, size, Some("8")).ok();
        for board in board.into_iter().chain(with_named_blank) {
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
});
