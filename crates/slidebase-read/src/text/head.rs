//! A number or two above boards: a size if the rows fit it, and otherwise a count.

use slidebase_board::{BoardError, Position, Size};

use super::line::Line;

#[derive(Clone, Debug)]
pub struct Head {
    pub line: usize,
    pub text: String,
    pub first: usize,
    second: Option<usize>,
}

impl Head {
    pub fn of(line: usize, text: &str) -> Option<Self> {
        let bare = text.split('#').next().unwrap_or(text);
        let is_between = |c: char| c.is_whitespace() || ",;x×".contains(c);
        let number = |word: &str| {
            word.parse().ok().filter(|_| word.len() <= 6 && !word.starts_with(['+', '0']))
        };
        let mut words = bare.split(is_between).filter(|word| !word.is_empty()).map(number);
        let (first, second) = (words.next()??, words.next());
        let second = if second.is_some() { Some(second??) } else { None };
        // Beside a number or two, a wide space or one empty cell is a row's blank, and so is an x.
        let (marks, trimmed) = (bare.matches([',', ';', '\t']).count(), bare.trim());
        let has_gap = if second.is_some() {
            text.starts_with("  ") || trimmed.contains("   ") || marks > 1
        } else {
            marks == 1
        };
        let has_mark = trimmed.starts_with(['x', '×'])
            || trimmed.ends_with(['x', '×'])
            || trimmed.contains(" x ") && Some(first) != second;
        let is_board = |text| {
            let needs_shape = |cells| Err(BoardError::NeedsShape { cells }.into());
            Position::parse(text, None).is_ok() || Position::parse(text, None) == needs_shape(6)
        };
        let is_cells = has_gap || has_mark || first > 9 && is_board(trimmed);
        (words.next().is_none() && !is_cells).then(|| Self {
            line,
            text: text.into(),
            first,
            second,
        })
    }

    /// The sizes that it could mean.
    pub fn sizes(&self) -> impl Iterator<Item = Size> + use<> {
        let (rows, columns) = (self.first, self.second.unwrap_or(self.first));
        [Size::new(rows, columns), Size::new(columns, rows)].into_iter().flatten()
    }

    pub fn is_lone(&self) -> bool {
        self.second.is_none()
    }

    /// Its cells if it is a row after all: `3 2` has two, and `3x2` three. 0 if it cannot be one.
    pub fn width_as_row(&self) -> usize {
        let text = self.text.trim();
        match self.second {
            None => 0,
            Some(_) if text.contains('x') && are_distinct(text) && !text.contains(' ') => {
                text.len()
            }
            Some(_) => 2,
        }
    }

    /// Whether the next line shows this one to be a grid's first row.
    pub fn is_row_above(&self, next: &Line) -> bool {
        let (digits, len) = (self.text.trim(), |text: &str| text.chars().count());
        match self.second {
            Some(_) if self.width_as_row() > 2 => {
                let cells = next.outline.cells;
                cells == self.width_as_row() && self.sizes().all(|size| size.columns() != cells)
            }
            // `3 2` above rows of two is tried as a size first.
            Some(second) => {
                next.outline.cells <= 2 && (second != 2 || self.first == 1)
                    || self.text.ends_with("  ") && next.outline.cells == 3
            }
            None if self.first < 10 => {
                self.text.len() == 3 && next.outline.cells == 2 && next.text.len() == 3
            }
            None => {
                are_distinct(digits)
                    && (len(digits) == len(next.text.trim()) || len(&self.text) == len(next.text))
            }
        }
    }
}

fn are_distinct(text: &str) -> bool {
    text.char_indices().all(|(at, found)| !text[..at].contains(found))
}
