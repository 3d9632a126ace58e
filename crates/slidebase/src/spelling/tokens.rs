//! Splits a board's text into words and the punctuation between them.

use core::mem::take;

use crate::BoardError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A cell, or cells run together.
    Word(&'a str),
    /// Ends a cell, which may be empty.
    Comma,
    /// Ends a cell or a row, depending on what else the text uses.
    Semicolon,
    /// Ends a row.
    Break,
}

/// The ASCII character that a full-width or typographic one stands for.
#[inline]
fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        '、' => ',',
        '【' | '】' => ']',
        '×' | '□' | '·' => 'x',
        '‘' | '’' | '“' | '”' | '\u{200B}' | '\u{FEFF}' => ' ',
        _ => c,
    }
}

#[inline]
fn is_in_word(c: char) -> bool {
    c.is_ascii_digit()
        || !(c.is_whitespace()
            || is_break(c)
            || matches!(c, ',' | ';' | '|' | '\'' | '"' | '`' | '#'))
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '/' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// The tokens of `text`, less its comments. A single dash is the blank; several are separators.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let words = Tokens { rest: text, dashes_separate: false, after_word: false };
    let dashes = |token| match token {
        Token::Word(word) => word.chars().filter(|&c| plain(c) == '-').count(),
        _ => 0,
    };
    let may_have_dashes = !text.is_ascii() || text.contains('-');
    Tokens {
        dashes_separate: may_have_dashes && words.clone().map(dashes).sum::<usize>() > 1,
        ..words
    }
}

#[derive(Clone)]
struct Tokens<'a> {
    rest: &'a str,
    dashes_separate: bool,
    after_word: bool,
}

impl<'a> Tokens<'a> {
    /// Takes one character, and then as many as `wanted` allows.
    fn take_run(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.char_indices().skip(1).find(|&(_, c)| !wanted(plain(c)));
        let (run, rest) = self.rest.split_at(end.map_or(self.rest.len(), |(at, _)| at));
        self.rest = rest;
        run
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let mut ahead = self.rest.chars();
            let first = plain(ahead.next()?);
            let second = || ahead.clone().next().map_or(' ', plain);
            let (dashes_separate, after_word) = (self.dashes_separate, take(&mut self.after_word));
            if first == '#' {
                self.take_run(|c| c != '\n' && c != '\r');
            } else if first == '-' && dashes_separate && (after_word || !second().is_ascii_digit())
            {
                // A dash that starts a number is no separator but a minus sign, to be refused.
                let dashes = self.take_run(|c| c == '-');
                self.after_word = true;
                return Some(if second() == '-' { Token::Word(dashes) } else { Token::Comma });
            } else if is_in_word(first) {
                let word = self.take_run(|c| is_in_word(c) && !(c == '-' && dashes_separate));
                self.after_word = true;
                // Python wraps a board as `array([...], dtype=int8)`.
                let is_call = word.len() > 4 && first.is_alphabetic() && self.rest.starts_with('(');
                if !is_call && !word.starts_with("dtype=") {
                    return Some(Token::Word(word));
                }
            } else {
                self.rest = ahead.as_str();
                match first {
                    ',' | '\t' => return Some(Token::Comma),
                    ';' | '|' => return Some(Token::Semicolon),
                    _ if is_break(first) => return Some(Token::Break),
                    _ => {}
                }
            }
        }
    }
}

/// The tile that one character stands for, with 0 for the blank.
pub fn short_cell(found: char) -> Result<u8, BoardError> {
    match plain(found) {
        digit @ '0'..='9' => Ok(digit as u8 - b'0'),
        'x' | 'X' | '_' | '.' | '*' | '-' | '?' => Ok(0),
        _ => Err(BoardError::Unexpected { found }),
    }
}

/// The tile that a whole word stands for, with 0 for the blank.
pub fn cell(word: &str) -> Result<u8, BoardError> {
    if let &[digit @ b'0'..=b'9'] = word.as_bytes() {
        return Ok(digit - b'0');
    }
    let is_mark = |c| short_cell(c) == Ok(0);
    let is_name = |name: &&str| name.eq_ignore_ascii_case(word);
    if word.chars().all(is_mark) || ["none", "null", "nan"].iter().any(is_name) {
        return Ok(0);
    }
    // NumPy prints a float as `2.`, and a spreadsheet as `2.0`.
    let whole = word.trim_end_matches('0').strip_suffix('.').unwrap_or(word);
    whole.chars().try_fold(0_u8, |number, found| {
        let digit = plain(found).to_digit(10).ok_or(BoardError::Unexpected { found })?;
        u8::try_from(u32::from(number) * 10 + digit).map_err(|_| BoardError::LongNumber)
    })
}
