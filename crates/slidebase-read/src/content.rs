//! What a field's text could be, whatever it is called.

use slidebase_board::BoardError::NeedsShape;
use slidebase_board::PositionError::{Other, OtherSize};
use slidebase_board::{Goal, Outline, Size, is_rule};
use slidebase_explore::Answer;

use crate::{Moves, ReadSettings};

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    #[default]
    Empty,
    /// A number, or a yes or no.
    Scalar,
    Words,
    /// So little could also be a grade or an initial.
    OneMove,
    /// It was surely meant as a board, or has one among its words.
    BadBoard,
    Moves,
    GoalName,
    Board,
}

impl Content {
    /// Where a board `is_expected`, a doubtful text is taken for one and not for a number or moves.
    #[inline]
    pub fn of(text: &str, is_expected: bool, settings: &ReadSettings) -> Self {
        // Most fields that are looked at in every row are such numbers.
        let could_be_board = is_expected || settings.size.is_some_and(|size| size.cells() < 8);
        let is_short_number =
            (1..8).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_short_number && !could_be_board {
            Self::Scalar
        } else {
            Self::of_any(text, is_expected, settings)
        }
    }

    fn of_any(text: &str, is_expected: bool, settings: &ReadSettings) -> Self {
        let symbols = Symbols::of(text);
        // A word with digits at its end, such as an ID, is no board.
        let is_name = text.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && text.bytes().take(2).all(|byte| byte.is_ascii_alphabetic())
            && text.len() != 16
            && symbols.digits() > 1;
        let parsed = (symbols.could_be_board() && !is_name).then(|| settings.parse(text));
        let text = text.trim();
        let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
        if let Some(Ok(board)) = &parsed {
            // Four cells are often a year or some tiles to slide.
            let is_shaped = text.contains(['/', '[']) || !is_number && text.contains('0');
            if board.size().cells() > 4 || is_shaped || is_expected || settings.size.is_some() {
                return Self::Board;
            }
        }
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let is_nearly_board = || {
            let lacks_only_size =
                matches!(parsed, Some(Ok(_) | Err(OtherSize { .. } | Other(NeedsShape { .. }))));
            let may_have_tiles = symbols.digits() >= if symbols.has_separator() { 3 } else { 7 };
            lacks_only_size || may_have_tiles && has_many_tiles(text) || is_spreadsheet_error(text)
        };
        if is_number {
            if is_nearly_3x3(text) { Self::BadBoard } else { Self::Scalar }
        } else if is_any(&["", "null", "nan", "none"]) {
            Self::Empty
        } else if is_any(&["true", "false", "yes", "no"]) {
            Self::Scalar
        } else if named_goal(text).is_some() {
            Self::GoalName
        } else if is_expected && is_nearly_board() {
            Self::BadBoard
        } else if let Some(moves) = Self::of_moves(text, settings) {
            moves
        } else if !is_expected && is_nearly_board() {
            Self::BadBoard
        } else {
            Self::Words
        }
    }

    /// `None` if the text is no moves, or the settings have no use for any.
    pub fn of_moves(text: &str, settings: &ReadSettings) -> Option<Self> {
        let may_be_tiles = settings.moves == Moves::MaybeNumbers && !text.contains('/');
        let is_wanted = settings.has_moves() || settings.note_moves;
        if !is_wanted || !may_be_tiles && !has_direction_sign(text) {
            return None;
        }
        match Answer::count_moves(text, settings.size.unwrap_or(Size::FIFTEEN_PUZZLE))? {
            0 => None,
            1 => Some(Self::OneMove),
            _ => Some(Self::Moves),
        }
    }

    pub fn is_boardlike(self) -> bool {
        matches!(self, Self::Board | Self::BadBoard)
    }

    pub fn is_moves(self) -> bool {
        matches!(self, Self::Moves | Self::OneMove)
    }
}

/// Which digits a text has, which of the letters `a` to `c`, and whether any separator, a bit each.
#[derive(Clone, Copy)]
struct Symbols(u32);

impl Symbols {
    fn of(text: &str) -> Self {
        let bit = |byte: u8| match byte {
            b'0'..=b'9' => 1 << (byte - b'0'),
            b'a'..=b'c' | b'A'..=b'C' => 1 << (9 + byte % 32),
            b' ' | b',' | b'/' | b'\n' | b'\t' => 1 << 13,
            // Full-width digits end in such bytes.
            0x90..=0x99 => 1 << (byte - 0x90),
            _ => 0,
        };
        Self(text.bytes().map(bit).fold(0, |bits, bit| bits | bit))
    }

    /// Whether it has the first three tiles, which saves parsing most other text.
    fn could_be_board(self) -> bool {
        let has = |tiles: u32| self.0 & tiles == tiles;
        has(0b0111) || has(0b1110) || has(0b111 << 10)
    }

    fn has_separator(self) -> bool {
        self.0 >> 13 == 1
    }

    fn digits(self) -> u32 {
        (self.0 & 0b11_1111_1111).count_ones()
    }
}

/// Whether a word is a 3x3 that has a mistake, or has lost its leading 0, or is rounded.
fn is_nearly_3x3(word: &str) -> bool {
    let cells = word.strip_suffix(".0").unwrap_or(word);
    (8..=9).contains(&cells.len()) && Symbols::of(cells).digits() >= 7 || word.ends_with("E+08")
}

fn has_many_tiles(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let is_date = text.len() < 30 && text.split(['-', '/', '.', ' ']).any(is_year);
    let Outline { cells, unreadable, tiles, .. } = Outline::of(text);
    let is_small_board = cells >= 4 && unreadable <= 1 && tiles >> cells.min(62) <= 1;
    !is_date && (tiles.count_ones() >= 7 || is_small_board) || text.split(' ').any(is_nearly_3x3)
}

pub fn named_goal(text: &str) -> Option<Goal> {
    let (_, goal) = Goal::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))?;
    Some(*goal)
}

/// Whether a text has a letter or an arrow, as a row of tiles does not.
pub fn has_direction_sign(text: &str) -> bool {
    // Box-drawing characters lie between the plain arrows and the ornate ones.
    let is_arrow = |c: char| "^<>".contains(c) || ('←'..='⇿').contains(&c) || c > '╿';
    text.contains(|c: char| c.is_alphabetic() || is_arrow(c))
}

/// Such an error stands where a board should, though it starts like a comment.
pub fn is_spreadsheet_error(text: &str) -> bool {
    let errors = ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    text.starts_with('#') && errors.iter().any(|error| text.starts_with(error))
}

/// A heading is mostly words, where a mistyped board is mostly digits.
pub fn is_wordy(text: &str) -> bool {
    let letters = text.matches(char::is_alphabetic).count();
    letters > 0 && letters >= text.matches(char::is_numeric).count()
}

/// Nothing but spaces, or a comment.
pub fn is_empty_or_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with('#') && !is_spreadsheet_error(text)
}

/// Whether a line is more than a comment, a rule or an empty row.
pub fn is_data(text: &str) -> bool {
    !is_empty_or_comment(text)
        && !is_rule(text)
        && (text.contains(char::is_numeric) || has_direction_sign(text))
}
