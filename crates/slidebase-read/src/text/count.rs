//! A number or two above boards: a size if the board below fits it, and otherwise a count.

use slidebase_board::Size;

use super::split::without_comment;
use crate::Note;

#[derive(Clone, Debug)]
pub struct SizeOrCount {
    pub line: usize,
    pub text: String,
    pub first: usize,
    second: usize,
}

impl SizeOrCount {
    /// Reads `3`, `3 3` or `3x3`.
    pub fn of(line: usize, text: &str) -> Option<Self> {
        let bare = without_comment(text).trim();
        let is_between = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | 'x' | '×');
        let mut words = bare.split(is_between).filter(|word| !word.is_empty());
        let first = number(words.next()?)?;
        let second = words.next().map_or(Some(first), number)?;
        let has_blank = bare.starts_with('x') || bare.ends_with('x');
        (words.next().is_none() && !has_blank).then(|| Self {
            line,
            text: text.into(),
            first,
            second,
        })
    }

    /// The sizes that it could mean, the likelier first.
    pub fn sizes(&self) -> impl Iterator<Item = Size> + Clone + use<> {
        [Size::new(self.first, self.second), Size::new(self.second, self.first)]
            .into_iter()
            .flatten()
    }

    pub fn is_size(&self, size: Size) -> bool {
        self.sizes().any(|own| own == size)
    }
}

fn number(word: &str) -> Option<usize> {
    let is_flat_2x3 =
        word.len() == 6 && (b'1'..=b'5').all(|digit| word.as_bytes().contains(&digit));
    if word.len() > 6 || word.starts_with(['+', '0']) || is_flat_2x3 {
        None
    } else {
        word.parse().ok()
    }
}

/// How far a file has got. With goals, a count may be of either.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub cases: usize,
    pub boards: usize,
}

/// A line that says how many cases follow it.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub line: usize,
    pub said: usize,
    pub before: Totals,
}

impl Count {
    pub fn miscount(self, now: Totals) -> Option<Note> {
        let Self { line, said, before } = self;
        let found = now.cases - before.cases;
        let is_met = said == found || said == now.boards - before.boards;
        (!is_met).then_some(Note::Miscount { line, said, found })
    }
}
