//! Where the keys and values of a JSON object are in its text.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// A longer object is not kept to compare the next one with.
const LONGEST_KEPT: usize = 4096;

/// The places of the latest object's members.
#[derive(Debug, Default)]
pub struct MemberPlaces {
    object: String,
    places: Vec<[Range<usize>; 2]>,
}

impl MemberPlaces {
    /// Most objects that a program writes differ from the one before only in their digits. Their
    /// members are then in the same places, and need no parsing.
    #[inline]
    pub fn fit(&self, object: &str) -> bool {
        if object.is_empty() || object.len() != self.object.len() {
            return false;
        }
        let as_pattern = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        let pairs = object.bytes().map(as_pattern).zip(self.object.bytes().map(as_pattern));
        // With no early exit, the loop is vectorised.
        pairs.fold(true, |are_equal, (new, old)| are_equal & (new == old))
    }

    #[inline]
    pub fn find(&mut self, object: &str) -> serde_json::Result<()> {
        if self.fit(object) {
            return Ok(());
        }
        let mut parser = serde_json::Deserializer::from_str(object);
        self.places = parser.deserialize_map(PlacesVisitor { object })?;
        self.object.clear();
        if object.len() <= LONGEST_KEPT {
            self.object.push_str(object);
        }
        Ok(())
    }

    /// The keys and values of the object that was last given to [`find`](Self::find), as JSON.
    pub fn members<'t>(&self, object: &'t str) -> impl Iterator<Item = [&'t str; 2]> {
        self.places.iter().map(|[key, value]| [&object[key.clone()], &object[value.clone()]])
    }
}

struct PlacesVisitor<'t> {
    object: &'t str,
}

impl<'t> Visitor<'t> for PlacesVisitor<'t> {
    type Value = Vec<[Range<usize>; 2]>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'t>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let place = |value: &RawValue| {
            let start = value.get().as_ptr().addr() - self.object.as_ptr().addr();
            start..start + value.get().len()
        };
        let mut places = Vec::new();
        while let Some((key, value)) = map.next_entry()? {
            places.push([place(key), place(value)]);
        }
        Ok(places)
    }
}
