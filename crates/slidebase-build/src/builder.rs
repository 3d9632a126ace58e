//! Running the search into memory or into a file. No budget changes a table's bytes.

use std::io::{self, Cursor};

use slidebase::{Header, Table, TableId};
use slidebase_cpu::{Budget, Meter, memory_is_free};

use crate::StorageError;
use crate::search::{memory_needed, search};

/// Builds a table and writes no file.
///
/// ```
/// use slidebase::TableId;
/// use slidebase_build::{Budget, build_in_memory};
///
/// let table = build_in_memory(TableId::serving("1 2 3/4 5 0".parse()?), &Budget::new())?;
/// assert_eq!(table.header().largest_distance, 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn build_in_memory(id: TableId, budget: &Budget) -> Result<Table<Vec<u8>>, StorageError> {
    let needed = id.file_len() + memory_needed(id);
    let mut bytes = Vec::new();
    if !memory_is_free(needed) || bytes.try_reserve_exact(id.file_len()).is_err() {
        return Err(StorageError::Memory { bytes: needed });
    }
    build(id, budget, &mut Cursor::new(&mut bytes), |_| StorageError::Memory { bytes: needed })?;
    Ok(Table::from_bytes(bytes).expect("the search writes a well-formed table"))
}

/// Builds a table into `directory`, under [its name](TableId::file_name).
///
/// Whatever happens meanwhile, that name holds the old file or the whole new one.
#[cfg(feature = "files")]
pub fn build_file(
    id: TableId,
    directory: &std::path::Path,
    budget: &Budget,
) -> Result<Header, StorageError> {
    let file = slidebase_storage::PendingFile::create(directory, &id.file_name(), id.file_len())?;
    let header = build(id, budget, &mut file.as_file(), |cause| file.failed(cause))?;
    file.commit()?;
    Ok(header)
}

fn build(
    id: TableId,
    budget: &Budget,
    out: &mut (impl io::Write + io::Seek + Send),
    write_error: impl Fn(io::Error) -> StorageError,
) -> Result<Header, StorageError> {
    let meter = Meter::start(budget);
    search(id, &meter)?.write(out, write_error)
}
