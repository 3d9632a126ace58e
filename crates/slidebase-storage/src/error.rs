#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use slidebase::{ShownPath, TableError, TableId};
use slidebase_cpu::Limit;

use crate::Recipe;

/// Why a table could not be built, saved, found or trusted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    #[error("{}", missing(*table, searched, recipe))]
    Missing { table: TableId, searched: Vec<PathBuf>, recipe: Box<Recipe> },
    #[error("{}: {flaw}; {}", ShownPath(path), advice(recipe.as_deref()))]
    BadTable { path: PathBuf, flaw: String, recipe: Option<Box<Recipe>> },
    #[error(transparent)]
    OtherTable(TableError),
    #[error("cannot read {}: {cause}", ShownPath(path))]
    Read { path: PathBuf, cause: io::Error },
    #[error(
        "cannot save {}: {cause}; it needs a writable directory with {} MB free",
        ShownPath(path), megabytes(*bytes)
    )]
    Save { path: PathBuf, bytes: usize, cause: io::Error },
    #[error("this user has no data directory; name one for tables in SLIDEBASE_TABLES")]
    NoDirectory,
    #[error("not enough memory: this table needs {} MB free to build", megabytes(*bytes))]
    Memory { bytes: usize },
    #[error("the work on a table {0}")]
    Stopped(Limit),
}

impl StorageError {
    /// Says what is wrong with a file, and how to build it again if that is known.
    pub fn bad_table(path: &Path, flaw: impl Display, recipe: Option<Recipe>) -> Self {
        Self::BadTable { path: path.into(), flaw: flaw.to_string(), recipe: recipe.map(Box::new) }
    }

    /// How to build the table that is missing or damaged.
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Missing { recipe, .. } => Some(recipe),
            Self::BadTable { recipe, .. } => recipe.as_deref(),
            _ => None,
        }
    }
}

impl From<Limit> for StorageError {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}

fn missing(table: TableId, searched: &[PathBuf], recipe: &Recipe) -> String {
    let size = recipe.size;
    let megabytes = megabytes(table.file_len());
    if searched.is_empty() {
        return format!(
            "a {size} in the metric {} needs a table file of {megabytes} MB, and no files are \
             used here; keep to 10 cells",
            recipe.scoring
        );
    }
    let searched: Vec<_> = searched.iter().map(|path| ShownPath(path).to_string()).collect();
    format!(
        "the table for this {size} goal is not built yet ({} is not in {}); it takes {megabytes} \
         MB: {recipe}",
        table.file_name(),
        searched.join(" or "),
    )
}

fn advice(recipe: Option<&Recipe>) -> String {
    match recipe {
        Some(recipe) => format!("rebuild it: {recipe}"),
        None => "tables are made by: slidebase build".into(),
    }
}

fn megabytes(bytes: usize) -> usize {
    bytes.div_ceil(1_000_000)
}
