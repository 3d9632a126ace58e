//! The puzzle's answers.

mod answers;
mod goal_files;
mod goals;
mod goals_4x4;
mod guide;
#[path = "../../../../tests/plain.rs"]
mod plain;
#[path = "../../../../tests/plain_goals.rs"]
mod plain_goals;
mod quick;
mod reach;
mod training;
