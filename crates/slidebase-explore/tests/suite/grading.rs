use slidebase_board::{Board, Notation, NotationError, Size};
use slidebase_explore::{Outcome, Review, Sampler};

use crate::plain::{self, Dice};
use crate::{board, reviewed, solver};

fn graded(start: Board, moves: &str, notation: Notation) -> Review {
    reviewed(&solver("123456780"), &crate::read(start, moves, notation).unwrap()).unwrap()
}

#[test]
fn a_solution_reads_back_as_optimal_in_every_notation() {
    for goal in ["123804765", "1 2 3 4 5/6 7 8 9 0"] {
        let solver = solver(goal);
        for start in Sampler::new(&solver, None, 1).unwrap().take(500) {
            for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
                let text = notation.spell(&start.into(), &solver.solve(&start).unwrap().unwrap());
                let answer = crate::read(start, &text, notation).unwrap();
                assert_eq!(reviewed(&solver, &answer).unwrap().outcome, Outcome::Optimal, "{text}");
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
        let grade =
            graded(Board::new(Size::EIGHT_PUZZLE, &start).unwrap(), &moves, Notation::Blank);
        let extra = moves.len() - known[&start].distance;
        let verdict =
            if extra == 0 { Outcome::Optimal } else { Outcome::TooLong { extra: extra as u64 } };
        assert_eq!((grade.outcome, grade.lost_ground), (verdict, lost));
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (start, moves, notation, verdict) in [
        ("123456078", "rrr", Notation::Blank, Outcome::Illegal { position: 3 }),
        ("123456078", "7 3", Notation::Numbers, Outcome::Illegal { position: 2 }),
        ("123456078", "L", Notation::Tile, Outcome::OffGoal { remaining: 1 }),
        ("123456078", "unsolvable", Notation::Blank, Outcome::GaveUp { remaining: 2 }),
        ("213456078", "rr", Notation::Blank, Outcome::Unsolvable),
        ("213456078", "unsolvable", Notation::Blank, Outcome::Optimal),
        ("123456780", "", Notation::Blank, Outcome::Optimal),
        ("123456078", "['Right', 'Right']", Notation::Blank, Outcome::Optimal),
    ] {
        assert_eq!(graded(board(start), moves, notation).outcome, verdict, "{start} {moves}");
    }
}

#[test]
fn text_that_is_no_moves_is_refused() {
    let error = |text, notation| crate::read(board("123456078"), text, notation).unwrap_err();
    assert!(matches!(error("rq", Notation::Blank), NotationError::Unexpected { found: 'q', .. }));
    assert_eq!(error("2 r", Notation::Blank), NotationError::Miscounted { said: 2, listed: 1 });
    for unclear in ["not right", "r ↓", "7 8", "R E", "not this: rr", "r, banana: r"] {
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
            "r -> r -> d|Right → Right → Down|r>r>d|unfinished 1..3 rrd|rrd (3 moves)|r r d, 3 moves|(r, r, d)",
        ),
        (
            Notation::Blank,
            "Move the blank right twice, then down.|right x2, down|right 2, down 1|Answer: rrd",
        ),
        (Notation::Blank, "Unfinished  1..3 RRD|**unfinished\u{a0}1..3\u{a0}rrd**"),
        (Notation::Tile, "L2U|←←↑|left, left, up|3 L2U|unfinished 1..3 L2U"),
        (
            Notation::Numbers,
            "4 5 6|3 4 5 6|unfinished 1..3 4 5 6|4 -> 5 -> 6|slide 4, then 5 and 6.|[4, 5, 6] (3 moves)",
        ),
    ] {
        for (answer, notation) in
            answers.split('|').flat_map(|answer| [(answer, notation), (answer, Notation::Any)])
        {
            let grade = graded(board("123045786"), answer, notation);
            assert_eq!((grade.outcome, grade.length), (Outcome::Optimal, 3), "{answer}");
        }
    }
}

#[test]
fn tiles_with_directions_and_boards_read_in_any_notation() {
    let grid = |board: &str| format!("{}\n{}\n{}\n", &board[..3], &board[3..6], &board[6..]);
    let along = ["123045786", "123405786", "123450786", "123456780"];
    let captioned =
        along.iter().enumerate().map(|(step, board)| format!("Step {step}:\n{}", grid(board)));
    let in_any_notation = [
        "4L-5L-6U".into(),
        "Move tile 4 left, then slide 5 to the left, and move 6 up.".into(),
        "1. Move 4 left\n2. Move 5 left\n3. Move 6 up".into(),
        "[(4, 'left'), (5, 'left'), (6, 'up')]".into(),
        r#"[{"tile": 4, "direction": "L"}, {"tile": 5, "direction": "L"}, {"tile": 6, "direction": "U"}]"#.into(),
        "4← 5← 6↑".into(),
        along.join(" -> "),
        along[1..].join("\n"),
        format!("{along:?}"),
        format!("{:?}", along.map(|board| board.bytes().map(|byte| byte - b'0').collect::<Vec<_>>())),
        format!("Path: {}", along.join("→")),
        along.map(grid).join("\n").replace('0', " "),
        captioned.collect(),
    ];
    for answer in &in_any_notation {
        for notation in Notation::WRITTEN {
            assert_is_optimal(answer, notation);
        }
    }
}

#[test]
fn moves_are_found_among_what_is_written_around_them() {
    let of_the_blank = [
        "1. Right\n2. Right\n3. Down",
        "1) r 2) r 3) d",
        "1 right\n2 right\n3 down",
        "2 right, 1 down",
        "Step 1: right\nStep 2: right\nStep 3: down\nThis solves the puzzle in 3 moves.",
        "Move 1: **Right** (swap with 4)\nMove 2: **Right** (swap with 5)\nMove 3: **Down**",
        "Here is what I found:\n\n- right\n- right\n- downwards",
        "* right (twice)\n* down",
        "```text\nR R D\n```",
        "<think>up? no</think> <answer>R, R, D</answer> I hope that helps.",
        "Going up is wrong, so $\\boxed{\\text{R} \\rightarrow \\text{R} \\rightarrow \\text{D}}$.",
        "\\boxed{\\rightarrow \\rightarrow \\downarrow}",
        "If I go up, I get 023145786.\n**Final answer:** RRD",
        "Start: 123045786\nGoal: 123456780\nMoves: rrd",
        "path_to_goal: ['Right', 'Right', 'Down']\ncost_of_path: 3\nnodes_expanded: 10",
        r#"{"moves": ["MOVE_RIGHT", "Direction.RIGHT", "down"]}"#,
        "￫￫￬",
    ];
    for answer in of_the_blank {
        assert_is_optimal(answer, Notation::Blank);
    }
    assert_is_optimal("1. 4\n2. 5\n3. 6", Notation::Numbers);
    assert_is_optimal("<answer>4, 5, 6</answer>", Notation::Numbers);
}

#[track_caller]
fn assert_is_optimal(answer: &str, notation: Notation) {
    for notation in [notation, Notation::Any] {
        let read = crate::read(board("123045786"), answer, notation);
        assert!(read.is_ok(), "{answer}: {read:?}");
        let grade = graded(board("123045786"), answer, notation);
        assert_eq!((grade.outcome, grade.length), (Outcome::Optimal, 3), "{answer}");
    }
}

#[test]
fn a_wrong_answer_stays_wrong_in_any_form() {
    for (answer, position) in [
        ("4L-5R-6U", 2),
        ("4L-6L-5U", 2),
        ("123045786 -> 123450786 -> 123456780", 1),
        ("123405786\n213450786", 2),
        ("1. right\n2. right\n3. right", 3),
        ("123045786 123405786 123450786 123456780\nAnswer: \\boxed{L}", 1),
    ] {
        let verdict = graded(board("123045786"), answer, Notation::Blank).outcome;
        assert_eq!(verdict, Outcome::Illegal { position }, "{answer}");
    }
}

#[test]
fn a_refusal_names_the_first_thing_that_is_no_move() {
    for (answer, start) in [
        ("right, rigth, dwon", "\"rigth\" is not a move"),
        ("1. right\n2. sideways\n3. away", "\"sideways\" is not a move"),
        ("4L-5Q-6Z", "'Q' is not a move"),
        ("<answer>r r duck</answer>", "\"duck\" is not a move"),
        ("my_moves = [right, banana]", "\"banana\" is not a move"),
        ("123045786 -> 123405788 -> 123450786", "\"123405788\" stands among the boards"),
    ] {
        for notation in [Notation::Blank, Notation::Any] {
            let error = crate::read(board("123045786"), answer, notation).unwrap_err();
            assert!(error.to_string().starts_with(start), "{answer}: {error}");
        }
    }
}

#[test]
fn giving_up_on_a_solvable_board_is_rejected_in_those_words() {
    let line = graded(board("123456078"), "Unsolvable.", Notation::Blank).to_string();
    assert_eq!(line, "wrong: the board can be solved, in 2 moves, and is not unsolvable");
}

#[test]
fn statistics_comments_and_courtesies_are_passed_over() {
    for answer in [
        "RRD\n0.013 s",
        "3\nrrd\n58\n0.013",
        "right\nright\ndown\n12",
        "Solved in 3 moves: R R D",
        "Solution found!\nMoves: R, R, D\nNumber of moves: 3\nNodes: 1,234\nTime taken: 0.002 seconds",
        "nodes=58 time=0.1\nrrd\nexpanded 58 nodes, generated 120",
        "Algorithm: A*\nPath: RRD; Cost: 3\nSolved: True",
        r#"{"moves": ["R", "R", "D"], "cost": 3}"#,
        "Nodes popped: 9\nSolution found at depth 3\nSteps:\n\tMove 4 Left\n\tMove 5 Left\n\tMove 6 Up",
        "Move: right\nMove: right\nMove: down\nTotal moves: 3",
        "1 2 3\n0 4 5\n7 8 6\nrrd",
        "R R // the middle row\nD // nothing left",
        "The answer is right, right, down. Let me know if you need anything else!",
        "Answer: **RRD** ✅ Hope this helps!",
        "RIGHTWARDS Rightward downwards",
        "right(2) down(1)",
        "right 2 steps, down once",
    ] {
        assert_is_optimal(answer, Notation::Blank);
    }
    for answer in
        ["3\n4 5 6\n7", "4 5 6\n0.013", "4\n5\n6\n58", "Moves: 4 5 6\nNodes: 7", "4 5 6, 3 moves"]
    {
        assert_is_optimal(answer, Notation::Numbers);
    }
}

#[test]
fn a_last_number_is_a_repeat_where_the_list_shows_that() {
    for answer in
        ["down 1, right 2", "down, right 2", "down(1) right(2)", "down\nright 2", "d r r, 3"]
    {
        assert_eq!(
            graded(board("123056478"), answer, Notation::Blank).outcome,
            Outcome::Optimal,
            "{answer}"
        );
    }
    let unclear = crate::read(board("123056478"), "d r 2", Notation::Blank);
    assert_eq!(unclear.unwrap_err(), NotationError::UnclearNumber { number: 2 });
}

#[test]
fn what_could_change_the_moves_is_refused() {
    for answer in [
        "This is not the answer: rrd",
        "The answer isn't rrd",
        "Wrong answer: rrd",
        "Answer (reversed): rrd",
        "Answer: rrd\nActually that is wrong",
        "Answer: rrd or drr",
        "Do not use this.\nrrd",
        "rrd\nthen reverse it",
        "r r\ndwon",
        "rrd\nuo",
        "BFS path: rrd\nDFS path: rrudd",
        "Ada: rr\nBo: d",
        "r r\n12\nd",
        "rrd\nno solution",
        "Solution: 3 moves",
        "None",
        // None of these claims that there is no solution.
        "no solution within 10 moves",
        "Is it unsolvable?",
        "It is not unsolvable",
        "Not solved",
        "not a valid solution",
    ] {
        for notation in [Notation::Blank, Notation::Any] {
            let read = crate::read(board("123045786"), answer, notation);
            assert!(read.is_err(), "{answer}: {read:?}");
        }
    }
    assert!(crate::read(board("123045786"), "4 5\n6", Notation::Numbers).is_err());
}

#[test]
fn a_claim_that_there_is_no_solution_is_graded_as_one() {
    for claim in [
        "no path",
        "-1",
        "Moves: -1",
        "Solvable: False",
        "NO_SOLUTION",
        "This puzzle can't be solved",
        "A solution does not exist.",
        "Goal not reachable",
        "No solution found\nNodes expanded: 181440\n1.2 s",
        "The board is unsolvable because it has an odd number of inversions.",
        "The number of inversions is odd, so the puzzle is not solvable. Hope this helps!",
    ] {
        for notation in Notation::WRITTEN {
            assert_eq!(
                graded(board("213456078"), claim, notation).outcome,
                Outcome::Optimal,
                "{claim}"
            );
            let verdict = graded(board("123456078"), claim, notation).outcome;
            assert_eq!(verdict, Outcome::GaveUp { remaining: 2 }, "{claim}");
        }
    }
}

#[test]
fn a_reading_is_not_chosen_because_it_reaches_the_goal() {
    // As tiles, these can be played, so they are not read as numbered steps or as repeats.
    let verdict = graded(board("103425786"), "1 right, 4 up", Notation::Blank).outcome;
    assert!(matches!(verdict, Outcome::OffGoal { .. }));
    // Tile 2 can be slid, so the 2 is no count, though the rest would solve the board.
    let verdict = graded(board("120453786"), "2 2 3", Notation::Numbers);
    assert_eq!(verdict.length, 3);
}

#[test]
fn a_first_number_is_a_count_only_where_solve_could_have_written_it() {
    for (answer, length) in [("1 1", 1), ("1, 1", 2), ("2 1 1", 2), ("2 2 2", 3), ("2 2 3", 2)] {
        let start = board(if answer.starts_with("2 2") { "102345678" } else { "310245678" });
        assert_eq!(graded(start, answer, Notation::Numbers).length, length, "{answer}");
    }
}
