//! Finding the table for a goal.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use memmap2::Mmap;
use slidebase::{Board, Header, OpenError, Shape, Solver, Table, TableId};

use crate::{Builder, Error, Flaw, Mend};

const DIRECTORY_VARIABLE: &str = "SLIDEBASE_TABLES";

fn named_directory() -> Option<PathBuf> {
    std::env::var_os(DIRECTORY_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from)
}

fn user_directory() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("slidebase"))
}

/// Where to save tables for [`Store::from_env`]: `$SLIDEBASE_TABLES`, or the user's data directory.
pub fn build_directory() -> Result<PathBuf, Error> {
    named_directory().or_else(user_directory).ok_or(Error::NoDirectory)
}

/// Finds tables, and keeps each one open once it has been asked for. It never writes a file.
///
/// Files are mapped: replace one only by renaming another over it, as [`Builder::save`] does.
#[derive(Debug)]
pub struct Store {
    /// The only directory to look in, if one was named.
    directory: Option<PathBuf>,
    tables: Vec<(TableId, OnceLock<StoredTable>)>,
}

impl Store {
    /// Looks in `directory` alone.
    pub fn new(directory: impl Into<PathBuf>) -> Self {
        Self::looking_in(Some(directory.into()))
    }

    /// Looks in `$SLIDEBASE_TABLES`, or else in `./data` and then the user's data directory.
    pub fn from_env() -> Self {
        Self::looking_in(named_directory())
    }

    fn looking_in(directory: Option<PathBuf>) -> Self {
        let ids = Shape::all().filter(|s| s.rows() >= s.columns()).flat_map(TableId::all);
        Self { directory, tables: ids.map(|id| (id, OnceLock::new())).collect() }
    }

    /// Prepares lookups towards `goal`.
    pub fn solver(&self, goal: Board) -> Result<Solver<'_>, Error> {
        self.table(goal)?.solver(goal)
    }

    /// The table that serves `goal`, [loaded](Self::load) on first use.
    pub fn table(&self, goal: Board) -> Result<&StoredTable, Error> {
        let id = TableId::serving(goal);
        let (_, slot) = self.tables.iter().find(|slot| slot.0 == id).expect("all ids are listed");
        match slot.get() {
            Some(table) => Ok(table),
            None => self.load(goal).map(|table| slot.get_or_init(|| table)),
        }
    }

    /// Maps the table that serves `goal`. With no file, up to 10 cells are built in memory.
    ///
    /// A damaged file is an error, and is never passed over.
    pub fn load(&self, goal: Board) -> Result<StoredTable, Error> {
        let id = TableId::serving(goal);
        let searched: Vec<PathBuf> = match &self.directory {
            Some(directory) => vec![directory.clone()],
            None => [Some("data".into()), user_directory()].into_iter().flatten().collect(),
        };
        for directory in &searched {
            match StoredTable::open(&directory.join(id.file_name())) {
                Err(Error::Read { cause, .. })
                    if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                found => return found,
            }
        }
        if id.is_large() {
            let mend = Mend { goal, directory: self.directory.clone() };
            return Err(Error::Missing { searched, mend });
        }
        let table = Builder::new().in_memory(id)?.map_bytes(Bytes::Built);
        Ok(StoredTable { table, path: None })
    }
}

/// An open table that remembers its file, so that errors can name the file and its mend.
#[derive(Debug)]
pub struct StoredTable {
    pub(crate) table: Table<Bytes>,
    path: Option<PathBuf>,
}

pub(crate) enum Bytes {
    Mapped(Mmap),
    Built(Vec<u8>),
}

impl AsRef<[u8]> for Bytes {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Built(bytes) => bytes,
        }
    }
}

impl StoredTable {
    /// Maps a file, which must not be changed in place while the table is open.
    pub fn open(path: &Path) -> Result<Self, Error> {
        // SAFETY: slidebase replaces tables only by rename, which leaves a map intact, and this
        // crate's documentation asks the same of everyone else.
        #[expect(unsafe_code)]
        let mapped = unsafe { Table::map(path) };
        match mapped {
            Ok(table) => {
                Ok(Self { table: table.map_bytes(Bytes::Mapped), path: Some(path.into()) })
            }
            Err(OpenError::Io { path, cause }) => Err(Error::Read { path, cause }),
            Err(OpenError::Format { cause, .. }) => Err(Error::bad_table(path, None, cause)),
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
    pub fn solver(&self, goal: Board) -> Result<Solver<'_>, Error> {
        self.table.solver(goal).map_err(|cause| self.blame(cause))
    }

    /// Turns a flaw that a lookup met into an error that names the file and how to rebuild it.
    pub fn blame(&self, flaw: impl Into<Flaw>) -> Error {
        let id = self.header().id;
        Error::bad_table(
            &self.path.clone().unwrap_or_else(|| id.file_name().into()),
            Some(id),
            flaw,
        )
    }
}
