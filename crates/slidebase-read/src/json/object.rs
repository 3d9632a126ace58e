//! A JSON object as a record. Its keys are the names.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::members::MemberPlaces;
use super::starts_json;
use crate::cases::Cases;
use crate::content::Content;
use crate::names::{Name, Role};
use crate::record::Record;
use crate::{Cause, JsonMember, ReadSettings, Refusal};

/// The members of objects this far inside are fields too, with names like `puzzle.start`.
const DEEPEST: usize = 3;

#[derive(Debug, Default)]
pub struct ObjectReader {
    places: MemberPlaces,
    record: Record,
}

impl ObjectReader {
    /// Whether a text is surely one whole object, because it is like the one before.
    #[inline]
    pub fn recognises(&self, text: &str) -> bool {
        self.places.fit(text)
    }

    /// Hands the object to `cases`, or else each element of the list of cases that it holds.
    pub fn take(&mut self, line: usize, text: &str, settings: &ReadSettings, cases: &mut Cases) {
        let filled = self
            .fill(line, text, settings)
            .or_else(|_| self.fill(line, &without_python_floats(text), settings));
        if let Err(cause) = filled {
            return cases.refuse(Refusal::new(line, text, Cause::Json(cause.to_string())));
        }
        match find_list(&self.record, settings) {
            Some(list) => self.take_list(list, settings, cases),
            None => cases.take(&mut self.record),
        }
    }

    fn take_list(&mut self, list: usize, settings: &ReadSettings, cases: &mut Cases) {
        let mut outer = std::mem::take(&mut self.record);
        let line = outer.line(list);
        // A string may only look like a list.
        let Ok(elements) = serde_json::from_str::<Vec<&RawValue>>(outer.text(list)) else {
            return cases.take(&mut outer);
        };
        for element in elements {
            if self.fill(line, element.get(), settings).is_err() {
                self.record.push("board", &unquote(element.get()), line, None);
            }
            // A goal or a short field beside the list holds for each of its cases.
            for field in outer.indices().filter(|&field| field != list) {
                if outer.text(field).len() < 256 || Name::of(outer.name(field)).means(Role::Goal) {
                    self.record.push(outer.name(field), outer.text(field), line, None);
                }
            }
            cases.take(&mut self.record);
        }
    }

    #[inline]
    fn fill(&mut self, line: usize, text: &str, settings: &ReadSettings) -> serde_json::Result<()> {
        let Self { places, record } = self;
        places.find(text)?;
        for [key, value] in places.members(text) {
            let key = unquote(key);
            push_fields(record, line, &key, value, DEEPEST);
            if settings.keep_members {
                let text = if value == "null" { String::new() } else { unquote(value).into() };
                record.members.push(JsonMember { key: key.into(), json: value.into(), text });
            }
        }
        if record.indices().is_empty() {
            record.push("", "{}", line, None);
        }
        Ok(())
    }
}

#[inline]
fn push_fields(record: &mut Record, line: usize, name: &str, value: &str, depth: usize) {
    if depth > 0 && value.starts_with('{') {
        let mut places = MemberPlaces::default();
        if places.find(value).is_ok() && places.members(value).next().is_some() {
            for [key, inner] in places.members(value) {
                push_fields(
                    record,
                    line,
                    &format!("{name:.100}.{}", unquote(key)),
                    inner,
                    depth - 1,
                );
            }
            return;
        }
    }
    record.push(name, &unquote(value), line, None);
}

/// The one field that lists the cases, in an object that has no board of its own.
fn find_list(record: &Record, settings: &ReadSettings) -> Option<usize> {
    let role = |field| Name::of(record.name(field)).role;
    let is_list = |&field: &usize| {
        let text = record.text(field);
        text.starts_with('[') && starts_json("", text, settings) && role(field) != Some(Role::Moves)
    };
    let mut lists = record.indices().filter(is_list);
    let list = lists.next()?;
    let is_start = |field| {
        role(field) != Some(Role::Goal)
            && Content::of(record.text(field), false, settings) == Content::Board
    };
    (lists.next().is_none() && !record.indices().any(is_start)).then_some(list)
}

#[inline]
fn unquote(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if text.bytes().any(|byte| byte == b'\\') => {
            serde_json::from_str(value).map_or(text.into(), Cow::Owned)
        }
        Some(text) => text.into(),
        None => value.into(),
    }
}

/// Python writes `NaN` and `Infinity`, which JSON lacks. They become `null`.
fn without_python_floats(text: &str) -> String {
    let mut mended = String::new();
    let mut is_in_string = false;
    for piece in text.split_inclusive('"') {
        if is_in_string {
            mended.push_str(piece);
        } else {
            mended += &piece
                .replace("-Infinity", "NaN")
                .replace("Infinity", "NaN")
                .replace("NaN", "null");
        }
        let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        is_in_string ^= backslashes % 2 == 0;
    }
    mended
}
