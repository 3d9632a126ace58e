//! Turns the lines of a file into boards. `docs/input.md` has the rules.
//!
//! ```
//! use slidebase_read::{Item, Options, Reader};
//!
//! let (mut reader, mut items) = (Reader::new(Options::default()), Vec::new());
//! for line in ["Start:", "4 1 3", "7 2 6", "5 8 b", "Goal: 012345678"] {
//!     reader.line(line, &mut items);
//! }
//! reader.finish(&mut items);
//! let [Item::Entry(entry)] = &items[..] else { panic!() };
//! assert_eq!(entry.board.to_string(), "413726580");
//! assert_eq!(entry.goal().unwrap().to_string(), "012345678");
//! ```
//!
//! A [`Reader`] has no I/O and no clock, and holds no more than one board's lines. A caller whose
//! source can go quiet asks for its [`patience`](Reader::patience), and tells it of a
//! [`pause`](Reader::pause).

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_names,
    clippy::from_iter_instead_of_collect,
    clippy::precedence_bits,
    clippy::too_many_lines,
    reason = "this crate does not yet follow the Style section of docs/architecture.md"
)]

mod cases;
mod group;
mod item;
mod json;
mod names;
mod options;
mod quote;
mod reader;
mod table;
mod text;

pub use group::{Group, group_by_goal};
pub use item::{Cause, Entry, Item, Note, Refusal, Row};
pub use options::{Moves, Options};
pub use quote::quote;
pub use reader::Reader;
