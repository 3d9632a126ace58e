//! Boards of any size, against the plain search.

#[path = "../../../tests/plain.rs"]
mod plain;

use slidebase_board::{BoardError, Goal, Move, Position, Size};

use plain::Dice;

fn position(tiles: &[u8], size: Size) -> Position {
    Position::new(tiles.iter().map(|&tile| tile.into()).collect(), Some(size)).unwrap()
}

#[test]
fn parity_says_what_the_plain_search_reaches() {
    for size in ["2x2", "2x3", "3x2", "2x4", "4x2"].map(|size| size.parse::<Size>().unwrap()) {
        for blank in 0..size.cells() {
            let goal = Dice(blank as u64).tiles(size.cells(), blank);
            let known = plain::search(&goal, size.columns(), "udlr");
            for tiles in plain::arrangements(size.cells()) {
                let reaches = position(&tiles, size).reaches(&position(&goal, size));
                assert_eq!(reaches, known.contains_key(&tiles));
            }
        }
    }
}

#[test]
fn large_boards_move_and_read_back() {
    let mut dice = Dice(1);
    for _ in 0..300 {
        let size = Size::new(2 + dice.below(14), 2 + dice.below(14)).unwrap();
        let mut tiles = dice.tiles(size.cells(), 0);
        let start = position(&tiles, size);
        let mut board = position(&tiles, size);
        for step in (0..50).map(|_| Move::ALL[dice.below(4)]) {
            let next = plain::slide(&tiles, size.columns(), step.letter());
            assert_eq!(board.slide(step).is_some(), next.is_some());
            tiles = next.unwrap_or(tiles);
        }
        assert_eq!(board.to_string().parse(), Ok(position(&tiles, size)));
        assert!(board.reaches(&start));
        plain::swap_two_tiles(&mut tiles);
        assert!(!position(&tiles, size).reaches(&start));
    }
}

#[test]
fn the_largest_board_reads_and_a_larger_one_is_refused() {
    let goal = Goal::Snail.at("1000x1000".parse().unwrap());
    let text = goal.to_string();
    assert!(text.parse() == Ok(goal));
    assert_eq!("1001x2".parse::<Size>(), Err(BoardError::TooLong));
    let larger = format!("{text}/{}", "7 ".repeat(1000)).parse::<Position>();
    assert_eq!(larger.err(), Some(BoardError::TooLong));
}

#[test]
fn a_snail_and_hexadecimal_digits_fit_the_4x4() {
    for text in ["1234CDE5BxF6A987", "1 2 3 4/c d e 5/b 0 f 6/a 9 8 7", "1234/CDE5/BGF6/A987"] {
        assert_eq!(text.parse(), Ok(Goal::Snail.at(Size::FIFTEEN_PUZZLE)));
    }
    assert_eq!(
        Goal::Snail.at("5x3".parse().unwrap()).to_string(),
        "1 2 3/12 13 4/11 14 5/10 0 6/9 8 7"
    );
}

#[test]
fn named_goals_fit_every_size() {
    for (goal, size, tiles) in [
        (Goal::Ordered, "2x3", "1 2 3/4 5 0"),
        (Goal::BlankFirst, "3x2", "0 1/2 3/4 5"),
        (Goal::Snail, "2x2", "1 2/0 3"),
        (Goal::Snail, "3x3", "123804765"),
        (Goal::Snail, "3x4", "1 2 3 4/10 11 0 5/9 8 7 6"),
        (Goal::Snail, "4x2", "1 2/0 3/7 4/6 5"),
    ] {
        assert_eq!(goal.at(size.parse().unwrap()), tiles.parse().unwrap());
    }
}
