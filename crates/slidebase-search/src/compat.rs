//! Names from earlier releases.

// A type alias could warn, but `use Error::BadTable` does not work through one.
#[deprecated(note = "renamed to `PatternFlaw`")]
pub use crate::PatternFlaw as Flaw;
#[deprecated(note = "renamed to `SearchError`")]
pub use crate::SearchError as Error;
