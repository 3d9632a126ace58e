//! Lays tokens out as rows of cells, the way a spreadsheet would hold them.

use super::tokens::{Token, cell, short_cell, tokens};
use crate::{BoardError, Shape, ShapeError};

/// Room for two boards, so that a pair can be told from one that is too large.
const CAPACITY: usize = 2 * Shape::MAX_CELLS + 1;

#[derive(Default)]
pub struct Sheet {
    cells: [u8; CAPACITY],
    len: usize,
    rows: [Row; CAPACITY],
    row_count: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub len: usize,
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
    fn of<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Self {
        let (mut small_tiles, mut lone_cell, mut blank_is_written) = (0, false, false);
        let (mut semicolons_end_rows, mut after_word) = (false, false);
        for token in tokens.filter(|&token| token != Token::Comma) {
            if let Token::Word(word) = token {
                small_tiles += usize::from(matches!(cell(word), Ok(1..=9)));
                lone_cell |= word.chars().count() == 1;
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
    /// `cells` is the number that a flat board should have, if known.
    pub fn read(text: &str, cells: Option<usize>) -> Result<Self, BoardError> {
        let tokens = tokens(text);
        let style = Style::of(tokens.clone());
        let mut sheet = Self::default();
        let (mut row, mut commas) = (Row::default(), 0);
        for token in tokens.chain([Token::Break]) {
            match token {
                Token::Word(word) if style.run_together => {
                    word.chars()
                        .try_for_each(|c| short_cell(c).map(|c| sheet.push(&mut row, c)))?;
                    sheet.end_row(&mut row, 0);
                }
                Token::Word(word) => {
                    if row.len == 0 {
                        row.commas_before = commas;
                    } else if !style.blank_is_written {
                        (1..commas).for_each(|_| sheet.push(&mut row, 0));
                    }
                    sheet.push(&mut row, cell(word)?);
                    commas = 0;
                }
                Token::Comma => commas += 1,
                Token::Semicolon if !style.semicolons_end_rows => commas += 1,
                Token::Semicolon | Token::Break => {
                    sheet.end_row(&mut row, core::mem::take(&mut commas));
                }
            }
        }
        if sheet.len >= CAPACITY {
            return Err(ShapeError::TooLarge { cells: sheet.len }.into());
        }
        if !sheet.cells().contains(&0) {
            sheet.fill_empty_edge(cells);
        }
        Ok(sheet)
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.len]
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.row_count]
    }

    /// Counts on past the capacity, for the error message.
    fn push(&mut self, row: &mut Row, tile: u8) {
        self.cells[self.len.min(CAPACITY - 1)] = tile;
        self.len += 1;
        row.len += 1;
    }

    fn end_row(&mut self, row: &mut Row, commas_after: usize) {
        let row = Row { commas_after, ..core::mem::take(row) };
        if row.len > 0 && self.row_count < CAPACITY {
            self.rows[self.row_count] = row;
            self.row_count += 1;
        }
    }

    /// An empty cell at the start or end of a row is the blank only where the row is short of it.
    fn fill_empty_edge(&mut self, cells: Option<usize>) {
        let rows = self.rows().iter();
        let (width, margin) = match self.rows() {
            [flat] if flat.commas_before > 0 && flat.commas_after > 0 => return,
            [flat] => (cells.unwrap_or(if flat.len <= 4 { 4 } else { 9 }), 0),
            _ => (
                rows.clone().map(|row| row.len).max().unwrap_or(0),
                rows.map(|row| row.commas_before).min().unwrap_or(0),
            ),
        };
        let mut start = 0;
        for row in &mut self.rows[..self.row_count] {
            if row.len + 1 == width && (row.commas_before > margin || row.commas_after > 0) {
                let at = if row.commas_before > margin { start } else { start + row.len };
                self.cells.copy_within(at..self.len, at + 1);
                self.cells[at] = 0;
                self.len += 1;
                row.len += 1;
                return;
            }
            start += row.len;
        }
    }
}
