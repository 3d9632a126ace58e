//! What labels, headings and JSON keys call the parts of a case. The likelier names come first.

use slidebase_board::split_label;

const START: &[&str] =
    &["board", "start", "initial", "init", "puzzle", "scramble", "source", "state", "tiles"];
const GOAL: &[&str] = &["goal", "target", "final", "desired", "end"];
const MOVES: &[&str] = &["answer", "solution", "path", "moves", "move"];
/// Words that a label may have beside its name.
const PADDING: &[&str] =
    &["the", "is", "position", "configuration", "config", "node", "grid", "matrix"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
    Moves,
}

/// A name's role, and how far down that role's list it is.
pub fn role(name: &str) -> Option<(Role, usize)> {
    let words = words(name);
    let place = |names: &[&str]| names.iter().position(|it| words.iter().any(|word| is(word, it)));
    let roles = [(Role::Moves, MOVES), (Role::Goal, GOAL), (Role::Start, START)];
    roles.into_iter().find_map(|(role, names)| Some((role, place(names)?)))
}

/// Of several names, the one that best fits a role.
pub fn best<'a>(names: impl Iterator<Item = (usize, &'a str)>, wanted: Role) -> Option<usize> {
    let fits = names.filter_map(|(at, name)| {
        role(name).filter(|it| it.0 == wanted).map(|it| (it.1, name.len(), at))
    });
    fits.min().map(|(.., at)| at)
}

/// Splits off the label that a line starts with. Without a `:` or `=`, every word must be known.
pub fn label(line: &str) -> Option<(Option<Role>, &str)> {
    line.find(char::is_alphabetic)?;
    if let Some((name, rest)) = split_label(line) {
        let is_board = name.matches(char::is_numeric).count() > 5;
        return (!is_board).then(|| (role(name).map(|it| it.0), rest));
    }
    let end = line.find(|c: char| !c.is_alphabetic() && !" -=*_".contains(c)).unwrap_or(line.len());
    let (name, rest) = line.split_at(end);
    let is_known = |word: &String| [START, GOAL, PADDING].concat().iter().any(|it| is(word, it));
    let is_label =
        words(name).iter().all(is_known) && !rest.contains(|c: char| c.is_alphabetic() && c != 'x');
    role(name).filter(|_| is_label).map(|(role, _)| (Some(role), rest))
}

/// A heading is mostly words, where a mistyped board is mostly digits.
pub fn is_wordy(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    letters >= text.chars().filter(|c| c.is_numeric()).count().max(1)
}

fn is(word: &str, name: &str) -> bool {
    word.strip_prefix(name).is_some_and(|ending| ["", "s", "ing", "state"].contains(&ending))
}

/// In lower case, from `Goal state`, `goal_state` or `goalState`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in name.chars().take(100) {
        spaced.extend((after_lower && c.is_uppercase()).then_some(' '));
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
        after_lower = c.is_lowercase();
    }
    spaced.split_whitespace().map(String::from).collect()
}
