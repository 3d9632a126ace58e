use slidebase::Board;
use slidebase_explore::{Answer, Grade, Notation, NotationError, Sampler, Verdict, grade};

use crate::plain::{self, Dice};
use crate::{board, solver};

fn graded(start: Board, moves: &str, notation: Notation) -> Grade {
    grade(&solver("123456780"), &Answer::read(start, moves, notation).unwrap()).unwrap()
}

#[test]
fn a_solution_reads_back_as_optimal_in_every_notation() {
    for goal in ["123804765", "1 2 3 4 5/6 7 8 9 0"] {
        let solver = solver(goal);
        for start in Sampler::new(&solver, None, 1).unwrap().take(500) {
            for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
                let mut text = String::new();
                notation.write(start, &solver.solve(&start).unwrap().unwrap(), &mut text);
                let answer = Answer::read(start, &text, notation).unwrap();
                assert_eq!(grade(&solver, &answer).unwrap().verdict, Verdict::Optimal, "{text}");
            }
        }
    }
}

#[test]
fn a_wandering_answer_loses_ground_where_the_plain_search_says() {
    let known = plain::search(board("123456780").tiles(), 3, "udlr");
    let mut dice = Dice(9);
    for _ in 0..500 {
        let start = dice.scramble(board("123456780").tiles(), 3, 40);
        let mut tiles = start.clone();
        let mut moves = String::new();
        let mut lost = Vec::new();
        for letter in (0..12).map(|_| char::from(b"udlr"[dice.below(4)])) {
            let Some(next) = plain::slide(&tiles, 3, letter) else { continue };
            moves.push(letter);
            lost.extend((known[&next].distance > known[&tiles].distance).then_some(moves.len()));
            tiles = next;
        }
        moves += &known[&tiles].solution;
        let grade = graded(Board::from_flat(&start, None).unwrap(), &moves, Notation::Blank);
        let extra = moves.len() - known[&start].distance;
        let verdict = if extra == 0 { Verdict::Optimal } else { Verdict::TooLong { extra } };
        assert_eq!((grade.verdict, grade.lost_ground), (verdict, lost));
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (start, moves, notation, verdict) in [
        ("123456078", "rrr", Notation::Blank, Verdict::Illegal { position: 3 }),
        ("123456078", "7 3", Notation::Numbers, Verdict::Illegal { position: 2 }),
        ("123456078", "L", Notation::Tile, Verdict::OffGoal { remaining: 1 }),
        ("123456078", "unsolvable", Notation::Blank, Verdict::OffGoal { remaining: 2 }),
        ("213456078", "rr", Notation::Blank, Verdict::Unsolvable),
        ("213456078", "unsolvable", Notation::Blank, Verdict::Optimal),
        ("123456780", "", Notation::Blank, Verdict::Optimal),
        ("123456078", "['Right', 'Right']", Notation::Blank, Verdict::Optimal),
    ] {
        assert_eq!(graded(board(start), moves, notation).verdict, verdict, "{start} {moves}");
    }
}

#[test]
fn text_that_is_no_moves_is_refused() {
    let error = |text, notation| Answer::read(board("123456078"), text, notation).unwrap_err();
    assert!(matches!(error("rq", Notation::Blank), NotationError::Unexpected { found: 'q', .. }));
    assert_eq!(error("2 r", Notation::Blank), NotationError::Miscounted { said: 2, listed: 1 });
    for unclear in ["not right", "r ↓", "move 7 left, 8 left", "7 8", "R E"] {
        error(unclear, Notation::Blank);
    }
    assert_eq!(error("L99999999999999999999", Notation::Tile), NotationError::Repeat);
    assert_eq!(error("78", Notation::Numbers), NotationError::NoSuchTile { highest: 8 });
}

#[test]
fn moves_read_as_students_write_them() {
    for (notation, answers) in [
        (
            Notation::Blank,
            "rrd|R R D|r2d|R2 D1|→→↓|➡️➡️⬇️|>>v|-> -> v|E E S|ees|East, east, south|3 rrd|2 rrd",
        ),
        (
            Notation::Blank,
            "r -> r -> d|Right → Right → Down|r>r>d|rrd (3 moves)|r r d, 3 moves|(r, r, d)",
        ),
        (
            Notation::Blank,
            "Move the blank right twice, then down.|right x2, down|right 2, down 1|Answer: rrd",
        ),
        (Notation::Tile, "L2U|←←↑|left, left, up|3 L2U"),
        (Notation::Numbers, "4 5 6|3 4 5 6|4 -> 5 -> 6|slide 4, then 5 and 6.|[4, 5, 6] (3 moves)"),
    ] {
        for (answer, notation) in
            answers.split('|').flat_map(|answer| [(answer, notation), (answer, Notation::Any)])
        {
            let grade = graded(board("123045786"), answer, notation);
            assert_eq!((grade.verdict, grade.length), (Verdict::Optimal, 3), "{answer}");
        }
    }
}

#[test]
fn giving_up_on_a_solvable_board_is_rejected_in_those_words() {
    let line = graded(board("123456078"), "Unsolvable.", Notation::Blank).to_string();
    assert_eq!(line, "wrong: the board can be solved, in 2 moves, and is not unsolvable");
}
