//! Answers and failures as JavaScript's plain values.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect};
use slidebase_puzzle::{Error, Position};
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
    Array::from_iter(items.map(Into::<JsValue>::into)).into()
}

pub fn rows(board: &Position) -> JsValue {
    let (size, mut tiles) = (board.size(), board.tiles());
    list((0..size.rows()).map(|_| list(tiles.by_ref().take(size.columns()))))
}

/// What `package/errors.ts` turns into an `Error`.
pub struct Failure {
    message: String,
    detail: Option<(&'static str, u32)>,
}

impl Failure {
    pub(crate) fn saying(cause: &dyn Display) -> Self {
        Self { message: cause.to_string(), detail: None }
    }
}

impl From<Error> for Failure {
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

impl From<Failure> for JsValue {
    fn from(Failure { message, detail }: Failure) -> Self {
        let detail = detail.map(|(name, number)| (name, number.into()));
        object(&Vec::from_iter([("message", message.into())].into_iter().chain(detail)))
    }
}
