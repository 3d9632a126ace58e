//! Finding where a board ends, on a line that goes on with a goal or moves.

use std::collections::HashSet;

use slidebase_board::{Position, Size};

use crate::item::{Entry, Found, board, pair};
use crate::{Moves, Options};

/// A board ends within this many words of the first one that cannot be in it.
const MOST_TRIES: usize = 8;

/// Whether a line is a whole case.
pub fn is_case(line: &str, options: &Options) -> bool {
    Position::parse(line, options.size).is_ok()
        || case(0, line, options).is_some_and(|it| it.is_ok())
}

/// A board followed by more, if the options let more follow.
#[inline]
pub fn case(number: usize, line: &str, options: &Options) -> Option<Found> {
    if !options.pairs && options.moves == Moves::Absent {
        return None;
    }
    let has_hash = line.contains('#');
    let line = if has_hash { line.split(" #").next().unwrap_or(line) } else { line };
    let with_moves = |text| {
        let (board, moves) = split(text, options.size, are_moves)?;
        let mut entry = Entry::new(number, board);
        entry.set_commented_moves(moves);
        Some(entry)
    };
    let last = |text| match options.moves {
        Moves::Absent => board(number, text, options.size),
        _ => with_moves(text).map_or_else(|| board(number, text, options.size), Ok),
    };
    let is_goal = |_: &Position, rest: &str| has_words(rest) && rest.contains(char::is_numeric);
    if options.pairs
        && let Some((start, rest)) = split(line, options.size, is_goal)
        && let Ok(goal) = last(rest.trim_start_matches(['-', '>', '→', ',', ';', '\t', ' ']))
    {
        return Some(pair(Ok(Entry::new(number, start)), Ok(goal)));
    }
    // Moves after a bad board must not pass for its blank, or for more of its cells.
    let bad_board = || {
        let start = before_moves(line);
        let is_flat = start.len() < line.len() && start.matches(char::is_numeric).count() > 5;
        is_flat.then(|| board(number, start, options.size)).filter(Result::is_err)
    };
    (options.moves != Moves::Absent).then(|| with_moves(line).map(Ok).or_else(bad_board)).flatten()
}

/// The part of a line before its first word that starts as a move does.
fn before_moves(line: &str) -> &str {
    let mut later = words(line)
        .skip(1)
        .filter(|(_, word)| word.starts_with(|c| "udlrUDLR←↑→↓^v<>".contains(c)));
    later.next().map_or(line, |(at, _)| line[..at].trim_end_matches([':', ' ', ',', ';', '\t']))
}

/// Cuts a grid's last row from the moves after it.
pub fn after_row(line: &str, width: usize) -> Option<(&str, &str)> {
    let row = before_moves(line);
    let is_row =
        row.len() < line.len() && slidebase_board::Outline::of_row(row, |_| {}).cells == width;
    is_row.then(|| line.split_at(row.len()))
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

/// Numbers after a board are tiles to slide, or one number that counts the moves after it.
fn are_moves(board: &Position, rest: &str) -> bool {
    if rest.trim_ascii_start().starts_with(['u', 'd', 'l', 'r']) {
        return true;
    }
    let cells = board.size().cells();
    let mut numbers = words(rest).map_while(|(_, word)| word.parse::<usize>().ok());
    let is_counted =
        words(rest).nth(1).is_some() || words(rest).next().is_some_and(|it| it.1 == "0");
    has_words(rest)
        && numbers.next().is_none_or(|first| is_counted || first < cells)
        && numbers.all(|it| it < cells)
}

/// The longest start of the line that is a board, and leaves a rest that `fits`.
#[inline]
fn split(
    line: &str,
    size: Option<Size>,
    fits: impl Fn(&Position, &str) -> bool,
) -> Option<(Position, &str)> {
    // A shortcut for a 3x3 that is run together. Anything longer that began so would repeat a tile.
    if let Some((first, rest)) = line.split_at_checked(9)
        && rest.starts_with([' ', '\t', ',', ';', ':'])
        && let Some(board) = Position::parse_plain(first, size).filter(|it| it.size().cells() == 9)
    {
        return fits(&board, rest).then_some((board, rest));
    }
    let cuts = cuts(line);
    let tries =
        cuts.iter().rev().take(2 * MOST_TRIES).chain(cuts.iter().take(2 * MOST_TRIES).rev());
    tries.into_iter().find_map(|&cut| {
        let (start, rest) = line.split_at(cut);
        // A move must not pass for an odd blank.
        let last_word = start.rsplit(is_between).find(|word| !word.is_empty()).unwrap_or("");
        let is_move = !last_word.is_empty()
            && (last_word.chars().all(|c| "udlrUDLR^v←↑→↓".contains(c))
                || ["up", "down", "left", "right"].contains(&&*last_word.to_lowercase()));
        let start = start.trim_end_matches([':', ' ', '>']);
        let board = Position::parse(start, size)
            .ok()
            .filter(|it| !is_move || it.size().cells() == 16 && start.contains(['a', 'A']))?;
        fits(&board, rest).then_some((board, rest))
    })
}

/// The ends and starts of words, up to the first that repeats a tile or is a second odd one.
fn cuts(line: &str) -> Vec<usize> {
    let (mut cuts, mut seen, mut odd) = (Vec::new(), HashSet::new(), 0);
    let body = slidebase_board::split_label(line).map_or(0, |(_, rest)| line.len() - rest.len());
    let has_label = line[..body].chars().filter(|c| c.is_numeric()).count() < 4;
    for (at, word) in words(line).filter(|&(at, _)| at >= body || !has_label) {
        cuts.push(at);
        let is_tile = word.starts_with(char::is_numeric)
            || word.len() == 1 && word.starts_with(|c: char| c.is_ascii_hexdigit());
        odd += usize::from(!is_tile);
        if !seen.insert(word) || odd > 3 {
            break;
        }
        cuts.push(at + word.len());
    }
    cuts
}

fn is_between(c: char) -> bool {
    c.is_whitespace() || ",;:|/()[]{}'\"，".contains(c)
}

/// Each with its offset.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(is_between).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}
