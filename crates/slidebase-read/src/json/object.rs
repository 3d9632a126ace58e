//! A JSON object as a record. Its keys are the names.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::starts_json;
use crate::cases::Cases;
use crate::content::Content;
use crate::names::{Name, Role};
use crate::record::Record;
use crate::{Cause, JsonMember, ReadSettings, Refusal};

/// The members of objects this far inside are fields too, with names like `puzzle.start`.
const DEEPEST: usize = 3;

/// Keys and values as they are written, in their order.
type Members<'a> = Vec<(&'a RawValue, &'a RawValue)>;

/// Reads an object into the empty `record`, and hands that to `cases`.
pub fn take_object(
    line: usize,
    text: &str,
    record: &mut Record,
    settings: &ReadSettings,
    cases: &mut Cases,
) {
    let mended;
    let mut parsed = parse(text);
    if parsed.is_err() {
        mended = without_python_floats(text);
        parsed = parse(&mended);
    }
    let members = match parsed {
        Ok(members) => members,
        Err(cause) => {
            return cases.refuse(Refusal::new(line, text, Cause::Json(cause.to_string())));
        }
    };
    fill(record, line, &members, settings);
    let Some(list) = find_list(record, settings) else { return cases.take(record) };
    let outer = std::mem::take(record);
    for element in serde_json::from_str::<Vec<&RawValue>>(outer.text(list)).unwrap_or_default() {
        match parse(element.get()) {
            Ok(members) => fill(record, line, &members, settings),
            Err(_) => _ = record.push("board", &unquote(element), line, None),
        }
        // A goal or a short field beside the list holds for each of its cases.
        for field in outer.indices().filter(|&field| field != list) {
            if outer.text(field).len() < 256 || Name::of(outer.name(field)).means(Role::Goal) {
                record.push(outer.name(field), outer.text(field), line, None);
            }
        }
        cases.take(record);
    }
}

fn fill(record: &mut Record, line: usize, members: &Members, settings: &ReadSettings) {
    for &(key, value) in members {
        let key = unquote(key);
        push_fields(record, line, &key, value, DEEPEST);
        if settings.keep_members {
            let text = if value.get() == "null" { String::new() } else { unquote(value).into() };
            record.members.push(JsonMember { key: key.into(), json: value.get().into(), text });
        }
    }
    if members.is_empty() {
        record.push("", "{}", line, None);
    }
}

fn push_fields(record: &mut Record, line: usize, name: &str, value: &RawValue, depth: usize) {
    let is_object = depth > 0 && value.get().starts_with('{');
    let members = if is_object { parse(value.get()).unwrap_or_default() } else { Vec::new() };
    if members.is_empty() {
        record.push(name, &unquote(value), line, None);
    }
    for (key, value) in members {
        push_fields(record, line, &format!("{name:.100}.{}", unquote(key)), value, depth - 1);
    }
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
fn unquote(value: &RawValue) -> Cow<'_, str> {
    match value.get().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if text.contains('\\') => {
            serde_json::from_str(value.get()).map_or(text.into(), Cow::Owned)
        }
        Some(text) => text.into(),
        None => value.get().into(),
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

fn parse(text: &str) -> serde_json::Result<Members<'_>> {
    serde_json::Deserializer::from_str(text).deserialize_map(MembersVisitor)
}

struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Members<'a>, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
