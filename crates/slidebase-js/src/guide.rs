//! The state behind `package/guide.ts`. It stays on the thread that made it.

use slidebase_puzzle::{Guide, Notation};
use wasm_bindgen::prelude::*;

use crate::request::Request;
use crate::thrown::Thrown;
use crate::values::rows;

#[wasm_bindgen]
pub struct NativeGuide {
    guide: Guide,
    notation: Notation,
}

/// A guide with a solution of its own, unless the board is unsolvable.
#[wasm_bindgen]
pub fn guide(request: &Request) -> Result<Option<NativeGuide>, Thrown> {
    let (puzzle, board) = request.puzzle_and_board()?;
    let notation = request.moves_notation()?;
    let guide = Guide::new(&puzzle, board, request.chosen_effort()?)?;
    Ok(guide.map(|guide| NativeGuide { guide, notation }))
}

/// A guide with the solution that a worker or the caller has found.
#[wasm_bindgen(js_name = guideAlong)]
pub fn guide_along(request: &Request) -> Result<NativeGuide, Thrown> {
    let (puzzle, board) = request.puzzle_and_board()?;
    let notation = request.moves_notation()?;
    let (_end, steps) = puzzle.apply(&board, &request.moves(), notation)?;
    Ok(NativeGuide { guide: Guide::along(&puzzle, board, steps)?, notation })
}

#[wasm_bindgen]
impl NativeGuide {
    pub fn board(&self) -> JsValue {
        rows(self.guide.board())
    }

    pub fn hint(&self) -> Option<String> {
        Some(self.notation.spell(self.guide.board(), &[self.guide.hint()?]))
    }

    pub fn solution(&self) -> String {
        self.notation.spell(self.guide.board(), &self.guide.solution())
    }

    #[wasm_bindgen(js_name = movesLeft)]
    pub fn moves_left(&self) -> u32 {
        self.guide.moves_left()
    }

    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> u32 {
        self.guide.lower_bound()
    }

    #[wasm_bindgen(js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.guide.is_exact()
    }

    pub fn play(&mut self, moves: &str) -> Result<(), Thrown> {
        Ok(self.guide.play_written(moves, self.notation)?)
    }
}
