//! The three ways to write moves.

use std::fmt::Write;
use std::str::FromStr;

use slidebase::{Board, Move};

use crate::slides::slides;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `blank`: the way the blank goes, as in `luurr`.
    #[default]
    Blank,
    /// `tile`: the way the tiles go, with repeats counted, as in `RD2L2`.
    Tile,
    /// `numbers`: the tiles to slide, as in `8 5 2`.
    Numbers,
}

/// Why text is no list of moves, or no [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum NotationError {
    #[error("a notation is blank, tile or numbers")]
    Name,
    #[error("{found:?} is not a move in this notation, which looks like {}", notation.example())]
    Unexpected { found: char, notation: Notation },
    #[error("a move is repeated 1 to 99 times")]
    Repeat,
    #[error("this board's tiles go from 1 to {highest}; set their numbers apart with spaces")]
    NoSuchTile { highest: usize },
}

/// One written move. Whether it is legal depends on the board that it meets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Written {
    Step(Move),
    Tile(u8),
}

impl Written {
    pub fn play(self, board: Board) -> Option<Board> {
        match self {
            Self::Step(step) => board.after(step),
            Self::Tile(tile) => (Move::ALL.into_iter().filter_map(|step| board.after(step)))
                .find(|next| board.tiles()[next.blank()] == tile),
        }
    }
}

impl Notation {
    /// Appends `moves`, played from `board`, to `out`.
    pub fn write(self, board: Board, moves: &[Move], out: &mut String) {
        match self {
            Self::Blank => out.extend(moves.iter().map(|step| step.letter())),
            Self::Tile => {
                for run in moves.chunk_by(Move::eq) {
                    out.push(run[0].opposite().letter().to_ascii_uppercase());
                    if run.len() > 1 {
                        let _ = write!(out, "{}", run.len());
                    }
                }
            }
            Self::Numbers => {
                for (done, slide) in slides(board, moves).enumerate() {
                    let _ = write!(out, "{}{}", if done == 0 { "" } else { " " }, slide.tile);
                }
            }
        }
    }

    /// Reads moves in either case, with any spaces, commas, brackets or quotes between them.
    pub(crate) fn read(self, text: &str, cells: usize) -> Result<Vec<Written>, NotationError> {
        let mut moves = Vec::new();
        let is_separator = |c: char| c.is_whitespace() || ",;->→[](){}'\"".contains(c);
        for word in text.split(is_separator).filter(|word| !word.is_empty()) {
            match self {
                Self::Numbers => moves.push(self.read_tile(word, cells)?),
                _ => self.read_letters(word, &mut moves)?,
            }
        }
        Ok(moves)
    }

    fn read_tile(self, word: &str, cells: usize) -> Result<Written, NotationError> {
        if let Some(found) = word.chars().find(|c| !c.is_ascii_digit()) {
            return Err(NotationError::Unexpected { found, notation: self });
        }
        let tile = word.parse().ok().filter(|&tile| (1..cells).contains(&usize::from(tile)));
        tile.map(Written::Tile).ok_or(NotationError::NoSuchTile { highest: cells - 1 })
    }

    fn read_letters(self, word: &str, moves: &mut Vec<Written>) -> Result<(), NotationError> {
        let is_name = ["up", "down", "left", "right"].iter().any(|n| n.eq_ignore_ascii_case(word));
        let mut rest = if is_name { &word[..1] } else { word };
        while let Some(found) = rest.chars().next() {
            let unexpected = NotationError::Unexpected { found, notation: self };
            let step = Move::try_from(found).map_err(|_| unexpected)?;
            rest = &rest[1..];
            if self == Self::Blank {
                moves.push(Written::Step(step));
                continue;
            }
            let count;
            (count, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            let count = if count.is_empty() { Ok(1) } else { count.parse() };
            let count = count.ok().filter(|n| (1..100).contains(n)).ok_or(NotationError::Repeat)?;
            moves.extend(std::iter::repeat_n(Written::Step(step.opposite()), count));
        }
        Ok(())
    }

    const fn example(self) -> &'static str {
        match self {
            Self::Blank => "luurr",
            Self::Tile => "RD2L2",
            Self::Numbers => "8 5 2",
        }
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, NotationError> {
        match name {
            "blank" => Ok(Self::Blank),
            "tile" => Ok(Self::Tile),
            "numbers" => Ok(Self::Numbers),
            _ => Err(NotationError::Name),
        }
    }
}
