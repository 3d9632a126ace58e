#![expect(missing_docs, reason = "each variant's message is its documentation")]

use std::path::{Path, PathBuf};
use std::{fmt, io};

use slidebase::{Board, FormatError, Goal, LookupError, Move, TableId};

/// Why a table could not be built, saved, found or trusted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(
        "the table for this {} goal is not built yet ({} is not in {}); it takes {} MB: {mend}",
        mend.goal.shape(), mend.table().file_name(), list(searched), megabytes(mend.table().file_len())
    )]
    Missing { searched: Vec<PathBuf>, mend: Mend },
    #[error("{}: {flaw}; {}", path.display(), advice(mend.as_ref()))]
    BadTable { path: PathBuf, flaw: Flaw, mend: Option<Mend> },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error(
        "cannot save {}: {cause}; it needs a writable directory with {} MB free",
        path.display(), megabytes(*bytes)
    )]
    Save { path: PathBuf, bytes: usize, cause: io::Error },
    #[error("not enough memory: this table needs {} MB free to build", megabytes(*bytes))]
    Memory { bytes: usize },
    #[error("cannot start {threads} threads ({cause}); ask for fewer, or free some memory")]
    Threads { threads: usize, cause: io::Error },
    #[error("this user has no data directory; name one for tables in SLIDEBASE_TABLES")]
    NoDirectory,
}

impl Error {
    /// Blames a file. Its name, or else its header, says which table belongs there.
    pub(crate) fn bad_table(path: &Path, header: Option<TableId>, flaw: impl Into<Flaw>) -> Self {
        let directory = path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."));
        let id = TableId::from_path(path).or(header);
        let mend = id.map(|id| Mend { goal: id.goal(), directory: Some(directory.into()) });
        Self::BadTable { path: path.into(), flaw: flaw.into(), mend }
    }
}

/// What is wrong with a table.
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

/// Displays as the shell command that builds the table for a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    pub goal: Board,
    /// `None` for the directory that `slidebase build` picks by itself.
    pub directory: Option<PathBuf>,
}

impl Mend {
    fn table(&self) -> TableId {
        TableId::serving(self.goal)
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.goal.shape();
        let named = Goal::NAMED.iter().find(|(_, goal)| goal.on(shape) == self.goal);
        let goal = named.map_or_else(|| self.goal.to_string(), |(name, _)| name.to_string());
        write!(f, "slidebase build --size {shape} --goal {}", quoted(&goal))?;
        match &self.directory {
            Some(directory) => write!(f, " --out {}", quoted(&directory.to_string_lossy())),
            None => Ok(()),
        }
    }
}

fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

fn advice(mend: Option<&Mend>) -> String {
    mend.map_or("tables are made by: slidebase build".into(), |mend| format!("rebuild it: {mend}"))
}

fn list(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(" or ")
}

fn megabytes(bytes: usize) -> usize {
    bytes.div_ceil(1_000_000)
}
