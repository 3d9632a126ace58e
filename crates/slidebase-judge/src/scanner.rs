//! A judge's input, with any spacing, as a contestant's `scanf` would read it.

use slidebase_puzzle::{BoardError, Position, Size};

use crate::JudgeError;

pub struct Scanner<L> {
    lines: L,
    line: String,
    /// The number of `line`, from 1.
    line_number: usize,
    /// How many bytes of `line` are read.
    read: usize,
}

/// How much of the input is one cell.
#[derive(Clone, Copy, PartialEq)]
enum CellWidth {
    Character,
    Word,
}

impl<E: From<JudgeError>, L: Iterator<Item = Result<String, E>>> Scanner<L> {
    pub fn new(lines: L) -> Self {
        Self { lines, line: String::new(), line_number: 0, read: 0 }
    }

    /// The case count, which must be alone on the first line.
    pub fn count(&mut self) -> Result<usize, E> {
        while let Some(text) = self.next_line()? {
            let word = text.trim();
            if word.is_empty() {
                continue;
            }
            // Nine digits are a board whose count was left out.
            return match word.parse() {
                Ok(count) if word.len() < 9 => Ok(count),
                _ => Err(JudgeError::NoCount { line: self.line_number, text }.into()),
            };
        }
        Err(JudgeError::Empty.into())
    }

    /// A case's rows and columns. `None` at `0 0`, or at the end.
    pub fn size(&mut self) -> Result<Option<Size>, E> {
        let Some(rows) = self.token(CellWidth::Word)?.map(String::from) else { return Ok(None) };
        let columns = self.token(CellWidth::Word)?.unwrap_or_default().to_string();
        if rows == "0" && columns == "0" {
            return Ok(None);
        }
        match format!("{rows}x{columns}").parse::<Size>() {
            Ok(size) => Ok(Some(size)),
            Err(cause) => Err(unreadable(self.line_number, format!("{rows} {columns}"), cause)),
        }
    }

    /// `None` at the end of the input.
    pub fn board(&mut self, size: Size) -> Result<Option<Position>, E> {
        let width = if size.cells() <= 10 { CellWidth::Character } else { CellWidth::Word };
        let mut text = String::new();
        let mut first_line = None;
        let mut cells = 0;
        while cells < size.cells() {
            let Some(token) = self.token(width)? else { break };
            if token == "]" {
                if cells > 0 && !text.ends_with('/') {
                    text.push('/');
                }
                continue;
            }
            // To the grammar, a `#` would start a comment.
            text += if token == "#" { "x" } else { token };
            if width == CellWidth::Word {
                text.push(' ');
            }
            first_line.get_or_insert(self.line_number);
            cells += 1;
        }
        let Some(line) = first_line else { return Ok(None) };
        match Position::parse(&text, Some(size)) {
            Ok(board) => Ok(Some(board)),
            Err(cause) => Err(unreadable(line, text, cause)),
        }
    }

    /// The next cell, or the `]` that ends a row.
    fn token(&mut self, width: CellWidth) -> Result<Option<&str>, E> {
        let is_space = |c: char| c.is_whitespace() || c.is_control() || ",[".contains(c);
        let start = loop {
            if let Some(spaces) = self.line[self.read..].find(|c| !is_space(c)) {
                break self.read + spaces;
            }
            let Some(line) = self.next_line()? else { return Ok(None) };
            // LeetCode shows its input as `board = [[...]]`.
            self.read = line.rfind('=').map_or(0, |equals| equals + 1);
            self.line = line;
        };
        let rest = &self.line[start..];
        let len = if width == CellWidth::Character || rest.starts_with(']') {
            rest.ceil_char_boundary(1)
        } else {
            rest.find(|c| is_space(c) || c == ']').unwrap_or(rest.len())
        };
        self.read = start + len;
        Ok(Some(&rest[..len]))
    }

    fn next_line(&mut self) -> Result<Option<String>, E> {
        let line = self.lines.next().transpose()?;
        self.line_number += usize::from(line.is_some());
        Ok(line)
    }
}

fn unreadable<E: From<JudgeError>>(line: usize, text: String, cause: BoardError) -> E {
    JudgeError::Unreadable { line, text, cause }.into()
}
