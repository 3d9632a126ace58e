#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::io;
use std::path::PathBuf;

use slidebase::{Board, FormatError, LookupError, Metric, Move, ShownPath, TableId};

use crate::{Mend, Recipe};

/// Why a table could not be built, saved, found or trusted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    #[error("{}", missing(searched, mend, Metric::SingleTile))]
    Missing { searched: Vec<PathBuf>, mend: Mend },
    #[error("{}: {flaw}; {}", ShownPath(path), advice(self.recipe()))]
    BadTable { path: PathBuf, flaw: Flaw, mend: Option<Mend> },
    #[error("cannot read {}: {cause}", ShownPath(path))]
    Read { path: PathBuf, cause: io::Error },
    #[error(
        "cannot save {}: {cause}; it needs a writable directory with {} MB free",
        ShownPath(path), megabytes(*bytes)
    )]
    Save { path: PathBuf, bytes: usize, cause: io::Error },
    #[error("not enough memory: this table needs {} MB free to build", megabytes(*bytes))]
    Memory { bytes: usize },
    /// No call returns this: work goes on with the threads that do start.
    #[error("cannot start {threads} threads ({cause}); ask for fewer, or free some memory")]
    Threads { threads: usize, cause: io::Error },
    #[error("this user has no data directory; name one for tables in SLIDEBASE_TABLES")]
    NoDirectory,
    #[error("{}", missing(searched, mend, Metric::MultiTile))]
    MissingMultiTile { searched: Vec<PathBuf>, mend: Mend },
    #[error(transparent)]
    OtherTable(LookupError),
    #[error("the work was cancelled")]
    Cancelled,
}

impl StorageError {
    /// How to build the table that is missing or damaged.
    pub fn recipe(&self) -> Option<Recipe> {
        match self {
            Self::Missing { mend, .. } => Some(mend.recipe(Metric::SingleTile)),
            Self::MissingMultiTile { mend, .. } => Some(mend.recipe(Metric::MultiTile)),
            Self::BadTable { path, mend: Some(mend), .. } => {
                let metric = TableId::from_path(path).map_or(Metric::SingleTile, TableId::metric);
                Some(mend.recipe(metric))
            }
            _ => None,
        }
    }
}

/// What is wrong with a full table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Lookup(#[from] LookupError),
    #[error("the table is wrong: board {board} has distance {found}, and should have {expected}")]
    Distance { board: Board, found: u8, expected: u8 },
    #[error("the table is wrong: board {board} has parent {found}, and should have {expected}")]
    Parent { board: Board, found: Move, expected: Move },
    #[error("the table is wrong: its largest distance is {expected}, and its header says {found}")]
    LargestDistance { found: u8, expected: u8 },
}

fn missing(searched: &[PathBuf], mend: &Mend, metric: Metric) -> String {
    let id = TableId::serving(mend.goal).with_metric(metric);
    if searched.is_empty() {
        let shape = mend.goal.shape();
        let size = megabytes(id.file_len());
        return format!(
            "a {shape} in the metric {metric} needs a table file of {size} MB, and no files are \
             used here; keep to 10 cells"
        );
    }
    let searched: Vec<_> = searched.iter().map(|path| ShownPath(path).to_string()).collect();
    format!(
        "the table for this {} goal is not built yet ({} is not in {}); it takes {} MB: {}",
        mend.goal.shape(),
        id.file_name(),
        searched.join(" or "),
        megabytes(id.file_len()),
        mend.recipe(metric)
    )
}

fn advice(recipe: Option<Recipe>) -> String {
    match recipe {
        Some(recipe) => format!("rebuild it: {recipe}"),
        None => "tables are made by: slidebase build".into(),
    }
}

fn megabytes(bytes: usize) -> usize {
    bytes.div_ceil(1_000_000)
}
