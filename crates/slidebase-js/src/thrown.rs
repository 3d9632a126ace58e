//! Failures as plain values, which `package/errors.ts` turns into an `Error`.

use std::fmt::Display;

use slidebase_puzzle::{Bounds, Error, Notation, Position, Size, Steps};
use wasm_bindgen::JsValue;

use crate::values::{nullable, number, object};

pub struct Thrown(JsValue);

impl Thrown {
    pub(crate) fn new(cause: &dyn Display) -> Self {
        Self(object(&[("message", cause.to_string().into())]))
    }

    /// Converts an error about one board, with any moves in it written in `notation`.
    pub(crate) fn about(board: &Position, notation: Notation) -> impl Fn(Error) -> Self {
        move |error| match error {
            Error::Unfinished(bounds) => Self::unfinished(
                &bounds,
                bounds.solution().map(|steps| notation.spell(board, steps)),
            ),
            _ => error.into(),
        }
    }

    fn unfinished(bounds: &Bounds, moves: Option<String>) -> Self {
        let advice = if moves.is_some() { "; `solveQuick` needs no proof" } else { "" };
        Self(object(&[
            ("message", format!("{bounds}{advice}").into()),
            ("lowerBound", bounds.lower().into()),
            ("upperBound", nullable(bounds.upper().map(number))),
            ("moves", nullable(moves)),
        ]))
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        match &error {
            Error::Goal(_) => Self::new(&format_args!("the goal: {error}")),
            Error::Moves { passes_in: Some(other), .. } => Self::new(&format_args!(
                "{error}; these moves reach the goal in the notation \"{other}\""
            )),
            Error::Unfinished(bounds) => {
                Self::unfinished(bounds, bounds.solution().and_then(Steps::letters))
            }
            Error::TooFew { largest: Some(most), .. } | Error::TooFar { most, .. } => {
                Self(object(&[("message", error.to_string().into()), ("farthest", (*most).into())]))
            }
            _ => Self::new(&error),
        }
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(fields): Thrown) -> Self {
        fields
    }
}

/// Refuses more boards than fit the 4 GB that a JavaScript heap has at most. An engine that runs
/// out of heap ends the whole program.
pub fn check_room_for(boards: usize, size: Size) -> Result<(), Thrown> {
    const BYTES_PER_ARRAY: usize = 32;
    const BYTES_PER_NUMBER: usize = 4;

    let bytes_each = (size.rows() + 1) * BYTES_PER_ARRAY + size.cells() * BYTES_PER_NUMBER;
    if boards as u64 * bytes_each as u64 > 4 << 30 {
        let message = format!("not enough memory for {boards} boards of {size}; ask for fewer");
        return Err(Thrown::new(&message));
    }
    Ok(())
}
