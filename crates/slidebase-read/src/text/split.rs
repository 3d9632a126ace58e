//! Cutting one line into its board, and the goal or moves after that.

use std::collections::HashSet;

use slidebase_board::{Outline, Position};

use super::extent::Extent;
use super::part::is_title;
use crate::ReadSettings;
use crate::content::Content;
use crate::line::{has_open_bracket, split_comment};
use crate::record::Spelled;

/// A board ends within this many words of the first one that cannot be in it.
const MOST_TRIES: usize = 16;

/// A board, its text, and the rest of its line.
type Split<'t> = (Spelled, &'t str, &'t str);

/// The board that a line starts with, if a goal or moves follow it.
#[inline]
pub fn split_case<'t>(line: &'t str, settings: &ReadSettings) -> Option<Split<'t>> {
    if !settings.pairs && !settings.has_moves() {
        return None;
    }
    let is_goal = |rest: &str| split_goal(rest, settings).is_some();
    split(line, settings, &|board, rest| is_goal(rest) || are_moves(board, rest, settings))
}

/// The goal that the rest of a line starts with, and any moves after it.
#[inline]
pub fn split_goal<'t>(rest: &'t str, settings: &ReadSettings) -> Option<Split<'t>> {
    if !settings.pairs {
        return None;
    }
    let rest = rest.trim_start_matches([',', ';', '\t', ' ']);
    let arrow = ["-->", "->", "=>", "→", ">", "- "].iter().find(|arrow| rest.starts_with(**arrow));
    let text = rest[arrow.map_or(0, |arrow| arrow.len())..].trim_start();
    let with_moves = split(text, settings, &|goal, rest| are_moves(goal, rest, settings));
    let alone = |text: &'t str| Some((settings.read(text, None).ok()?, text, ""));
    with_moves.or_else(|| alone(text)).or_else(|| alone(split_comment(text).0))
}

/// The longest start of a line that is a board, and leaves a rest that can follow it.
#[inline]
fn split<'t>(
    line: &'t str,
    settings: &ReadSettings,
    can_follow: &dyn Fn(&Position, &str) -> bool,
) -> Option<Split<'t>> {
    // Anything longer that began with nine cells run together would repeat a tile.
    if let Some((start, rest)) = line.split_at_checked(9)
        && rest.starts_with([' ', '\t', ',', ';', ':'])
        && let Some(board) = settings.parse_plain_line(start)
    {
        return can_follow(&board, rest).then_some(((board, None), start, rest));
    }
    // A short row has no room for a case, and the tiles of a long one cannot have repeated.
    let Outline { cells, highest, unreadable, .. } = Outline::of(line);
    let is_row = cells < 5 && highest < 20 || cells > 32 && highest >= cells;
    let cuts = if is_row && unreadable == 0 && !line.contains('#') {
        Vec::new()
    } else {
        cuts(line, settings)
    };
    for &cut in cuts.iter().rev().take(MOST_TRIES).chain(cuts.iter().take(MOST_TRIES).rev()) {
        let (start, rest) = line.split_at(cut);
        let start = start.trim_end().trim_end_matches("->").trim_end_matches([':', ' ', '>']);
        let Some(board) =
            settings.read(start, None).ok().filter(|(board, _)| may_part(board, start, rest))
        else {
            continue;
        };
        if can_follow(&board.0, rest) {
            return Some((board, start, rest));
        } else if words(rest).next().is_none() && !line.contains('#') {
            return None;
        }
    }
    None
}

/// Whether a board could end between two texts. Otherwise a part of a bad one could pass for a board.
fn may_part(board: &Position, start: &str, rest: &str) -> bool {
    // A move must not pass for an odd blank. It can be a tile only where other letters are.
    let ends_in_move = words(start).last().is_some_and(|(_, word)| starts_moves(word));
    let is_open = has_open_bracket(start.trim_end_matches(['[', '(', '{', '\'', '"', ' ']));
    // A list of numbers often starts like a 2x2 with no blank, and a 0 is rather a blank than a count.
    let has_blank = words(start).any(|(_, word)| word.contains(|c| !('1'..='9').contains(&c)));
    let next = words(rest).next().and_then(|(_, word)| word.parse::<u8>().ok());
    let goes_on = !has_blank && next.is_some_and(|next| next == 0 || board.size().cells() == 4);
    (!ends_in_move || start.contains(['a', 'A'])) && !is_open && !goes_on
}

/// The ends and starts of words, up to the first that repeats a tile or is one odd word too many.
fn cuts(line: &str, settings: &ReadSettings) -> Vec<usize> {
    let mut cuts = Vec::new();
    let mut seen = HashSet::new();
    let mut odd_words = 0;
    for (offset, word) in words(line) {
        cuts.push(offset);
        odd_words += usize::from(word.len() > 1 && !word.starts_with(char::is_numeric));
        let is_past_board = match &settings.repeats {
            Some(goal) => cuts.len() > 2 * goal.size().cells(),
            None => !seen.insert(word),
        };
        if is_past_board || odd_words > 3 {
            break;
        }
        cuts.push(offset + word.len());
    }
    cuts
}

/// Numbers after a board are tiles to slide, perhaps after one that counts the moves.
#[inline]
fn are_moves(board: &Position, rest: &str, settings: &ReadSettings) -> bool {
    if !settings.has_moves() || rest.trim_ascii_start().starts_with(['u', 'd', 'l', 'r']) {
        return settings.has_moves();
    }
    let is_tile = |number: usize| (1..board.size().cells()).contains(&number);
    let mut numbers = words(split_comment(rest).0).map(|(_, word)| word.parse().ok()).peekable();
    let Some(first) = numbers.next() else { return false };
    let is_count = numbers.peek().is_some() || first == Some(0);
    (is_count || first.is_none_or(is_tile)) && numbers.map_while(|number| number).all(is_tile)
}

/// Cuts the moves off a bad board, or off a grid's row that goes with the one `above`.
pub fn split_before_moves<'t>(
    line: &'t str,
    above: Option<Extent>,
    settings: &ReadSettings,
) -> Option<(&'t str, &'t str)> {
    let (offset, _) =
        words(line).skip(1).find(|(_, word)| settings.has_moves() && starts_moves(word))?;
    let cells = line[..offset].trim_end_matches([':', ' ', ',', ';', '\t']);
    let row = Extent::of_line(&cells.replacen('#', "_", 1));
    let ends_board = if row.is_numbers && row.cells <= 5 {
        row.width > 1 && !is_title(cells) && above.is_some_and(|above| above.is_like(row))
    } else {
        // The `d` of a hexadecimal board is no move.
        let is_bad = Content::of(cells, false, settings) == Content::BadBoard;
        is_bad && !settings.parse(line).is_ok_and(|board| board.size().cells() == 16)
    };
    ends_board.then_some((cells, &line[offset..]))
}

fn starts_moves(word: &str) -> bool {
    let starts_claim = ["no", "not", "impossible"].iter().any(|own| own.eq_ignore_ascii_case(word));
    starts_claim || word.starts_with(|c| "udlrUDLR←↑→↓^v<>".contains(c))
}

/// Each with its offset.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_between = |c: char| c.is_whitespace() || ",;:|/()[]{}'\"，".contains(c);
    let words = line.split(is_between).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}
