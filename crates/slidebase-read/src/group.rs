//! Gathering the boards that can be answered together.

use slidebase_board::{Position, Size};

use crate::{Cause, Entry, Item, Note, Refusal, Row};

/// An [`Item`], except that neighbouring boards with one size, goal and metric come together.
#[derive(Debug)]
#[expect(missing_docs, reason = "they are an item's")]
pub enum Group<'a> {
    Boards {
        size: Size,
        /// The boards' own goal, if they came with one.
        goal: Option<&'a Position>,
        entries: Vec<&'a Entry>,
    },
    Refusal(&'a Refusal),
    Heading(&'a Row),
    Note(Note),
    Stop(&'a Cause),
}

/// The items in their order, with their boards grouped.
pub fn group_by_goal(mut items: &[Item]) -> impl Iterator<Item = Group<'_>> {
    std::iter::from_fn(move || {
        Some(match items.split_off_first()? {
            Item::Entry(first) => take_boards_like(first, &mut items),
            Item::Refusal(refusal) => Group::Refusal(refusal),
            Item::Heading(row) => Group::Heading(row),
            Item::Note(note) => Group::Note(*note),
            Item::Stop(cause) => Group::Stop(cause),
        })
    })
}

fn take_boards_like<'a>(first: &'a Entry, later: &mut &'a [Item]) -> Group<'a> {
    let size = first.board.size();
    let goal = first.goal();
    let is_alike = |entry: &Entry| {
        entry.board.size() == size && entry.goal() == goal && entry.metric() == first.metric()
    };
    let mut entries = vec![first];
    for item in *later {
        match item {
            Item::Entry(entry) if is_alike(entry) => entries.push(entry),
            _ => break,
        }
    }
    *later = &later[entries.len() - 1..];
    Group::Boards { size, goal, entries }
}
