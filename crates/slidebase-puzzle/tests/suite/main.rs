//! The puzzle's answers.

mod answers;
mod guide;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod quick;
mod reach;
