use std::time::Duration;

/// What the answers so far have in common, and what has been said about them.
#[derive(Default)]
pub struct Context {
    /// The fields of the command's answer, which are its columns in a sheet.
    pub columns: &'static [&'static str],
    /// The names of a row's answers, if it has several, and how many answers have been given.
    pub answer_columns: Vec<String>,
    pub answers: usize,
    /// The nodes and the time of the board that is about to be answered, for `--stats`.
    pub stats: Option<(u64, Duration)>,
    pub invalid_count: usize,
    pub has_explained_parity: bool,
    pub has_explained_unfinished: bool,
    pub has_noted_lost_field: bool,
}
