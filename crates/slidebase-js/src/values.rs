//! Answers as JavaScript's plain values.

use js_sys::{Array, Object, Reflect};
use slidebase_puzzle::Position;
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

/// A `u64` would otherwise become a bigint. No length is too large for a number to hold exactly.
pub fn number(length: u64) -> f64 {
    length as f64
}

pub fn rows(board: &Position) -> JsValue {
    let size = board.size();
    let mut tiles = board.tiles();
    list((0..size.rows()).map(|_| list(tiles.by_ref().take(size.columns()))))
}
