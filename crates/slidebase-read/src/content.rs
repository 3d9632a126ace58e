//! What a field's text could be, whatever it is called.

use slidebase_board::BoardError::{NeedsShape, OtherSize};
use slidebase_board::{Answer, Goal, Outline, Size};

use crate::line::{has_direction_sign, is_measure, is_spreadsheet_error};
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
        let parsed = could_be_board(text).then(|| settings.parse(text));
        let text = text.trim();
        let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
        if let Some(Ok(board)) = &parsed {
            // Four cells are often a year or some tiles to slide.
            let is_list = text.contains('0')
                && text.split([' ', ',', ';', '-']).count() >= 4
                && !text.contains("  ");
            let is_shaped = is_list || text.contains(['/', '[']);
            if board.size().cells() > 4 || is_shaped || is_expected || settings.size.is_some() {
                return Self::Board;
            }
        }
        if is_expected && is_goal_with_no_one_board(text, settings) {
            return Self::GoalName;
        }
        if is_measure(text) && !is_expected {
            return Self::Scalar;
        } else if is_number {
            return if is_nearly_3x3(text) { Self::BadBoard } else { Self::Scalar };
        }
        if let Some(content) = Self::of_known_word(text) {
            return content;
        }
        let lacks_only_size =
            matches!(parsed, Some(Ok(_) | Err(OtherSize { .. } | NeedsShape { .. })));
        let is_nearly_board = lacks_only_size
            || parsed.is_some() && has_many_tiles(text)
            || text.split([' ', '"', '\'']).any(is_nearly_3x3)
            || is_spreadsheet_error(text);
        if is_nearly_board && is_expected {
            return Self::BadBoard;
        }
        Self::of_moves(text, settings).unwrap_or(if is_nearly_board {
            Self::BadBoard
        } else {
            Self::Words
        })
    }

    fn of_known_word(text: &str) -> Option<Self> {
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        if is_any(&["", "null", "nan", "none"]) {
            Some(Self::Empty)
        } else if is_any(&["true", "false", "yes", "no"]) {
            Some(Self::Scalar)
        } else {
            Goal::named(text).filter(Goal::is_usual).map(|_| Self::GoalName)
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

/// `rows` is a common word, so it counts only where a board is expected.
fn is_goal_with_no_one_board(text: &str, settings: &ReadSettings) -> bool {
    let goal = Goal::parse(text, settings.size, settings.blank.as_deref());
    matches!(goal, Ok(Goal::Rows | Goal::Fringe | Goal::Part(_)))
}

/// Saves a closer look at most text: a board has three tiles, and is no name such as `user123`.
fn could_be_board(text: &str) -> bool {
    let has_letter = |letter: u8| text.bytes().any(|byte| byte.to_ascii_lowercase() == letter);
    let is_name = text.bytes().take(2).all(|byte| byte.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && text.len() != 16;
    text.matches(char::is_numeric).count() >= 3 && !is_name || b"cba".map(has_letter) == [true; 3]
}

/// Whether a word is a 3x3 that has a mistake, or has lost its leading 0, or is rounded.
fn is_nearly_3x3(word: &str) -> bool {
    let cells = word.strip_suffix(".0").unwrap_or(word);
    let different = ('0'..='9').filter(|&digit| cells.contains(digit)).count();
    match cells.len() {
        _ if word.ends_with("E+08") => true,
        8 | 9 => different >= 7,
        10 => different == 9 && !cells.contains('9'),
        _ => false,
    }
}

fn has_many_tiles(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let is_date = text.len() < 30 && text.split(['-', '/', '.', ' ']).any(is_year);
    let Outline { cells, unreadable, tiles, .. } = Outline::of(text);
    let is_small_board = cells >= 4 && unreadable <= 1 && tiles >> cells.min(62) <= 1;
    !is_date && (tiles.count_ones() >= 7 || is_small_board)
}
