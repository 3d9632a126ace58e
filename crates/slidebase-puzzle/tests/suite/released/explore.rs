use slidebase::Ranking;
use slidebase_board::{Goal, Metric, Move, Order, Position, Size};
use slidebase_explore::{
    Answer, Highlight, Hint, Notation, NotationError, Oracle, Outcome, Picture, Replay, Review,
    Sampler, Scrambler, Shuffler, TooFew, hints_by, review,
};

/// Knows the boards on the way from `1 2/0 3` to the goal, and calls all others 2 moves away.
struct Guess;

impl Oracle for Guess {
    type Error = TooFew;

    fn goal(&self) -> Position {
        "1 2/3 0".parse().unwrap()
    }

    fn rules(&self) -> (Metric, Order) {
        (Metric::SingleTile, Order::default())
    }

    fn moves_left(&self, board: &Position) -> Result<Option<u32>, TooFew> {
        Ok(Some([2, 2, 1, 0][board.blank()]))
    }
}

#[test]
fn answers_and_reviews() -> super::Outcome {
    let board: Position = "1 2/0 3".parse()?;
    assert_eq!(Guess.moves_left_beside(&board, 0)?, 1);
    let Hint { step, pushed, tile, distance, .. } = hints_by(&Guess, &board)?.unwrap()[0];
    assert_eq!((step, pushed, tile, distance), (Move::Right, 1, 3, 0));
    assert_eq!(hints_by(&Guess, &board)?.unwrap()[1].steps(), [Move::Up]);

    let answer = Answer::read_for(board.clone(), "3", Notation::Any)?;
    let replay = answer.replay(&Guess.goal(), Metric::SingleTile);
    assert!(replay.reaches(&Guess.goal()) && !answer.gives_up());
    let Replay { steps, end, length, illegal, .. } = replay;
    assert_eq!((end, length, illegal), (Guess.goal(), 1, None));
    assert_eq!(Notation::WRITTEN.map(|notation| notation.spell(&board, &steps)), ["r", "L", "3"]);
    let miscounted = Answer::read_for(board.clone(), "2 r", Notation::Blank).unwrap_err();
    assert_eq!(miscounted, NotationError::Miscounted { said: 2, listed: 1 });

    let Review { outcome, length, distance, lost_ground, .. } = review(&Guess, &answer)?;
    assert_eq!((outcome, length, distance, lost_ground), (Outcome::Optimal, 1, Some(1), vec![]));
    assert!(Outcome::TooLong { extra: 2 }.is_right() && !Outcome::Unsolvable.is_right());
    assert_eq!(Outcome::GaveUp { remaining: 1 }.name(), Outcome::OffGoal { remaining: 1 }.name());
    assert_eq!(Outcome::Illegal { position: 4 }.detail(), Some(("position", 4)));

    let picture = Picture::new(&board, &steps).metric(Metric::MultiTile).notation(Notation::Tile);
    assert!(picture.text(80, Highlight::Brackets).contains("[3]"));
    assert!(picture.still().contains("1: L") && picture.animation().contains("@keyframes"));
    Ok(())
}

#[test]
fn seeded_boards() -> super::Outcome {
    let mut sampler = Sampler::of_all(Ranking::new("123456780".parse()?), 1);
    assert!(sampler.reserve(1));
    assert_eq!(sampler.next(), Some("635014872".parse()?));

    let goal = Goal::Ordered.at(Size::FIFTEEN_PUZZLE);
    let mut shuffler = Shuffler::new(goal.clone(), 1);
    assert!(shuffler.reserve(1));
    assert_eq!(shuffler.next(), Some("2 11 10 6/7 13 14 0/12 5 15 9/3 8 4 1".parse()?));
    let boards = Scrambler::new(goal.clone(), 1).draw(1, 0..=0, |_| Ok::<_, TooFew>(vec![]))?;
    assert_eq!(boards, [goal]);
    Ok(())
}
