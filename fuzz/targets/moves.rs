//! Any answer can be played, and the moves that were played read back in their notation.

#![no_main]

use libfuzzer_sys::fuzz_target;
use slidebase_board::{Answer, Goal, Notation, Position, Scoring, Size};

const NOTATIONS: [Notation; 4] =
    [Notation::Blank, Notation::Tile, Notation::Numbers, Notation::Any];
const PUZZLES: [(&str, &str); 5] = [
    ("283104765", "stm"),
    ("283104765", "mtm"),
    ("283104765", "heavy"),
    ("121102212", "mtm"),
    ("203104765", "stm"),
];

fuzz_target!(|text: &str| {
    Answer::count_moves(text, Size::EIGHT_PUZZLE);
    for (board, scoring) in PUZZLES {
        let board = board.parse::<Goal>().unwrap().at(Size::EIGHT_PUZZLE);
        for notation in NOTATIONS {
            play(&board, text, notation, &scoring.parse().unwrap());
        }
    }
});

fn play(board: &Position, text: &str, notation: Notation, scoring: &Scoring) {
    let read = |text| Answer::read(board.clone(), text, notation, scoring.clone());
    let Ok(answer) = read(text) else { return };
    let replay = answer.replay(&Goal::Snail);
    let mut end = board.clone();
    end.play(&replay.steps).unwrap();
    assert_eq!(end, replay.end);
    if notation != Notation::Any && !replay.steps.is_empty() {
        let length = scoring.length(board, &replay.steps);
        let printed = format!("{length} {}", notation.spell(board, &replay.steps));
        assert_eq!(read(&printed).unwrap().replay(&Goal::Snail).steps, replay.steps, "{printed}");
    }
}
