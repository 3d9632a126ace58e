use super::tokens::{Token, cell, short_cell, tokens};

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
    /// Looks at a line, which need not be a whole board.
    pub fn of(line: &str) -> Self {
        let mut outline = Self::default();
        let mut row_ended = false;
        let tokens = tokens(line);
        let is_word = |token: &Token| matches!(token, Token::Word(_));
        let one_word = tokens.clone().filter(is_word).count() == 1;
        // `10,` is a row of a tile and an empty cell, but `10` is two cells run together.
        let has_commas = tokens.clone().any(|t| matches!(t, Token::Comma | Token::Semicolon));
        for token in tokens {
            row_ended |= token == Token::Break && outline.cells > 0;
            let Token::Word(word) = token else { continue };
            outline.has_rows |= row_ended;
            let is_run = one_word && !has_commas || cell(word).map_or(true, |tile| tile > 99);
            if is_run && word.chars().all(|c| short_cell(c).is_ok()) {
                word.chars().for_each(|c| outline.add(short_cell(c).ok()));
            } else {
                outline.add(cell(word).ok());
            }
        }
        // A row of two columns can also be one digit, with its empty cell after or before it.
        let cells = line.split_once('#').map_or(line, |(cells, _)| cells.trim_end());
        if outline.cells == 1 && cells.matches([',', ';', '\t']).count() != 1 {
            outline.size = (2..=9).find(|digit| outline.tiles == 1 << digit);
        }
        outline
    }

    fn add(&mut self, tile: Option<u8>) {
        self.cells += 1;
        self.unreadable += usize::from(tile.is_none());
        self.tiles |= tile.map_or(0, |tile| 1 << tile.min(63));
    }
}
