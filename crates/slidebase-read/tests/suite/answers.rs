//! Boards with their answers below them, as programs print them.

use proptest::prelude::*;
use proptest::sample::select;
use slidebase_board::{Answer, Goal, Move, Notation, Position, Scoring};
use slidebase_read::Item;

use crate::layouts::{Layout, boards, print, square};
use crate::{items, seeded};

const LAYOUTS: &[Layout] = &[
    ["", " ", "/", "", "0"],
    ["", " ", "\n", "", "0"],
    ["SIDE\n", " ", "\n", "", "0"],
    ["Test 1\n", " ", "\n", "", "x"],
    ["Start: [[", ", ", "], [", "]]", "0"],
];
/// One step, where `N` is its number, and what stands between two.
const STEPS: &[(&str, &str)] =
    &[("WORD", ", "), ("WORD", "\n"), ("N. WORD", "\n"), ("N) WORD", "\n"), ("Step N: WORD", "\n")];
/// `N` is the number of moves.
const ABOVE: &[&str] = &[
    "",
    "N\n",
    "Nodes expanded: 314\n",
    "Nodes: 1,234\n",
    "Nodes 1234\n",
    "Elapsed: 0.02 s\nSolution:\n",
    "Goal found!\n",
];
const BELOW: &[&str] = &[
    "",
    "\n5021",
    "\nPuzzle solved",
    "\n0.013",
    "\n0.123456",
    "\n0.25 s",
    "\nTime: 0.0123456789 seconds",
    "\nElapsed time 00:00:01",
    "\nStates generated: 12345678",
    "\nGoal state reached in 0.1 s",
];

/// Up to eight legal moves.
fn walk(board: &Position, tries: &[Move]) -> Vec<Move> {
    let mut board = board.clone();
    let all = Move::ALL.iter().chain(tries).copied();
    all.filter(|&step| board.slide(step).is_some()).take(8).collect()
}

fn write(steps: &[Move], (form, between): (&str, &str)) -> String {
    let line = |(&step, number): (&Move, usize)| {
        let word = ["up", "down", "left", "right"][step as usize];
        form.replace('N', &number.to_string()).replace("WORD", word)
    };
    steps.iter().zip(1..).map(line).collect::<Vec<_>>().join(between)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn each_board_gets_all_of_its_moves(
        boards in boards(square(3..5), 1..4),
        tries in prop::collection::vec(select(&Move::ALL[..]), 0..8),
        (layout, form, above, below) in (select(LAYOUTS), select(STEPS), select(ABOVE), select(BELOW)),
    ) {
        let expected: Vec<_> = boards.iter().map(|board| (board.clone(), walk(board, &tries))).collect();
        let case = |(board, steps): &(Position, Vec<Move>)| {
            let above = above.replace("N\n", &format!("{}\n", steps.len()));
            format!("{}\n{above}{}{below}\n\n", print(board, layout), write(steps, form))
        };
        let text: String = expected.iter().map(case).collect();
        let mut found = Vec::new();
        for item in items("moves=", &text) {
            prop_assert!(matches!(item, Item::Entry(_) | Item::Note(_)), "{:?} gives {:?}", text, item);
            let Some(entry) = item.entry() else { continue };
            let answer = Answer::read(entry.board.clone(), entry.moves().unwrap_or_default(), Notation::Blank, Scoring::default());
            prop_assert!(answer.is_ok(), "{:?} gives {:?}", text, answer);
            let replay = answer.unwrap().replay(&Goal::Ordered);
            found.push((entry.board.clone(), replay.steps.to_vec()));
        }
        prop_assert_eq!(found, expected, "{:?}", text);
    }
}
