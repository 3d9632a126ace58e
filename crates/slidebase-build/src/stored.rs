//! An open table and where it came from.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use slidebase::{Board, Header, Metric, Solver, Table, TableId};
use slidebase_storage::{Recipe, StorageError};

/// An open table that remembers its file, so that errors can name the file and how to rebuild it.
#[derive(Debug)]
pub struct StoredTable {
    pub(crate) table: Table<TableBytes>,
    path: Option<PathBuf>,
}

pub(crate) enum TableBytes {
    #[cfg(feature = "files")]
    Mapped(slidebase::Mmap),
    Owned(Vec<u8>),
}

impl AsRef<[u8]> for TableBytes {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        match self {
            #[cfg(feature = "files")]
            Self::Mapped(map) => map,
            Self::Owned(bytes) => bytes,
        }
    }
}

impl StoredTable {
    /// Reads a table of up to 10 cells into memory, or maps a 12-cell one. A mapped file must not
    /// be changed in place while the table is open.
    #[cfg(feature = "files")]
    pub fn open(path: &Path) -> Result<Self, StorageError> {
        use slidebase::TableError;

        /// Above any table of 10 cells, and far below one of 12.
        const READ_WHOLE: u64 = 4 << 20;
        let opened = if path.metadata().is_ok_and(|file| file.len() <= READ_WHOLE) {
            Table::copy(path)
        } else {
            // SAFETY: slidebase replaces tables only by rename, which leaves a map intact, and
            // this crate's documentation asks the same of everyone else.
            #[expect(unsafe_code)]
            unsafe {
                Table::map(path)
            }
        };
        match opened {
            Ok(table) => {
                Ok(Self { table: table.map_bytes(TableBytes::Mapped), path: Some(path.into()) })
            }
            Err(TableError::Read { path, cause }) => Err(StorageError::Read { path, cause }),
            Err(TableError::BadFile { cause, .. }) => Err(bad_table(path, None, cause)),
            Err(cause) => Err(bad_table(path, None, cause)),
        }
    }

    /// What the table says about itself.
    pub fn header(&self) -> Header {
        self.table.header()
    }

    /// The table's file, or `None` if it was built in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Prepares lookups towards `goal`.
    pub fn solver_in(&self, goal: Board, metric: Metric) -> Result<Solver<'_>, StorageError> {
        self.table.solver_in(goal, metric).map_err(StorageError::OtherTable)
    }

    /// Turns a flaw that a lookup met into an error that names the file and how to rebuild it.
    pub fn damage_error(&self, flaw: impl Display) -> StorageError {
        let id = self.header().id;
        let path = self.path.clone().unwrap_or_else(|| id.file_name().into());
        bad_table(&path, Some(id), flaw)
    }
}

/// A file's name, or else its header, says which table belongs there.
fn bad_table(path: &Path, in_header: Option<TableId>, flaw: impl Display) -> StorageError {
    let id = TableId::from_path(path).or(in_header);
    let directory = Some(Recipe::beside(path));
    let recipe = id.map(|id| Recipe::for_board(id.goal().into(), id.metric(), directory));
    StorageError::bad_table(path, flaw, recipe)
}

impl From<Table<Vec<u8>>> for StoredTable {
    fn from(table: Table<Vec<u8>>) -> Self {
        Self { table: table.map_bytes(TableBytes::Owned), path: None }
    }
}
