//! Names from earlier releases. Most are twins, for boards of up to 12 cells, of what now takes a
//! board of any size.

mod grade;

use slidebase::{Board, LookupError, Move, Solver};
use slidebase_board::Position;

pub use grade::{Grade, Verdict, grade};

use crate::{Answer, Highlight, Hint, Notation, NotationError, Picture, hints_by};

/// Like [`hints_by`], in the narrow numbers of a full table.
pub fn hints(solver: &Solver, board: Board) -> Result<Option<Vec<Hint>>, LookupError> {
    let Some(hints) = hints_by(solver, &board.into())? else { return Ok(None) };
    let narrow = |Hint { step, pushed, tile, board, distance }: Hint<Position, u32>| {
        let board = *board.as_board().ok()?;
        Some(Hint { step, pushed, tile, board, distance: distance as u8 })
    };
    Ok(hints.into_iter().map(narrow).collect())
}

/// Like [`Picture::to_text`].
pub fn draw(board: Board, moves: &[Move], width: usize, highlight: Highlight) -> String {
    Picture::new(&board.into(), moves).render_text(width, highlight)
}

/// Like [`Picture::to_animation`].
pub fn svg(board: Board, moves: &[Move]) -> String {
    Picture::new(&board.into(), moves).render_animation()
}

#[doc(hidden)]
impl Answer {
    pub fn read(board: Board, text: &str, notation: Notation) -> Result<Self, NotationError> {
        Self::read_for(board.into(), text, notation)
    }
}

#[doc(hidden)]
impl Notation {
    pub fn write(self, board: Board, moves: &[Move], out: &mut String) {
        out.push_str(&self.spell(&board.into(), moves));
    }
}

#[doc(hidden)]
impl Picture<'_> {
    #[deprecated(note = "use `to_text`, which refuses a picture too large for memory")]
    pub fn text(self, width: usize, highlight: Highlight) -> String {
        self.render_text(width, highlight)
    }

    #[deprecated(note = "use `to_animation`, which refuses a picture too large for memory")]
    pub fn animation(self) -> String {
        self.render_animation()
    }

    #[deprecated(note = "use `to_still`, which refuses a picture too large for memory")]
    pub fn still(self) -> String {
        self.render_still()
    }
}
