//! Turns the lines of a file into boards. `docs/input.md` has the rules.
//!
//! ```
//! use slidebase_read::{Item, ReadSettings, Reader};
//!
//! let mut reader = Reader::with_settings(ReadSettings::default());
//! let mut items = Vec::new();
//! for line in ["Start:", "4 1 3", "7 2 6", "5 8 b", "Goal: 012345678"] {
//!     reader.line(line, &mut items);
//! }
//! reader.finish(&mut items);
//! let [Item::Entry(entry)] = &items[..] else { panic!() };
//! assert_eq!(entry.board.to_string(), "413726580");
//! assert_eq!(entry.goal().unwrap().to_string(), "012345678");
//! ```
//!
//! A [`Reader`] has no I/O and no clock, and looks only a few boards ahead. A caller whose
//! source can go quiet asks for its [`patience`](Reader::patience), and tells it of a
//! [`pause`](Reader::pause).

mod cases;
mod container;
mod content;
mod group;
mod item;
mod json;
mod line;
mod message;
mod names;
mod quote;
mod reader;
mod record;
mod roles;
mod sample;
mod settings;
mod table;
mod text;

pub use group::{Group, group_by_goal};
pub use item::{Entry, Item, JsonMember, Refusal, Row};
pub use message::{Cause, Note};
pub use quote::quote;
pub use reader::Reader;
pub use settings::{Moves, ReadSettings};
