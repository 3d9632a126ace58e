//! The reader, on kinds of file and on random ones.

#![expect(
    clippy::disallowed_names,
    clippy::from_iter_instead_of_collect,
    reason = "this crate does not yet follow the Style section of docs/architecture.md"
)]

mod kinds;
mod properties;

use slidebase_read::{Item, Moves, Options, Reader};

/// Options as the command line's flags.
fn options(flags: &str) -> Options {
    let value = |flag: &str| flags.split(' ').find_map(|it| it.strip_prefix(flag));
    Options {
        size: value("size=").map(|size| size.parse().unwrap()),
        pairs: flags.contains("pairs"),
        heading: flags.contains("heading"),
        column: value("column=").map(String::from),
        moves: match value("moves=") {
            Some("numbers") => Moves::MaybeNumbers,
            Some(_) => Moves::Directions,
            None => Moves::Absent,
        },
        keep_rows: flags.contains("rows"),
    }
}

/// With `pauses`, the source goes quiet after every line.
fn items(flags: &str, text: &str, pauses: bool) -> Vec<Item> {
    let (mut reader, mut items) = (Reader::new(options(flags)), Vec::new());
    for line in text.lines() {
        reader.line(line, &mut items);
        for round in 0.. {
            assert!(round < 5, "a pause changes nothing");
            if !pauses || reader.patience(false).is_none() {
                break;
            }
            reader.pause(&mut items);
        }
    }
    reader.finish(&mut items);
    items
}

/// Each board with `>` its goal and `:` its moves, `invalid`, or the name of a note.
fn summary(items: &[Item]) -> String {
    let name = |debug: String| debug.split([' ', '(']).next().unwrap().to_string();
    let parts = items.iter().filter_map(|item| match item {
        Item::Entry(entry) => {
            let goal = entry.goal().map_or(String::new(), |goal| format!(">{goal}"));
            let moves = entry.moves().map(|it| it.replace(|c: char| !c.is_alphanumeric(), ""));
            Some(format!(
                "{}{goal}{}",
                entry.board,
                moves.map_or(String::new(), |it| format!(":{it}"))
            ))
        }
        Item::Refusal(_) => Some("invalid".into()),
        Item::Heading(_) => None,
        Item::Note(note) => Some(name(format!("{note:?}"))),
        Item::Stop(cause) => Some(name(format!("{cause:?}"))),
    });
    parts.collect::<Vec<_>>().join(", ")
}
