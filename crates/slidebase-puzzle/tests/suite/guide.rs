use slidebase_puzzle::{Effort, Error, Guide, Move, Notation, Position, Puzzle, Tables};

use crate::plain::{self, Dice};

fn puzzle_and_board(size: &str) -> (Puzzle, Position) {
    let puzzle = Puzzle::new(Tables::in_memory());
    let puzzle = puzzle.with_goal_text(Some("snail"), size.parse().ok()).unwrap();
    let board = puzzle.random(1, None, Some(3)).unwrap().next().unwrap();
    (puzzle, board)
}

#[test]
fn after_any_straying_each_hint_leaves_one_move_fewer() {
    let mut dice = Dice(1);
    for size in ["3x3", "4x4", "5x5", "8x9", "20x20"] {
        let (puzzle, board) = puzzle_and_board(size);
        let mut guide = Guide::new(&puzzle, board.clone(), Some(Effort::LEAST)).unwrap().unwrap();
        let mut played = Vec::new();
        for _ in 0..40 {
            let step = Move::ALL[dice.below(4)];
            let before = guide.moves_left();
            if guide.play(&[step]).is_ok() {
                played.push(step);
            }
            assert!(guide.moves_left() <= before + 1);
        }
        while let Some(hint) = guide.hint() {
            let before = guide.moves_left();
            guide.play(&[hint]).unwrap();
            played.push(hint);
            assert_eq!(guide.moves_left(), before - 1);
        }
        let letters = played.iter().map(|step| step.letter());
        let end = plain::replay_in_place(board.tiles().collect(), board.size().columns(), letters);
        assert_eq!(end, Some(puzzle.goal().tiles().collect()));
        assert!(guide.is_exact());
    }
}

#[test]
fn a_count_is_called_exact_only_if_it_is_the_distance() {
    let mut dice = Dice(2);
    for (size, always_exact) in [("3x3", true), ("4x4", false)] {
        let (puzzle, board) = puzzle_and_board(size);
        let mut guide = Guide::new(&puzzle, board, Some(Effort::LEAST)).unwrap().unwrap();
        let mut claims = 0;
        while let Some(hint) = guide.hint() {
            assert!(guide.is_exact() || !always_exact);
            let distance = puzzle.distance(guide.board()).unwrap().unwrap();
            assert!(guide.lower_bound() <= distance);
            if guide.is_exact() {
                assert_eq!(distance, guide.moves_left());
                claims += 1;
            }
            let step = if dice.below(4) == 0 { Move::ALL[dice.below(4)] } else { hint };
            let _ = guide.play(&[step]);
        }
        assert!(claims > 10);
    }
}

#[test]
fn an_illegal_move_changes_nothing_and_a_given_solution_is_checked() {
    let puzzle = Puzzle::new(Tables::in_memory());
    let board = puzzle.read("123456078").unwrap();
    let detour = [Move::Up, Move::Down, Move::Right, Move::Right];
    let mut guide = Guide::along(&puzzle, board.clone(), detour.to_vec()).unwrap();
    assert_eq!(guide.solution(), [Move::Right; 2]);

    assert!(matches!(guide.play(&[Move::Right; 3]), Err(Error::Illegal { position: 3 })));
    assert_eq!((guide.board(), guide.moves_left()), (&board, 2));
    guide.play_written("7", Notation::Numbers).unwrap();
    assert_eq!(guide.moves_left(), 1);

    assert!(matches!(Guide::along(&puzzle, board, vec![Move::Right]), Err(Error::NoSolution)));
    assert!(Guide::new(&puzzle, puzzle.read("213456780").unwrap(), None).unwrap().is_none());
}

#[test]
fn a_shorter_way_is_noticed_at_any_size() {
    let round_and_round = [Move::Up, Move::Left, Move::Down, Move::Right].repeat(3);
    for size in ["8x8", "30x30"] {
        let puzzle =
            Puzzle::new(Tables::in_memory()).with_goal_text(None, size.parse().ok()).unwrap();
        let (near, _) = puzzle.apply(&puzzle.goal(), "ul", Notation::Blank).unwrap();
        let mut far = puzzle.random(1, None, Some(1)).unwrap().next().unwrap();
        while far.slide(Move::Down).is_some() || far.slide(Move::Right).is_some() {}
        for (board, moves_at_once) in [(&near, 1), (&near, 12), (&far, 1)] {
            let mut guide =
                Guide::new(&puzzle, board.clone(), Some(Effort::LEAST)).unwrap().unwrap();
            let before = guide.moves_left();
            for steps in round_and_round.chunks(moves_at_once) {
                guide.play(steps).unwrap();
            }
            assert!(guide.moves_left() <= before, "{size}: {before}, then {}", guide.moves_left());
        }
    }
}

#[test]
fn a_player_who_takes_another_way_is_not_led_back() {
    let (puzzle, board) = puzzle_and_board("9x9");
    let other_way = puzzle.solve_quick(&board, None).unwrap().unwrap().steps;
    let mut guide = Guide::new(&puzzle, board, Some(Effort::LEAST)).unwrap().unwrap();
    guide.play(&other_way[..other_way.len() - 4]).unwrap();
    assert_eq!(guide.moves_left(), 4);
}
