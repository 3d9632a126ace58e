//! A blank that is written as a gap in an aligned grid.

use core::ops::Range;

use super::tokens::Tokens;

/// The line of `text` that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> &str {
    let start = text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    text[start..].split(['\n', '\r']).next().unwrap_or_default()
}

/// Where a part of `text` starts.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The columns, in characters, that each word of a line covers.
fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut bytes_passed = 0;
    let mut columns_passed = 0;
    Tokens::of(line).words().map(move |word| {
        let start = columns_passed + line[bytes_passed..offset(line, word)].chars().count();
        bytes_passed = offset(line, word) + word.len();
        columns_passed = start + word.chars().count();
        start..columns_passed
    })
}

/// Which cell of the row `full` has nothing but spaces under it in `short`, if all others line up.
pub fn column(short: &str, full: &str) -> Option<usize> {
    let mut words = spans(short).peekable();
    let mut gap = None;
    let mut spaces_start = 0;
    for (column, above) in spans(full).enumerate() {
        if let Some(word) = words.next_if(|word| overlap(word, &above)) {
            spaces_start = word.end + 1;
            continue;
        }
        // A row that simply ends may have lost its blank anywhere, so the spaces must be there.
        let spaces_end = match words.peek() {
            Some(word) => word.start.saturating_sub(1),
            None => short.chars().count(),
        };
        if gap.is_some() || !overlap(&(spaces_start..spaces_end), &above) {
            return None;
        }
        gap = Some(column);
    }
    if words.next().is_none() { gap } else { None }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start.max(other.start) < one.end.min(other.end)
}

/// Whether the rows are cells run together, with one space among them: `123`, `4 6` and `758`.
pub fn is_tight(text: &str) -> bool {
    let width = text.lines().next().map_or(0, str::len);
    if text.matches(' ').count() != 1 || !(3..=4).contains(&width) {
        return false;
    }
    let is_cell = |byte: u8| byte == b' ' || byte.is_ascii_hexdigit();
    let is_row = |line: &str| line.len() == width && line.bytes().all(is_cell);
    text.lines().count() > 1 && text.lines().all(is_row)
}
