//! A judge's input: a cell a character, with any spacing, as a contestant's `scanf` would read it.

use std::collections::VecDeque;

use slidebase::{Board, Shape};

use super::Lines;
use super::refusal::Refusal;
use crate::failure::{Failure, Result};
use crate::output::Output;

pub struct Cases {
    lines: Lines,
    shape: Shape,
    /// What is left of the current line, and that line's number.
    unread: VecDeque<char>,
    line: usize,
}

impl Cases {
    pub fn new(lines: Lines, shape: Shape) -> Self {
        Self { lines, shape, unread: VecDeque::new(), line: 0 }
    }

    /// The next character, with a space for each line break.
    fn next_char(&mut self, out: &mut Output) -> Result<Option<char>> {
        if self.unread.is_empty()
            && let Some((number, text)) = self.lines.next(out)?
        {
            self.line = number;
            // LeetCode shows its input as `board = [[...]]`.
            self.unread.extend(text.rsplit('=').next().unwrap_or(text).chars().chain([' ']));
        }
        Ok(self.unread.pop_front())
    }

    /// The case count, which must be alone on the first line.
    pub fn count(&mut self, out: &mut Output) -> Result<usize> {
        while let Some((number, text)) = self.lines.next(out)? {
            if !text.trim().is_empty() {
                // Nine digits are a board whose count was left out.
                let count = text.trim().parse().ok().filter(|_| text.trim().len() < 9);
                let cause = "the input must start with the case count, alone on its line";
                return Ok(count.ok_or_else(|| Refusal::new(number, text, cause))?);
            }
        }
        Err(Failure::Input("the input is empty, and must start with the case count".into()))
    }

    pub fn next(&mut self, out: &mut Output) -> Result<Option<Board>> {
        let (mut text, mut cells, mut first_line) = (String::new(), 0, 0);
        while cells < self.shape.cells() {
            let Some(c) = self.next_char(out)? else { break };
            if c == ']' && cells > 0 && !text.ends_with('/') {
                text.push('/');
            } else if !(c.is_whitespace() || c.is_control() || ",[]".contains(c)) {
                first_line = if cells == 0 { self.line } else { first_line };
                text.push(c);
                cells += 1;
            }
        }
        let refuse = |cause| Refusal::new(first_line, &text, cause).into();
        (cells > 0).then(|| Board::parse(&text, Some(self.shape)).map_err(refuse)).transpose()
    }
}
