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
    Tokens::of(line).words().scan((0, 0), |(byte, column), word| {
        let start = *column + line[*byte..offset(line, word)].chars().count();
        (*byte, *column) = (offset(line, word) + word.len(), start + word.chars().count());
        Some(start..*column)
    })
}

/// Which cell of the row `full` has nothing but spaces under it in `short`, if all others line up.
pub fn column(short: &str, full: &str) -> Option<usize> {
    let (mut words, mut gap, mut free_from) = (spans(short).peekable(), None, 0);
    for (column, above) in spans(full).enumerate() {
        if let Some(word) = words.next_if(|word| word.start < above.end && above.start < word.end) {
            free_from = word.end + 1;
            continue;
        }
        // A row that simply ends may have lost its blank anywhere, so the spaces must be there.
        let free_to =
            words.peek().map_or(short.chars().count(), |word| word.start.saturating_sub(1));
        if gap.replace(column).is_some() || free_from.max(above.start) >= free_to.min(above.end) {
            return None;
        }
    }
    gap.filter(|_| words.next().is_none())
}

/// Whether the rows are cells run together, with one space among them: `123`, `4 6` and `758`.
pub fn is_tight(text: &str) -> bool {
    let (mut lines, width) = (text.lines(), text.lines().next().map_or(0, str::len));
    text.matches(' ').count() == 1
        && (3..=4).contains(&width)
        && lines.clone().count() > 1
        && lines.all(|line| {
            line.len() == width && line.bytes().all(|c| c == b' ' || c.is_ascii_hexdigit())
        })
}
