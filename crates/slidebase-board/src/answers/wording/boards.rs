//! An answer that is written as the boards along the way.

use alloc::string::String;
use alloc::vec::Vec;

use super::statements::without_remark;
use super::step_numbers::without_step_numbers;
use super::words::{Signs, named_move, words};
use crate::{Excerpt, NotationError, Outline, Position, Size, is_rule};

/// The boards of a text, which have the tiles of `start`. Each is on one line or as a grid, and captions
/// are passed over.
///
/// `None` if the text does not start with a board, or names more moves than it has boards. It is an
/// error if a later board is bad.
pub fn boards(text: &str, start: &Position) -> Option<Result<Vec<Position>, NotationError>> {
    let size = start.size();
    let mut boards = Vec::new();
    let mut written = String::new();
    let mut cells = 0;
    let text = without_step_numbers(text);
    let lines = text.lines().map(without_remark);
    let lines = lines.flat_map(|line| line.split(['→', '⇒'])).flat_map(|line| line.split("->"));
    for piece in lines.flat_map(|line| pieces(line, size)) {
        cells += Outline::of(piece).cells;
        written.extend([piece, "\n"]);
        // The blank may be a gap.
        if cells + 1 < size.cells() {
            continue;
        }
        match start.parse_rearranged(&written, None) {
            Ok(board) => boards.push(board),
            Err(_) if cells < size.cells() => continue,
            Err(_) => break,
        }
        written.clear();
        cells = 0;
    }
    if boards.is_empty() || boards.len() < count_directions(&text) {
        return None;
    }
    let bad = Excerpt::of(written.trim());
    Some(if written.is_empty() {
        Ok(boards)
    } else {
        Err(NotationError::BadBoard { text: bad, size })
    })
}

fn count_directions(text: &str) -> usize {
    let count = |word: &str| match named_move(word) {
        Some(_) => 1,
        None if word.chars().all(|sign| Signs::Letters.read(sign).is_some()) => word.len(),
        None => 0,
    };
    words(text, Signs::Letters).map(count).sum()
}

/// Cuts a line into parts that have no more than one board's cells.
fn pieces(line: &str, size: Size) -> Vec<&str> {
    let rest = line.rsplit_once(':').map_or(line, |(_caption, rest)| rest);
    let mut pieces = Vec::new();
    if is_rule(rest) || is_caption(rest) {
        return pieces;
    }
    let is_between = |c: char| c.is_whitespace() || ",;/|│[](){}'\"`".contains(c);
    let mut start = 0;
    let mut end = 0;
    let mut cells = 0;
    for part in rest.split_inclusive(is_between) {
        let word = part.trim_end_matches(is_between);
        // Up to 10 cells, each character is one.
        let more = if size.cells() <= 10 { word.len() } else { word.len().min(1) };
        if more > 0 && cells >= size.cells() {
            pieces.push(&rest[start..end]);
            start = end;
            cells = 0;
        }
        cells += more;
        end += part.len();
    }
    if cells > 0 {
        pieces.push(&rest[start..]);
    }
    pieces
}

/// Such as `Move down` or `Step 2`.
fn is_caption(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    let is_text = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_blank_name = |word: &str| word == "None" || word == "null";
    !line.contains(|c: char| c.is_ascii_digit())
        || words.any(|word| is_text(word) && !is_blank_name(word))
}
