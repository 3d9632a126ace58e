//! A judge's input, with any spacing, as a contestant's `scanf` would read it.

use std::collections::VecDeque;

use slidebase_puzzle::{Position, Size};

use crate::failure::{Failure, Result};
use crate::input::{Blocks, lines};
use crate::output::Output;
use crate::words::echo;

pub struct Lines {
    blocks: Blocks,
    unread: VecDeque<String>,
    /// The number of the latest line.
    pub number: usize,
}

impl Lines {
    pub fn new(blocks: Blocks) -> Self {
        Self { blocks, unread: VecDeque::new(), number: 0 }
    }

    /// Before waiting for a line, it sends the answers so far.
    pub fn next(&mut self, out: &mut Output) -> Result<Option<String>> {
        while self.unread.is_empty() {
            out.flush()?;
            let Some(block) = self.blocks.next(self.number)? else { return Ok(None) };
            self.unread.extend(lines(&block).map(String::from));
        }
        self.number += 1;
        Ok(self.unread.pop_front())
    }
}

pub struct Scanner {
    lines: Lines,
    /// The current line, and how much of it is read.
    line: String,
    read: usize,
}

impl Scanner {
    pub fn new(lines: Lines) -> Self {
        Self { lines, line: String::new(), read: 0 }
    }

    /// The next word, or with `is_short` the next character. A `]` is a word of its own.
    fn word(&mut self, is_short: bool, out: &mut Output) -> Result<Option<&str>> {
        let is_space = |c: char| c.is_whitespace() || c.is_control() || ",[".contains(c);
        let start = loop {
            if let Some(skipped) = self.line[self.read..].find(|c| !is_space(c)) {
                break self.read + skipped;
            }
            let Some(line) = self.lines.next(out)? else { return Ok(None) };
            // LeetCode shows its input as `board = [[...]]`.
            (self.read, self.line) = (line.rfind('=').map_or(0, |at| at + 1), line);
        };
        let rest = &self.line[start..];
        let mut later = rest.char_indices().skip(1);
        let end =
            later.find(|&(_, c)| is_short || is_space(c) || c == ']' || rest.starts_with(']'));
        self.read = start + end.map_or(rest.len(), |(at, _)| at);
        Ok(Some(&self.line[start..self.read]))
    }

    /// The case count, which must be alone on the first line.
    pub fn count(&mut self, out: &mut Output) -> Result<usize> {
        while let Some(text) = self.lines.next(out)? {
            if !text.trim().is_empty() {
                // Nine digits are a board whose count was left out.
                let count = text.trim().parse().ok().filter(|_| text.trim().len() < 9);
                let cause = "the input must start with the case count, alone on its line";
                return count.ok_or_else(|| refusal(self.lines.number, &text, cause));
            }
        }
        Err(Failure::Input("the input is empty, and must start with the case count".into()))
    }

    /// A case's rows and columns. `None` at `0 0`, or at the end.
    pub fn size(&mut self, out: &mut Output) -> Result<Option<Size>> {
        let Some(rows) = self.word(false, out)?.map(String::from) else { return Ok(None) };
        let text = format!("{rows}x{}", self.word(false, out)?.unwrap_or_default());
        let refuse = |cause| refusal(self.lines.number, &text.replace('x', " "), cause);
        (text != "0x0").then(|| text.parse().map_err(refuse)).transpose()
    }

    pub fn board(&mut self, size: Size, out: &mut Output) -> Result<Option<Position>> {
        let (mut text, mut cells, mut first_line) = (String::new(), 0, 0);
        let is_short = size.cells() <= 10;
        while cells < size.cells() {
            let Some(word) = self.word(is_short, out)? else { break };
            if word != "]" {
                text.extend([
                    if word == "#" { "x" } else { word },
                    if is_short { "" } else { " " },
                ]);
                first_line = if cells == 0 { self.lines.number } else { first_line };
                cells += 1;
            } else if cells > 0 && !text.ends_with('/') {
                text.push('/');
            }
        }
        let refuse = |cause| refusal(first_line, &text, cause);
        (cells > 0).then(|| Position::parse(&text, Some(size)).map_err(refuse)).transpose()
    }
}

fn refusal(line: usize, text: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("line {line}: {}: {cause}", echo(text)))
}
