use std::io::{self, Cursor};
use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};
use slidebase::{Goal, Header, Shape, Table, TableId};

use crate::save::PendingFile;
use crate::search::{Distances, search};
use crate::{Error, StoredTable, verify};

/// Hears how much of the work is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// The part of a build's time that goes to the search; the rest goes to writing.
const SEARCH_SHARE: f64 = 0.6;
/// With fewer boards each, threads cost more than they save.
const BOARDS_PER_THREAD: usize = 500_000;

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
#[derive(Clone, Copy)]
#[must_use]
pub struct Builder<'a> {
    threads: Option<NonZeroUsize>,
    portable: bool,
    progress: Progress<'a>,
}

impl Default for Builder<'_> {
    fn default() -> Self {
        Self { threads: None, portable: false, progress: &|_| {} }
    }
}

impl<'a> Builder<'a> {
    /// Uses every core and the best vector instructions that the processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the threads; `None` is one for each core.
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Keeps to the instructions that every processor of this architecture has.
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// Reports progress, from any thread.
    pub fn progress(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// Builds a table and writes no file.
    pub fn in_memory(&self, id: TableId) -> Result<Table<Vec<u8>>, Error> {
        let out_of_memory = || Error::Memory { bytes: id.file_len() + Distances::memory(id) };
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(id.file_len()).map_err(|_| out_of_memory())?;
        self.build(id, &mut Cursor::new(&mut bytes), |_| out_of_memory())?;
        Ok(Table::from_bytes(bytes).expect("the search writes a well-formed table"))
    }

    /// Builds a table into `directory`, under [its name](TableId::file_name).
    ///
    /// Whatever happens meanwhile, that name holds the old file or the whole new one.
    pub fn save(&self, id: TableId, directory: &Path) -> Result<Header, Error> {
        let path = directory.join(id.file_name());
        let failed = |cause| Error::Save { path: path.clone(), bytes: id.file_len(), cause };
        let file = PendingFile::create(directory).map_err(failed)?;
        let header = self.build(id, &mut file.as_file(), failed)?;
        file.commit(&path).map_err(failed)?;
        Ok(header)
    }

    /// Proves that every distance and parent in a file is right, without running the search.
    pub fn verify(&self, path: &Path) -> Result<Header, Error> {
        let stored = StoredTable::open(path)?;
        let pool = self.pool(stored.header().id)?;
        let proof = pool.install(|| verify::prove(&stored.table, self.progress));
        proof.map(|()| stored.header()).map_err(|flaw| stored.blame(flaw))
    }

    fn build(
        &self,
        id: TableId,
        out: &mut (impl io::Write + io::Seek + Send),
        failed: impl Fn(io::Error) -> Error + Sync,
    ) -> Result<Header, Error> {
        let searched = |done| (self.progress)(done * SEARCH_SHARE);
        let written = |done| (self.progress)(SEARCH_SHARE + done * (1.0 - SEARCH_SHARE));
        self.pool(id)?
            .install(|| search(id, self.portable, &searched)?.write(out, &written).map_err(&failed))
    }

    /// A pool of its own leaves no threads behind in the caller's process.
    fn pool(&self, id: TableId) -> Result<ThreadPool, Error> {
        let wanted = self.threads.or_else(|| thread::available_parallelism().ok());
        let useful = id.shape().boards().div_ceil(BOARDS_PER_THREAD);
        let threads = wanted.map_or(1, NonZeroUsize::get).min(useful);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|cause| Error::Threads { threads, cause: io::Error::other(cause) })
    }
}

/// The table for `goal`. With no goal: all of a shape's tables, or at 12 cells the default goal's.
pub fn tables_to_build(shape: Shape, goal: Option<Goal>) -> Vec<TableId> {
    let id = TableId::serving(goal.unwrap_or_default().on(shape));
    if goal.is_some() || id.is_large() { vec![id] } else { TableId::all(shape).collect() }
}
