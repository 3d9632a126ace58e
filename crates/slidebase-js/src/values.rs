//! Answers and failures as JavaScript's plain values.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect};
use slidebase_puzzle::{Error, Position, Size};
use wasm_bindgen::JsValue;

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // A new object refuses no property.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

pub fn list(items: impl Iterator<Item = impl Into<JsValue>>) -> JsValue {
    items.map(Into::<JsValue>::into).collect::<Array>().into()
}

pub fn nullable(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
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

pub fn rows(board: &Position) -> JsValue {
    let size = board.size();
    let mut tiles = board.tiles();
    list((0..size.rows()).map(|_| list(tiles.by_ref().take(size.columns()))))
}

/// What `package/errors.ts` turns into an `Error`.
pub struct Thrown {
    message: String,
    detail: Option<(&'static str, u32)>,
}

impl Thrown {
    pub(crate) fn new(cause: &dyn Display) -> Self {
        Self { message: cause.to_string(), detail: None }
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let message = match &error {
            Error::Goal(_) => format!("the goal: {error}"),
            Error::Moves { passes_in: Some(other), .. } => {
                format!("{error}; these moves reach the goal in the notation \"{other}\"")
            }
            _ => error.to_string(),
        };
        let detail = match error {
            Error::Unfinished(unfinished) => Some(("lowerBound", unfinished.at_least)),
            Error::TooFew { largest: Some(most), .. } | Error::TooFar { most, .. } => {
                Some(("farthest", most))
            }
            _ => None,
        };
        Self { message, detail }
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown { message, detail }: Thrown) -> Self {
        match detail {
            Some((name, number)) => object(&[("message", message.into()), (name, number.into())]),
            None => object(&[("message", message.into())]),
        }
    }
}
