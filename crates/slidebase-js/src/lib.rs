//! The WebAssembly part of the npm package. `package/` gives it its types and its manners.
//!
//! Boards come in as text, so that one grammar reads them all. Answers and failures go out as plain
//! values, which a worker can post.

mod request;
mod values;

use slidebase_puzzle::{Hint, Position};
use wasm_bindgen::prelude::*;

use request::Request;
use values::{Failure, list, object, rows};

type Answer = Result<JsValue, Failure>;

/// The first shortest solution.
#[wasm_bindgen]
pub fn solve(request: &Request) -> Answer {
    let ((puzzle, board), notation) = (request.question()?, request.moves_notation()?);
    Ok(puzzle.solve(&board)?.map_or(JsValue::NULL, |steps| notation.spell(&board, &steps).into()))
}

/// The least number of moves.
#[wasm_bindgen]
pub fn distance(request: &Request) -> Answer {
    let (puzzle, board) = request.question()?;
    Ok(puzzle.distance(&board)?.map_or(JsValue::NULL, JsValue::from))
}

/// Every shortest solution.
#[wasm_bindgen]
pub fn solutions(request: &Request) -> Answer {
    let ((puzzle, board), notation) = (request.question()?, request.moves_notation()?);
    let all = puzzle.engine(board.size())?.ask(|it| it.solutions(&board))?;
    Ok(list(all.iter().map(|steps| notation.spell(&board, steps))))
}

/// Every legal move, best first.
#[wasm_bindgen]
pub fn hints(request: &Request) -> Answer {
    let ((puzzle, board), notation) = (request.question()?, request.moves_notation()?);
    let hint = |hint: &Hint<Position, u32>| {
        object(&[
            ("move", notation.spell(&board, &hint.steps()).into()),
            ("tile", hint.tile.into()),
            ("board", rows(&hint.board)),
            ("distance", hint.distance.into()),
        ])
    };
    Ok(puzzle.hints(&board)?.map_or(JsValue::NULL, |hints| list(hints.iter().map(hint))))
}

/// How the moves compare with the best.
#[wasm_bindgen]
pub fn check(request: &Request) -> Answer {
    let (puzzle, board) = request.question()?;
    let checked = puzzle.check(&board, &request.moves(), request.moves_notation()?)?;
    let review = checked.review;
    Ok(object(&[
        ("verdict", review.outcome.name().into()),
        ("isRight", review.outcome.is_right().into()),
        ("length", review.length.into()),
        ("distance", review.distance.map_or(JsValue::NULL, JsValue::from)),
        ("lostGround", list(review.lost_ground.iter().copied())),
        ("passesIn", checked.passes_in.map_or(JsValue::NULL, |it| it.to_string().into())),
        ("summary", review.to_string().into()),
    ]))
}

/// Whether the board can reach the goal.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: &Request) -> Answer {
    let (puzzle, board) = request.question()?;
    Ok(puzzle.is_solvable(&board).into())
}

/// The board after the moves.
#[wasm_bindgen]
pub fn apply(request: &Request) -> Answer {
    let (puzzle, board) = request.question()?;
    Ok(rows(&puzzle.apply(&board, &request.moves(), request.moves_notation()?)?.0))
}

/// Each move, with the board after it.
#[wasm_bindgen]
pub fn replay(request: &Request) -> Answer {
    let ((puzzle, mut board), notation) = (request.question()?, request.moves_notation()?);
    let (_, steps) = puzzle.apply(&board, &request.moves(), notation)?;
    Ok(list(puzzle.metric().moves(&steps).map(|run| {
        let written = notation.spell(&board, run);
        let tile = run.iter().fold(None, |_, &step| board.slide(step));
        object(&[("move", written.into()), ("tile", tile.into()), ("board", rows(&board))])
    })))
}

/// The same moves in another notation.
#[wasm_bindgen]
pub fn rewrite(request: &Request) -> Answer {
    let (puzzle, board) = request.question()?;
    let (_, steps) = puzzle.apply(&board, &request.moves(), request.moves_notation()?)?;
    Ok(request.new_notation()?.spell(&board, &steps).into())
}

/// Distinct solvable boards.
#[wasm_bindgen(js_name = randomBoards)]
pub fn random_boards(request: &Request) -> Answer {
    let distances = request.nearest().zip(request.farthest()).map(|(low, high)| low..=high);
    let puzzle = request.puzzle()?;
    let boards = puzzle.random(request.count(), distances, Some(request.seed()))?;
    Ok(list(boards.map(|board| rows(&board))))
}
