//! The three ways to write moves.

use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{BoardError, Excerpt, Move, Position, Size, StepSlice};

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

/// Why text is no list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum NotationError {
    #[error("{found:?} is not a move in this notation, which looks like {}", notation.example())]
    Unexpected { found: char, notation: Notation },
    #[error("{word} is not a move in this notation, which looks like {}", notation.example())]
    UnexpectedWord { word: Excerpt, notation: Notation },
    #[error("{text} stands among the boards along the way, and is no {size} board")]
    BadBoard { text: Excerpt, size: Size },
    #[error("a move is repeated 1 to 99 times, or on a longer side as often as fits")]
    Repeat,
    #[error("this board's tiles go from 1 to {highest}; set their numbers apart with spaces")]
    NoSuchTile { highest: usize },
    #[error("it says {said} moves and lists {listed}; write a repeat after its move, as in r2")]
    Miscounted { said: usize, listed: usize },
    #[error(
        "{number} could be a repeat, a count or a tile; write a repeat as in r2, and a count as in (2 moves)"
    )]
    UnclearNumber { number: usize },
    #[error(
        "this has more than one answer, or moves with a break in them; put `Answer:` before the one that counts"
    )]
    SeveralAnswers,
    #[error("this has no moves; list them, or write unsolvable")]
    NoMoves,
    #[error("with several blanks, a move is a tile and the way that it goes, as in 7L 4U")]
    WhichBlank,
    #[error("with alike tiles, a tile's number needs the way that it goes, as in 1L 2U")]
    WhichTile,
}

impl Notation {
    /// The notations that moves are written in.
    pub const WRITTEN: [Self; 3] = [Self::Blank, Self::Tile, Self::Numbers];

    /// The blank's `steps` from a board of any size, as text.
    ///
    /// A direction is not enough where there are several blanks, nor a number where tiles are alike.
    /// There a move is a tile's number and the way that the tile goes, as in `7L 4U`.
    pub fn spell<'a>(self, board: &Position, steps: impl Into<StepSlice<'a>>) -> String {
        let steps = steps.into();
        match self {
            _ if board.has_several_blanks() => spell_numbers(board, steps),
            Self::Blank | Self::Any => Move::letters(&steps),
            Self::Tile => spell_tiles_moves(&steps),
            Self::Numbers => spell_numbers(board, steps),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
            Self::Any => "any",
        }
    }

    const fn example(self) -> &'static str {
        match self {
            Self::Blank => "luurr",
            Self::Tile => "RD2L2",
            Self::Numbers => "8 5 2",
            Self::Any => "luurr, RD2L2 or 8 5 2",
        }
    }
}

fn spell_tiles_moves(steps: &[Move]) -> String {
    let mut text = String::with_capacity(steps.len());
    for run in steps.chunk_by(Move::eq) {
        text.push(tile_letter(run[0]));
        if run.len() > 1 {
            let _ = write!(text, "{}", run.len());
        }
    }
    text
}

/// The way that a tile goes, which is the opposite of the blank's `step`.
fn tile_letter(step: Move) -> char {
    step.opposite().letter().to_ascii_uppercase()
}

fn spell_numbers(board: &Position, steps: StepSlice) -> String {
    let mut text = String::new();
    for (tile, &step) in board.slid_tiles(steps).zip(steps.iter()) {
        let space = if text.is_empty() { "" } else { " " };
        let _ = write!(text, "{space}{tile}");
        if board.has_repeats() {
            text.push(tile_letter(step));
        }
    }
    text
}

impl FromStr for Notation {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let mut all = Self::WRITTEN.into_iter().chain([Self::Any]);
        all.find(|notation| notation.name().eq_ignore_ascii_case(name))
            .ok_or(BoardError::NotANotation)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
