use std::io::{self, Cursor};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use slidebase::{Goal, Header, Shape, Table, TableId};
use slidebase_cpu::{Threads, memory_is_free};

use crate::search::{memory_needed, search};
use crate::{Progress, StorageError, Work};

/// The part of a build's time that goes to the search; the rest goes to writing.
const SEARCH_SHARE: f64 = 0.6;

/// Runs the search, or the proof of its result. No setting changes a table's bytes.
///
/// ```
/// use slidebase::TableId;
/// use slidebase_build::Builder;
///
/// let table = Builder::new().in_memory(TableId::serving("1 2 3/4 5 0".parse()?))?;
/// assert_eq!(table.header().largest_distance, 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Builder<'a>(Work<'a>);

impl<'a> Builder<'a> {
    /// Uses every core that pays, and the best vector instructions that the processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the threads; `None` is one for each core.
    pub fn threads(mut self, threads: Option<NonZeroUsize>) -> Self {
        self.0.threads = Threads(threads);
        self
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(mut self, portable: bool) -> Self {
        self.0.portable = portable;
        self
    }

    /// Reports progress, from any thread.
    pub fn progress(mut self, progress: Progress<'a>) -> Self {
        self.0.progress = progress;
        self
    }

    /// Ends a search with [`StorageError::Cancelled`] soon after another thread sets `flag`.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.0.cancel = Some(flag);
        self
    }

    /// The settings so far.
    pub fn work(&self) -> Work<'a> {
        self.0
    }

    /// Builds a table and writes no file.
    pub fn in_memory(&self, id: TableId) -> Result<Table<Vec<u8>>, StorageError> {
        let needed = id.file_len() + memory_needed(id);
        let mut bytes = Vec::new();
        if !memory_is_free(needed) || bytes.try_reserve_exact(id.file_len()).is_err() {
            return Err(StorageError::Memory { bytes: needed });
        }
        self.build(id, &mut Cursor::new(&mut bytes), |_| StorageError::Memory { bytes: needed })?;
        Ok(Table::from_bytes(bytes).expect("the search writes a well-formed table"))
    }

    /// Builds a table into `directory`, under [its name](TableId::file_name).
    ///
    /// Whatever happens meanwhile, that name holds the old file or the whole new one.
    #[cfg(feature = "files")]
    pub fn save(&self, id: TableId, directory: &std::path::Path) -> Result<Header, StorageError> {
        let file = crate::PendingFile::create(directory, &id.file_name(), id.file_len())?;
        let header = self.build(id, &mut file.as_file(), |cause| file.failed(cause))?;
        file.commit()?;
        Ok(header)
    }

    /// Proves that every distance and parent in a file is right, without running the search.
    #[cfg(feature = "files")]
    pub fn verify(&self, path: &std::path::Path) -> Result<Header, StorageError> {
        let stored = crate::StoredTable::open(path)?;
        crate::verify::prove(&stored.table, self.0).map_err(|flaw| stored.damage_error(flaw))?;
        Ok(stored.header())
    }

    fn build(
        &self,
        id: TableId,
        out: &mut (impl io::Write + io::Seek + Send),
        write_error: impl Fn(io::Error) -> StorageError,
    ) -> Result<Header, StorageError> {
        let mut work = self.0;
        // Below 12 cells, threads cost more than they save.
        if work.threads == Threads::default() && !id.is_large() {
            work.threads = Threads::ONE;
        }
        let searched = |done| (work.progress)(done * SEARCH_SHARE);
        let written = |done| (work.progress)(SEARCH_SHARE + done * (1.0 - SEARCH_SHARE));
        search(id, work, &searched)?.write(out, &written).map_err(write_error)
    }
}

/// Pattern tables are built with the same settings.
impl<'a> From<Builder<'a>> for Work<'a> {
    fn from(builder: Builder<'a>) -> Self {
        builder.0
    }
}

/// The table for `goal`. With no goal: all of a shape's tables, or at 12 cells the default goal's.
pub fn tables_to_build(shape: Shape, goal: Option<Goal>) -> Vec<TableId> {
    let id = TableId::serving(goal.unwrap_or_default().on(shape));
    if goal.is_some() || id.is_large() { vec![id] } else { TableId::all(shape).collect() }
}
