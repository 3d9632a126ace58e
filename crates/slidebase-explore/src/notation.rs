//! The three ways to write moves.

use std::fmt::{self, Write};
use std::str::FromStr;

use slidebase_board::{Board, Move, Position};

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
    /// `any`: reads whichever of the three reaches the goal. It writes as `blank` does.
    Any,
}

/// Why text is no list of moves, or no [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum NotationError {
    #[error("a notation is blank, tile or numbers, or for reading also any")]
    Name,
    #[error("{found:?} is not a move in this notation, which looks like {}", notation.example())]
    Unexpected { found: char, notation: Notation },
    #[error("a move is repeated 1 to 99 times")]
    Repeat,
    #[error("this board's tiles go from 1 to {highest}; set their numbers apart with spaces")]
    NoSuchTile { highest: usize },
    #[error("it says {said} moves and lists {listed}; write a repeat after its move, as in r2")]
    Miscounted { said: usize, listed: usize },
}

impl Notation {
    /// The notations that moves are written in.
    pub const WRITTEN: [Self; 3] = [Self::Blank, Self::Tile, Self::Numbers];

    /// Appends `moves`, played from `board`, to `out`.
    pub fn write(self, board: Board, moves: &[Move], out: &mut String) {
        self.write_from(&board.into(), moves, out);
    }

    /// The blank's `steps` from a board of any size, as text.
    pub fn spell(self, board: &Position, steps: &[Move]) -> String {
        let mut text = String::with_capacity(steps.len());
        self.write_from(board, steps, &mut text);
        text
    }

    fn write_from(self, board: &Position, steps: &[Move], out: &mut String) {
        match self {
            Self::Blank | Self::Any => out.extend(steps.iter().map(|step| step.letter())),
            Self::Tile => {
                for run in steps.chunk_by(Move::eq) {
                    out.push(run[0].opposite().letter().to_ascii_uppercase());
                    if run.len() > 1 {
                        let _ = write!(out, "{}", run.len());
                    }
                }
            }
            Self::Numbers => {
                let mut board = board.clone();
                for (done, tile) in steps.iter().map_while(|&step| board.slide(step)).enumerate() {
                    let _ = write!(out, "{}{tile}", if done == 0 { "" } else { " " });
                }
            }
        }
    }

    const fn name(self) -> &'static str {
        ["blank", "tile", "numbers", "any"][self as usize]
    }

    const fn example(self) -> &'static str {
        ["luurr", "RD2L2", "8 5 2", "luurr, RD2L2 or 8 5 2"][self as usize]
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, NotationError> {
        let mut all = Self::WRITTEN.into_iter().chain([Self::Any]);
        all.find(|notation| notation.name() == name).ok_or(NotationError::Name)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
