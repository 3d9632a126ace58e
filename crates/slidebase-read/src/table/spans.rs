//! Boards that take a column for each cell, or several words of a line.

use std::ops::Range;

use slidebase_board::{BoardError, Outline, Position};

use super::Evidence;
use super::heading::SampleRow;
use crate::ReadSettings;

/// The most cells before a board, such as an instance's number, and after it, such as its distance.
const MOST_BEFORE: usize = 3;
const MOST_AFTER: usize = 6;
/// Any number of moves may follow a board that ends within this many cells.
const MOST_BEFORE_MOVES: usize = 28;

/// The runs of columns that are named alike but for digits, as `t0` to `t8` are, and hold a board.
pub fn named_runs(
    names: &[String],
    cells: &[String],
    settings: &ReadSettings,
) -> Vec<Range<usize>> {
    let are_alike = |one: &String, next: &String| {
        !one.is_empty() && !next.is_empty() && stem(one) == stem(next)
    };
    let mut runs = Vec::new();
    let mut start = 0;
    for alike in names.chunk_by(are_alike) {
        let run = start..start + alike.len();
        start = run.end;
        let board =
            cells.get(run.clone()).and_then(|cells| likely_board(&cells.join(","), settings));
        if board.is_some_and(|board| board.size().cells() == run.len()) {
            runs.push(run);
        }
    }
    runs
}

pub fn stem(name: &str) -> String {
    name.replace(char::is_numeric, "")
}

/// Four neighbouring numbers are too often a 2x2 by chance.
fn likely_board(text: &str, settings: &ReadSettings) -> Option<Position> {
    settings.parse(text).ok().filter(|board| board.size().cells() > 4 || settings.size.is_some())
}

/// The one span that holds a board in the last row and in an earlier one. A row has two if the number
/// before its board is also the last tile. `words` is the last row's line, if spaces set it apart.
pub fn agreed_span(
    above: &[SampleRow],
    last: &SampleRow,
    words: Option<&str>,
    settings: &ReadSettings,
    evidence: Evidence,
) -> Option<Range<usize>> {
    let joint = if words.is_some() { " " } else { "," };
    let last = &last.cells[..];
    let mut spans = possible_spans(last, joint, settings);
    if spans.is_empty() || spans.contains(&(0..last.len())) {
        // The whole row is the board. It has columns only if each is one cell.
        let board = likely_board(&last.join(joint), settings)?;
        return (board.size().cells() == last.len()).then_some(0..last.len());
    }
    let earlier: Vec<_> =
        above.iter().filter(|row| !row.is_comment && !row.could_be_heading(settings)).collect();
    let mut has_agreed = earlier.is_empty() && evidence == Evidence::Any;
    for row in earlier {
        let others = possible_spans(&row.cells, joint, settings);
        if spans.iter().any(|span| others.contains(span)) {
            spans.retain(|span| others.contains(span));
            has_agreed = true;
        }
    }
    if let Some(line) = words.filter(|_| spans.len() > 1 && evidence == Evidence::Any) {
        spans.retain(|span| is_set_apart(line, span));
    }
    if has_agreed && spans.len() == 1 { spans.pop() } else { None }
}

/// Whether the gap before or after some words of a line is wider than any between them.
fn is_set_apart(line: &str, span: &Range<usize>) -> bool {
    let gaps = line.trim().split(|c: char| !c.is_whitespace()).filter(|gap| !gap.is_empty());
    // The gap before each word, and one after the last.
    let gaps: Vec<_> = [0].into_iter().chain(gaps.map(str::len)).chain([0]).collect();
    gaps[span.start + 1..span.end].iter().all(|&inner| inner < gaps[span.start].max(gaps[span.end]))
}

struct PossibleSpan {
    cells: Range<usize>,
    board: Position,
    /// A larger board is likelier, and so is one with a usual blank.
    merit: (usize, bool),
}

fn possible_spans(cells: &[String], joint: &str, settings: &ReadSettings) -> Vec<Range<usize>> {
    let count = cells.len();
    let lacks_only_shape = Err(BoardError::NeedsShape { cells: count });
    if settings.parse(&cells.join(joint)) == lacks_only_shape {
        return Vec::new();
    }
    let may_end = |end: &usize| {
        count - end <= MOST_AFTER || settings.has_moves() && *end <= MOST_BEFORE_MOVES
    };
    let mut found: Vec<PossibleSpan> = Vec::new();
    // Of the spans with the same board, the shortest comes first.
    for start in (0..count.min(MOST_BEFORE + 1)).rev() {
        for end in (start + 2..=count).filter(may_end) {
            let text = cells[start..end].join(joint);
            let Some(board) = likely_board(&text, settings) else { continue };
            if found.iter().all(|span| span.board != board) {
                let merit = (board.size().cells(), Outline::of(&text).tiles & 1 == 1);
                found.push(PossibleSpan { cells: start..end, board, merit });
            }
        }
    }
    let best = found.iter().map(|span| span.merit).max();
    found.into_iter().filter(|span| Some(span.merit) == best).map(|span| span.cells).collect()
}
