use super::cell::{cell, hexadecimal, oddity, short_cell};
use super::plain::numbers;
use super::tokens::{Token, Tokens};

/// A rough look at one line, for readers that have to group the lines of a file into boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// The cells that are written, readable or not.
    pub cells: usize,
    /// The words that are no cells.
    pub unreadable: usize,
    /// Bit t is set if tile t is written, up to 63.
    pub tiles: u64,
    /// Whether slashes or brackets make several rows of the line.
    pub has_rows: bool,
    /// The line's only digit, if it could be the size above a grid.
    pub size: Option<usize>,
}

impl Outline {
    /// Looks at a line of a board of up to 12 cells. The line need not be a whole board.
    pub fn of(line: &str) -> Self {
        Self::look(line, true, &mut |_| {})
    }

    /// Looks at what may be a row of a board of any size, and calls `visit` with each number.
    #[inline]
    pub fn of_row(line: &str, mut visit: impl FnMut(u32)) -> Self {
        match numbers(line.as_bytes()).filter(|row| row.cells > 1) {
            Some(row) => {
                row.tiles[..row.cells].iter().for_each(|&tile| visit(tile.into()));
                let (tiles, has_rows) = (row.seen.into(), row.rows > 1);
                Self { cells: row.cells, unreadable: 0, tiles, has_rows, size: None }
            }
            None => Self::look(line, false, &mut visit),
        }
    }

    fn look(line: &str, is_small: bool, visit: &mut dyn FnMut(u32)) -> Self {
        let (mut outline, mut row_ended, tokens) = (Self::default(), false, Tokens::of(line));
        let words = tokens.clone().words();
        let one_word = words.clone().count() == 1;
        // `10,` is a row of a tile and an empty cell, but `10` is two cells run together.
        let has_commas = tokens.clone().any(|t| matches!(t, Token::Comma | Token::Semicolon));
        let is_hexadecimal = !is_small && words.flat_map(str::chars).take(5).count() == 4;
        let as_tile = |cell: u32| match oddity(cell) {
            Some(_) => hexadecimal(cell).filter(|_| is_hexadecimal),
            None => Some(cell),
        };
        for token in tokens {
            row_ended |= token == Token::Break && outline.cells > 0;
            let Token::Word(word) = token else { continue };
            outline.has_rows |= row_ended;
            let whole = cell(word).ok().and_then(as_tile);
            // `-1` among other words is one odd mark.
            let could_be_run = is_small || word.len() > 2;
            let is_long = whole.map_or(could_be_run, |tile| tile > 99 && (is_small || one_word));
            let odd_marks = word.chars().filter(|&c| as_tile(short_cell(c)).is_none()).count();
            let has_digits = word.contains(char::is_numeric);
            let is_run = (one_word && !has_commas || is_long)
                && odd_marks <= usize::from(!is_small && one_word && has_digits);
            let mut add = |tile: Option<u32>| {
                outline.cells += 1;
                outline.unreadable += usize::from(tile.is_none());
                outline.tiles |= tile.map_or(0, |tile| 1 << tile.min(63));
                tile.map(&mut *visit);
            };
            if is_run {
                word.chars().for_each(|c| add(as_tile(short_cell(c))));
            } else {
                add(whole);
            }
        }
        // A row of two columns can also be one digit, with its empty cell after or before it.
        let cells = line.split_once('#').map_or(line, |(cells, _)| cells.trim_end());
        let is_row = cells.matches([',', ';', '\t']).count() == 1 || cells.contains(['|', '│']);
        if outline.cells == 1 && !is_row {
            outline.size = (2..=9).find(|digit| outline.tiles == 1 << digit);
        }
        outline
    }
}
