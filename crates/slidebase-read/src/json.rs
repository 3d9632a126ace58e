//! A line that is a JSON object. Its keys are a table's headings.

use serde_json::{Map, Value};
use slidebase_board::Position;

use crate::item::{Cause, Found, board, refuse, with_goal};
use crate::names::{Role, best};
use crate::{Moves, Options};

pub fn is_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with('"') && inside.contains(':'))
}

pub fn read(line: usize, text: &str, options: &Options) -> Found {
    let object: Map<String, Value> =
        match serde_json::from_str(text.trim_end().trim_end_matches(',')) {
            Ok(object) => object,
            Err(cause) => return refuse(line, text, Cause::Json(cause.to_string())),
        };
    let spelled = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let (keys, values): (Vec<_>, Vec<_>) =
        object.iter().map(|(k, v)| (k.clone(), spelled(v))).unzip();
    let named = |role| best(keys.iter().map(String::as_str).enumerate(), role);
    let goal = named(Role::Goal);
    let start = match (&options.column, named(Role::Start)) {
        (Some(key), _) => {
            keys.iter().position(|it| it == key).ok_or_else(|| Cause::NoSuchColumn(keys.clone()))
        }
        (None, Some(at)) => Ok(at),
        (None, None) => {
            let is_board = |&at: &usize| {
                Some(at) != goal && Position::parse(&values[at], options.size).is_ok()
            };
            match Vec::from_iter((0..keys.len()).filter(is_board))[..] {
                [at] => Ok(at),
                [] => Err(Cause::NoColumn(keys.clone())),
                ref several => {
                    Err(Cause::SeveralColumns(several.iter().map(|&at| keys[at].clone()).collect()))
                }
            }
        }
    };
    let start = match start {
        Ok(start) => start,
        Err(cause) => return refuse(line, text, cause),
    };
    let mut entry = board(line, &values[start], options.size)?;
    if let Some(at) = named(Role::Moves).filter(|_| options.moves != Moves::Absent) {
        // `solve --json` gives an unsolvable board no moves.
        let moves = if object[&keys[at]].is_null() { "unsolvable" } else { &values[at] };
        entry.extra().moves = Some(moves.into());
    }
    match goal.filter(|&goal| goal != start) {
        Some(at) => with_goal(entry, &values[at]),
        None => Ok(entry),
    }
}
