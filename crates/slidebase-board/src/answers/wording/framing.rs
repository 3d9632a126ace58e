//! Finding the moves among what people and language models write around them.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::words::{Signs, has_moves, is_prose, split_digits, words};

/// What a line can start with to say that the answer follows.
const HEADINGS: [&str; 5] = ["answer", "solution", "moves", "path", "actions"];
const LATEX: [(&str, &str); 7] = [
    ("\\uparrow", "↑"),
    ("\\downarrow", "↓"),
    ("\\leftarrow", "←"),
    ("\\rightarrow", "→"),
    ("\\textbf", ""),
    ("\\text", ""),
    ("\\mathrm", ""),
];

/// What follows the word `unfinished`, if the text starts with it in any case.
pub fn after_unfinished(text: &str) -> Option<&str> {
    const WORD: &str = "unfinished";
    let (start, rest) = text.split_at_checked(WORD.len())?;
    start.eq_ignore_ascii_case(WORD).then_some(rest)
}

/// Of `unfinished 148..192 lulu…`, the length and the moves, which is how `solve` prints a proved answer.
pub fn after_lower_bound(text: &str) -> Option<&str> {
    let without_emphasis = text.trim().trim_matches('*');
    let bounds = after_unfinished(without_emphasis)?;
    let (_lower_bound, rest) = split_digits(bounds.trim_start());
    let answer = rest.strip_prefix("..")?;
    let (length, moves) = split_digits(answer);
    (!length.is_empty() && !moves.trim().is_empty()).then_some(answer)
}

/// What is in the last `<answer>` tags or `\boxed{}`, or else the whole text.
pub fn marked_answer(mut text: &str) -> Cow<'_, str> {
    text = after_last(text, "</think>").unwrap_or(text);
    if let Some(rest) = after_last(text, "<answer>") {
        text = rest.split("</answer>").next().unwrap_or(rest);
    }
    if let Some(rest) = after_last(text, "\\boxed{") {
        text = before_closing_brace(rest);
    }
    let mut text = Cow::from(text);
    for (command, meaning) in LATEX {
        if text.contains(command) {
            text = text.replace(command, meaning).into();
        }
    }
    text
}

fn after_last<'t>(text: &'t str, marker: &str) -> Option<&'t str> {
    text.split(marker).skip(1).last()
}

fn before_closing_brace(text: &str) -> &str {
    let mut depth = 0;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 0 => return &text[..offset],
            b'}' => depth -= 1,
            _ => {}
        }
    }
    text
}

/// What follows the last heading such as `Final answer:`. What is above it is reasoning.
pub fn after_heading(text: &str) -> Option<&str> {
    let mut start = text.len();
    for line in text.split_inclusive('\n').rev() {
        start -= line.len();
        let Some((label, _)) = line.split_once(':') else { continue };
        let is = |word: &str, wanted: &str| word.eq_ignore_ascii_case(wanted);
        let mut words = label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let says_answer = words.clone().any(|word| is(word, "answer"));
        let is_heading =
            words.next().is_some_and(|word| HEADINGS.iter().any(|name| is(word, name)));
        let rest = &text[start + label.len() + 1..];
        // `Moves: 6` only counts them.
        let is_count = !says_answer && rest.trim().parse::<usize>().is_ok();
        if (says_answer || is_heading) && !is_count && !has_moves(label) {
            return Some(without_statistics(rest));
        }
    }
    None
}

/// What follows a name or an introduction that says nothing about moves.
pub fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once([':', '='])?;
    let is_denial = words(label, Signs::Letters).any(|word| word.eq_ignore_ascii_case("not"));
    let is_name = label.contains(char::is_alphabetic) && !has_moves(label) && !is_denial;
    is_name.then(|| without_statistics(rest))
}

/// A program prints its list of moves, and then such things as `nodes: 10`.
fn without_statistics(text: &str) -> &str {
    match text.split_once(']') {
        Some((list, after)) if after.contains(':') && !after.contains('[') && !has_moves(after) => {
            list
        }
        _ => text,
    }
}

/// The text less code fences, remarks in brackets and the numbers of a numbered list.
pub fn without_asides(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        if !crate::is_rule(line) || has_moves(line) {
            kept.push_str(without_remark(line));
            kept.push('\n');
        }
    }
    without_step_numbers(&kept).unwrap_or(kept)
}

/// Drops a line's closing remark, such as `(2 moves)`. It has a word that is no move.
fn without_remark(line: &str) -> &str {
    let closed = line.trim_end_matches([' ', '\t', '.', '"']).strip_suffix([')', ']']);
    let Some((before, remark)) = closed.and_then(|closed| closed.rsplit_once(['(', '['])) else {
        return line;
    };
    let is_remark = words(remark, Signs::Letters).any(is_prose) && !has_moves(remark);
    // Only `(0 moves)` can be the whole answer.
    let may_stand_here = !before.trim().is_empty() || remark.contains('0');
    if is_remark && may_stand_here { before } else { line }
}

/// Puts a colon for each `1.`, `2)` or `Step 3`. `None` unless they count up from 0 or 1.
fn without_step_numbers(text: &str) -> Option<String> {
    let is_one_line = text.trim().lines().count() == 1;
    let mut kept = String::new();
    let mut next = None;
    for line in text.split_inclusive('\n') {
        let mut rest = line;
        while let Some((number, span)) = find_step_number(rest, is_one_line) {
            if next.map_or(number > 1, |next| number != next) {
                return None;
            }
            next = Some(number + 1);
            kept.extend([&rest[..span.start], ":"]);
            rest = &rest[span.end..];
            if !is_one_line {
                break;
            }
        }
        kept.push_str(rest);
    }
    Some(kept)
}

/// The first step's number in a line, and where it stands. Unless the list is all on one line, only
/// a line's first number can be one.
fn find_step_number(line: &str, is_one_line: bool) -> Option<(usize, Range<usize>)> {
    let mut end = 0;
    loop {
        let start = end + line[end..].find(|c: char| c.is_ascii_digit())?;
        let (digits, after) = split_digits(&line[start..]);
        let before = line[end..start].trim_end().to_ascii_lowercase();
        end = start + digits.len();
        let names_tile = ["tile", "slide", "move"].iter().any(|word| before.ends_with(word));
        let has_mark = match after.as_bytes() {
            [b':', ..] => !before.ends_with("tile"),
            [b'.', b'0'..=b'9', ..] => false,
            [b'.' | b')', rest @ ..] => !names_tile && !rest.trim_ascii().is_empty(),
            _ => false,
        };
        let stands_alone = !before.ends_with(char::is_alphabetic) || line[..start].ends_with(' ');
        if digits.len() < 8 && stands_alone && (has_mark || before.ends_with("step")) {
            return Some((digits.parse().ok()?, start..end + usize::from(has_mark)));
        }
        if !is_one_line {
            return None;
        }
    }
}
