use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use slidebase_board::{Position, Size};
use slidebase_read::Item;

use crate::items;

fn any_board() -> impl Strategy<Value = Position> {
    let side = || prop_oneof![5 => 2..5_usize, 1 => 5..12_usize];
    (side(), side()).prop_flat_map(|(rows, columns)| {
        let tiles = Just(Vec::from_iter(0..(rows * columns) as u32)).prop_shuffle();
        tiles.prop_map(move |tiles| Position::new(tiles, Size::new(rows, columns).ok()).unwrap())
    })
}

/// What stands before the board, between cells, between rows and after it, and the blank.
const LAYOUTS: &[[&str; 5]] = &[
    ["", " ", "/", "", "0"],
    ["", " ", "\n", "", "0"],
    ["", "\t", "\n", "", "_"],
    ["", ",", "\n", "", ""],
    ["", " ", "\n", "", "b"],
    ["", " ", "\n", "", "-1"],
    ["SIZE\n", " ", "\n", "", "0"],
    ["board = [[", ", ", "], [", "]]", "None"],
    ["[[", " ", "]\n [", "]]", "0"],
    ["p([", ",", "],[", "]).", "nil"],
    ["| ", " | ", " |\n+---+---+\n| ", " |", " "],
    ["", ".0 ", ".0\n", ".0", "0"],
    ["Puzzle:\n", " ", "\n", "", "x"],
    ["{\"board\": [[", ",", "],[", "]]}", "null"],
];

fn print(board: &Position, [before, cells, rows, after, blank]: [&str; 5]) -> String {
    let size = board.size();
    let tiles =
        Vec::from_iter(board.tiles().map(|it| if it == 0 { blank.into() } else { it.to_string() }));
    let rows = Vec::from_iter(tiles.chunks(size.columns()).map(|row| row.join(cells))).join(rows);
    format!(
        "{}{rows}{after}\n\n",
        before.replace("SIZE", &format!("{} {}", size.rows(), size.columns()))
    )
}

fn boards(items: Vec<Item>) -> Vec<Result<Position, Item>> {
    let found = items.into_iter().filter(|item| !matches!(item, Item::Note(_) | Item::Heading(_)));
    found
        .map(|item| if let Item::Entry(entry) = item { Ok(entry.board) } else { Err(item) })
        .collect()
}

const FLAGS: &[&str] =
    &["", "pairs", "moves=", "moves=numbers pairs", "rows heading", "column=2", "size=2x2"];
const PIECES: &str =
    "([0-9]{1,2} ?|413726580|1 2|3 0|[-,;|/#\"x=:{}\\[\\]é→ \t]|\n|\n\n|goal|board|rr){0,40}";

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::with_cases(4000) })]

    #[test]
    fn boards_of_any_size_read_back_from_any_layouts(
        cases in prop::collection::vec((any_board(), select(LAYOUTS)), 1..4),
    ) {
        let text: String = cases.iter().map(|(board, layout)| print(board, *layout)).collect();
        let expected = Vec::from_iter(cases.into_iter().map(|(board, _)| Ok(board)));
        prop_assert_eq!(boards(items("", &text, false)), expected, "{:?}", text);
    }

    #[test]
    fn boards_read_back_from_any_table(
        cases in prop::collection::vec(any_board(), 1..4),
        separator in "[,;\t]",
        has_heading: bool,
        flags in select(&["", "rows", "moves="][..]),
    ) {
        let row = |cells: [&str; 3]| cells.join(&separator) + "\n";
        let rows = cases.iter().map(|board| row(["Ann", &board.to_string(), "rr"]));
        let text: String = has_heading.then(|| row(["who", "what", "how"])).into_iter().chain(rows).collect();
        prop_assert_eq!(boards(items(flags, &text, false)), Vec::from_iter(cases.into_iter().map(Ok)), "{:?}", text);
    }

    #[test]
    fn no_text_panics_or_loops(text in PIECES, flags in select(FLAGS), pauses: bool) {
        prop_assert!(items(flags, &text, pauses).len() <= 2 * text.lines().count() + 2);
    }
}

/// A reader that took quadratic time would need hours for these.
#[test]
fn long_input_is_no_harder_than_its_length() {
    let numbers: String = (1..40_000).map(|tile| format!("{tile} ")).collect();
    let pieces =
        ["1 ", "a ", "(", "1,", "-", "r ", "1\n", "3 2\n", "\"\n", "a,b\n", "x:", "1 2 3\n"];
    for text in pieces.map(|piece| piece.repeat(50_000)).into_iter().chain([numbers]) {
        for flags in ["", "moves=numbers pairs"] {
            let items = items(flags, &format!("413726580 {text}"), false);
            assert!((1..=50_002).contains(&items.len()));
        }
    }
}
