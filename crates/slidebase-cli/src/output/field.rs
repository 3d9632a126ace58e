use std::fmt::{self, Display};
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use slidebase_puzzle::Notation;

/// A part of an answer, which can go into JSON or into a sheet's cell.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    /// `null`, or in a sheet `unsolvable`.
    Unsolvable,
    /// Left out of JSON, and empty in a sheet.
    Absent,
    /// Left out of JSON, and otherwise the word `unfinished`.
    Unfinished,
    Bool(bool),
    /// A boolean, or in a sheet `solvable` or `unsolvable`.
    Solvable(bool),
    Number(u64),
    Float(f64),
    /// To the microsecond.
    Seconds(Duration),
    Text(&'a dyn Display),
    Numbers(&'a [usize]),
    Texts(&'a [String]),
    /// A value from the input, which is JSON already.
    Json(&'a str),
}

impl Field<'_> {
    pub fn distance(distance: Option<u32>) -> Self {
        distance.map_or(Self::Unsolvable, |distance| Self::Number(distance.into()))
    }

    pub fn if_known(number: Option<impl Into<u64>>) -> Self {
        number.map_or(Self::Absent, |number| Self::Number(number.into()))
    }

    pub fn if_given(text: Option<&impl Display>) -> Field<'_> {
        text.map_or(Field::Absent, |text| Field::Text(text))
    }

    pub fn is_in_json(&self) -> bool {
        !matches!(self, Self::Absent | Self::Unfinished)
    }

    /// The default goes without saying.
    pub fn notation(notation: &Notation) -> Field<'_> {
        if *notation == Notation::Blank { Field::Absent } else { Field::Text(notation) }
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Unsolvable | Self::Absent | Self::Unfinished => serializer.serialize_none(),
            Self::Bool(value) | Self::Solvable(value) => value.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Seconds(time) => (time.as_micros() as f64 / 1e6).serialize(serializer),
            Self::Text(text) => serializer.collect_str(text),
            Self::Numbers(numbers) => numbers.serialize(serializer),
            Self::Texts(texts) => texts.serialize(serializer),
            Self::Json(json) => serde_json::from_str::<&RawValue>(json).ok().serialize(serializer),
        }
    }
}

impl Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable | Self::Solvable(false) => f.write_str("unsolvable"),
            Self::Solvable(true) => f.write_str("solvable"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Seconds(time) => write!(f, "{:.6}", time.as_secs_f64()),
            Self::Unfinished => f.write_str("unfinished"),
            Self::Text(text) => text.fmt(f),
            Self::Absent | Self::Numbers(_) | Self::Texts(_) | Self::Json(_) => Ok(()),
        }
    }
}
