use slidebase_board::{
    Board, BoardError, Goal, Metric, MetricError, Mirror, Move, MoveError, Order, Outline,
    Position, PositionError, Shape, ShapeError, Size, Solution, Target, is_rule, split_label,
};

use super::{Outcome, shareable};

#[test]
fn sizes_and_moves() -> Outcome {
    let size = Size::new(3, 4)?;
    assert_eq!((size.rows(), size.columns(), size.cells(), Size::MAX_SIDE), (3, 4, 12, 1000));
    assert_eq!((size.place(5), size.neighbour(5, Move::Up)), ((1, 1), Some(1)));
    assert_eq!(size.narrow(), "4x3".parse()?);
    assert_eq!(Size::holding(16, None), Some(Size::FIFTEEN_PUZZLE));
    assert_eq!(Size::from(Shape::try_from(size)?.narrow()), size.narrow());
    assert_eq!((Shape::EIGHT_PUZZLE.size(), Shape::all().count()), (Size::EIGHT_PUZZLE, 12));
    assert_eq!(Size::new(1001, 2), Err(ShapeError::TooLong));

    assert_eq!((Move::from_code(2), Move::Left.bit()), (Move::Left, 4));
    assert_eq!("udl".parse::<Order>(), Err(MoveError::Order));
    assert_eq!(Order::ALPHABETICAL.to_string(), "dlru");
    let steps = [Move::Up, Move::Up, Move::Left];
    assert_eq!(Metric::ALL.map(|metric| metric.length(&steps)), [3, 2]);
    assert_eq!((Metric::MultiTile.moves(&steps).count(), Metric::SingleTile.reach()), (2, 1));
    let _: MetricError = "htm".parse::<Metric>().unwrap_err();
    assert_eq!(Metric::default().to_string(), "stm");

    let mirror = Mirror::settling(Size::EIGHT_PUZZLE, 0);
    assert_eq!((mirror.cell(0), mirror.step(Move::Up)), (8, Move::Down));
    assert_eq!(mirror.transposed().cell(1), 5);
    let written =
        Solution::write(|room: &mut [Move; Solution::CAPACITY]| Some(room[..2].len() as u8));
    assert_eq!((written.unwrap().to_string(), Solution::EMPTY.len()), ("uu".into(), 0));
    Ok(())
}

#[test]
fn boards_and_goals() -> Outcome {
    let mut board = shareable(Position::new(vec![1, 2, 0, 3], None)?);
    assert_eq!(Position::parse("1 2/0 3", Some(board.size()))?, board);
    assert_eq!(Position::parse_plain("1 2 0 3", None).as_ref(), Some(board.as_ref()));
    assert_eq!((board.tile(3), board.blank(), board.places()), (3, 2, vec![2, 0, 1, 3]));
    assert_eq!(board.tiles().collect::<Vec<u32>>(), [1, 2, 0, 3]);
    let key: Board = *board.as_board()?;
    assert_eq!((key.padded().len(), Position::from(key)), (12, board.clone()));

    let goal = Goal::Ordered.at(board.size());
    assert!(board.reaches(&goal));
    assert_eq!(board.after(Move::Right), Some(goal.clone()));
    assert_eq!(board.slide(Move::Right), Some(3));
    assert_eq!(board.play(&[Move::Up, Move::Up]), Err(1));

    assert_eq!(Target::parse("snail", None)?, Target::Goal(Goal::Snail));
    assert_eq!("1 2/3 0".parse::<Target>()?, Target::Position(goal.clone()));
    assert_eq!(Target::from(goal.clone()).size(), Some(goal.size()));
    assert_eq!(Target::default().at(goal.size()), goal);
    assert_eq!(Target::from(Goal::BlankFirst).to_string(), "blank-first");
    Ok(())
}

#[test]
fn spellings_and_their_errors() {
    use PositionError::{CellCount, Missing, Other, OtherSize, Repeated};

    let error = |text, size| Position::parse(text, size).unwrap_err();
    let size = Size::EIGHT_PUZZLE;
    assert_eq!(error("1 1 0 3", None), Repeated { tile: 1, missing: 2 });
    assert_eq!(error("1 5 0 3", None), Missing { missing: 2, highest: 5 });
    assert_eq!(error("1 2 0 3", Some(size)), CellCount { found: 4, size });
    assert!(matches!(error("1 2/0 3", Some(size)), OtherSize { found: _, expected: _ }));
    assert_eq!(error("", None), Other(BoardError::Empty));

    assert!(is_rule("+---+"));
    assert_eq!(split_label("goal: 1"), Some(("goal", " 1")));
    let Outline { cells, unreadable, tiles, has_rows, size, .. } = Outline::of_row("1 2", |_| {});
    assert_eq!((cells, unreadable, tiles, has_rows, size), (2, 0, 6, false, None));
}
