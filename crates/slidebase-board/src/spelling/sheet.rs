//! Lays tokens out as rows of cells, the way a spreadsheet would hold them.

use super::cell::{cell, short_cell};
use super::gap;
use super::tokens::{Token, Tokens};
use crate::{BoardError, ShapeError};

/// The rows of a text. Only one may differ from the rest, so two stand for them all.
#[derive(Default)]
pub struct Sheet {
    rows: usize,
    first: Row,
    /// The first row of another length, with its number from 1.
    differing: Option<(usize, Row)>,
    widest: usize,
    /// The fewest commas before any row.
    margin: usize,
    /// Whether every row is as long as the widest, once the blank is filled in.
    is_even: bool,
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// Where its first word is in the text, and its first cell among the cells.
    offset: usize,
    start: usize,
    len: usize,
    commas_before: usize,
    commas_after: usize,
}

/// The choices that depend on the whole text.
struct Style {
    run_together: bool,
    semicolons_end_rows: bool,
    blank_is_written: bool,
}

impl Style {
    fn of(tokens: Tokens) -> Self {
        let (mut small_tiles, mut lone_cell, mut blank_is_written) = (0, false, false);
        let (mut semicolons_end_rows, mut after_word) = (false, false);
        for token in tokens.filter(|&token| token != Token::Comma) {
            if let Token::Word(word) = token {
                small_tiles += usize::from(matches!(cell(word), Ok(1..=9)));
                lone_cell |= word.chars().nth(1).is_none();
                blank_is_written |= cell(word) == Ok(0);
                semicolons_end_rows |= after_word;
            }
            after_word = matches!(token, Token::Word(_));
        }
        // Cells that are run together make at most one small number, like the 01 of `01/23`.
        let run_together = !lone_cell && small_tiles < 2;
        Self { run_together, semicolons_end_rows, blank_is_written }
    }
}

impl Sheet {
    /// Writes the cells into `room` and their number into `len`. `flat` is the number that a board
    /// without rows should have, if known.
    pub fn read(
        tokens: Tokens,
        flat: Option<usize>,
        room: &mut [u32],
        len: &mut usize,
    ) -> Result<Self, BoardError> {
        let (text, mut sheet) = (tokens.text, Self { margin: usize::MAX, ..Self::default() });
        *len = 0;
        // It counts on past the room, for the error message.
        let mut push = |row: &mut Row, tile: u32| {
            room[(*len).min(room.len() - 1)] = tile;
            row.start = *len - row.len;
            (*len, row.len) = (*len + 1, row.len + 1);
        };
        if gap::is_tight(text) {
            for line in text.lines() {
                let mut row = Row::default();
                line.chars().for_each(|c| push(&mut row, if c == ' ' { 0 } else { short_cell(c) }));
                sheet.end_row(&mut row, 0);
            }
        } else {
            sheet.lay_out(tokens, &mut push)?;
        }
        if *len >= room.len() - 1 {
            return Err(ShapeError::TooLong.into());
        }
        if let Some(at) = sheet.unwritten_blank(text, flat).filter(|_| !room[..*len].contains(&0)) {
            room.copy_within(at..*len, at + 1);
            room[at] = 0;
            *len += 1;
            sheet.widest += usize::from(sheet.rows == 1);
        }
        sheet.is_even = *len == sheet.rows * sheet.widest;
        Ok(sheet)
    }

    pub fn rows_and_columns(&self) -> Result<(usize, usize), BoardError> {
        match self.differing {
            _ if self.rows == 0 => Err(BoardError::Empty),
            Some((row, Row { len, .. })) if !self.is_even => {
                Err(BoardError::UnequalRows { first: self.first.len, row, found: len })
            }
            _ => Ok((self.rows, self.widest)),
        }
    }

    fn lay_out(
        &mut self,
        tokens: Tokens,
        push: &mut impl FnMut(&mut Row, u32),
    ) -> Result<(), BoardError> {
        let (text, style) = (tokens.text, Style::of(tokens.clone()));
        let (mut row, mut commas) = (Row::default(), 0);
        for token in tokens.chain([Token::Break]) {
            match token {
                Token::Word(word) if style.run_together => {
                    // pandas makes floats of a column with a hole in it.
                    let word = word.strip_suffix(".0").unwrap_or(word);
                    word.chars().for_each(|c| push(&mut row, short_cell(c)));
                    self.end_row(&mut row, 0);
                }
                Token::Word(word) => {
                    if row.len == 0 {
                        (row.offset, row.commas_before) = (gap::offset(text, word), commas);
                    } else if !style.blank_is_written {
                        (1..commas).for_each(|_| push(&mut row, 0));
                    }
                    push(&mut row, cell(word)?);
                    commas = 0;
                }
                Token::Comma => commas += 1,
                Token::Semicolon if !style.semicolons_end_rows => commas += 1,
                Token::Semicolon | Token::Break => {
                    self.end_row(&mut row, core::mem::take(&mut commas));
                }
            }
        }
        Ok(())
    }

    fn end_row(&mut self, row: &mut Row, commas_after: usize) {
        let row = Row { commas_after, ..core::mem::take(row) };
        if row.len == 0 {
            return;
        }
        self.rows += 1;
        self.widest = self.widest.max(row.len);
        self.margin = self.margin.min(row.commas_before);
        if self.rows == 1 {
            self.first = row;
        } else if row.len != self.first.len {
            self.differing.get_or_insert((self.rows, row));
        }
    }

    /// Where a row that is one cell short has an empty cell at its edge, or a gap.
    fn unwritten_blank(&self, text: &str, flat: Option<usize>) -> Option<usize> {
        let (short, full) = match self.differing {
            Some((_, row)) if row.len < self.first.len => (row, Some(self.first)),
            Some((_, row)) => (self.first, Some(row)),
            None => (self.first, None),
        };
        let (width, margin) = match full {
            Some(full) => (full.len, self.margin),
            None if self.rows != 1 || short.commas_before > 0 && short.commas_after > 0 => {
                return None;
            }
            None => (flat.unwrap_or(short.len.max(3).isqrt().saturating_add(1).pow(2)), 0),
        };
        let line = |row: Row| gap::line_at(text, row.offset);
        let column = match full {
            _ if short.len + 1 != width => None,
            _ if short.commas_before > margin => Some(0),
            // A frame, or a comma after every row, is no empty cell.
            _ if short.commas_after > full.map_or(0, |full| full.commas_after.min(margin)) => {
                Some(short.len)
            }
            Some(full) => gap::column(line(short), line(full)),
            None => None,
        };
        column.filter(|&column| column <= short.len).map(|column| short.start + column)
    }
}
