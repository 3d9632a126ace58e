//! The puzzle's answers, and the programs that every release must keep running.

mod answers;
mod guide;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod quick;
#[allow(deprecated, reason = "these programs stay as they were written")]
mod released;
