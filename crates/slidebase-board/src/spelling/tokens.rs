//! Splits a board's text into words and the punctuation between them.

use core::mem::take;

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
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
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

/// Whether a line only rules or frames a grid, as `+---+---+` and `|:--|:--|` do.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| "-=_*~+".contains(plain(c)) || ('─'..='╿').contains(&plain(c));
    line.chars().all(|c| is_stroke(c) || c.is_whitespace() || "|:.".contains(plain(c)))
        && line.chars().filter(|&c| is_stroke(c)).count() >= 3
        || line.strip_prefix("```").is_some_and(|name| name.trim().chars().all(char::is_alphabetic))
}

/// Splits off the `name =` or `label:` that a line starts with.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    line.trim_start_matches([' ', '\t', '"', '\'', '$', '*']).strip_prefix(char::is_alphabetic)?;
    let (at, mark) =
        line.char_indices().find(|&(_, c)| matches!(plain(c), '=' | ':' | ',' | '#'))?;
    let rest = line[at..].trim_start_matches(|c| matches!(plain(c), '=' | ':'));
    matches!(plain(mark), '=' | ':').then_some((&line[..at], rest))
}

/// What is left of `text` after the parts of its first line that carry no cells.
fn skip_decoration(text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return text;
    }
    let end = text.find(['\n', '\r']).unwrap_or(text.len());
    let line = split_label(&text[..end]).map_or(&text[..end], |(_, rest)| rest);
    // As in `new int[][] {`. A lone mark before a bracket is rather the blank.
    let names = line.find(|c: char| !c.is_alphabetic() && c != ' ').filter(|&at| at > 2);
    let line = names
        .map(|at| &line[at..])
        .filter(|rest| rest.starts_with(['(', '[', '{']))
        .unwrap_or(line);
    &text[if is_rule(line) { end } else { end - line.len() }..]
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    rest: &'a str,
    has_comments: bool,
    dashes_separate: bool,
    after_word: bool,
}

impl<'a> Tokens<'a> {
    /// The tokens of `text`, less its comments. A single dash is the blank; several are separators.
    pub fn of(text: &'a str) -> Self {
        let rest = skip_decoration(text);
        let words =
            Self { text, rest, has_comments: true, dashes_separate: false, after_word: false };
        let dashes = |word: &str| word.chars().filter(|&c| plain(c) == '-').count();
        let may_have_dashes = !text.is_ascii() || text.contains('-');
        let dashes_separate =
            may_have_dashes && words.clone().words().map(dashes).sum::<usize>() > 1;
        Self { dashes_separate, ..words }
    }

    pub fn without_comments(self) -> Self {
        Self { has_comments: false, ..self }
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None })
    }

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

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let mut ahead = self.rest.chars();
            let first = plain(ahead.next()?);
            let second = || ahead.clone().next().map_or(' ', plain);
            let (dashes_separate, after_word) = (self.dashes_separate, take(&mut self.after_word));
            let hash_is_cell = !self.has_comments;
            if first == '#' && self.has_comments {
                self.take_run(|c| c != '\n' && c != '\r');
            } else if first == '-' && dashes_separate && (after_word || !second().is_ascii_digit())
            {
                // A dash that starts a number is no separator but a minus sign.
                let dashes = self.take_run(|c| c == '-');
                self.after_word = true;
                return Some(if second() == '-' { Token::Word(dashes) } else { Token::Comma });
            } else if is_in_word(first) || first == '#' {
                let word = self.take_run(|c| {
                    is_in_word(c) && !(c == '-' && dashes_separate) || c == '#' && hash_is_cell
                });
                self.after_word = true;
                // Code wraps a board as `p(...)`, `vec![...]` or `array([...], dtype=int8)`.
                let is_call = first.is_alphabetic() && self.rest.starts_with(['(', '[', '{']);
                let is_blank = matches!(word, "x" | "X" | "None" | "null" | "nan");
                if (!is_call || is_blank) && !word.starts_with("dtype=") {
                    return Some(Token::Word(word));
                }
            } else {
                self.rest = ahead.as_str();
                match first {
                    ',' | '\t' => return Some(Token::Comma),
                    ';' | '|' => return Some(Token::Semicolon),
                    '\n' | '\r' => self.rest = skip_decoration(self.rest),
                    // A full stop ends a Prolog term.
                    ')' | ']' if second() == '.' => {
                        let stopped = self.rest.strip_prefix('.');
                        let ends =
                            |rest: &&str| rest.chars().next().is_none_or(char::is_whitespace);
                        self.rest = stopped.filter(ends).unwrap_or(self.rest);
                    }
                    _ => {}
                }
                if is_break(first) {
                    return Some(Token::Break);
                }
            }
        }
    }
}
