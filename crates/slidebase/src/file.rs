//! Opening a table by its path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

use crate::first_reads::FirstReads;
use crate::{Metric, Size, Table, TableError, TableId};

impl TableId {
    /// The table's file name, such as `3x3-blank8.tbl`.
    pub fn file_name(self) -> String {
        format!("{self}.tbl")
    }

    /// The table that a path's file name promises, if it is such a name.
    pub fn from_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let (shape, _) = name.split_once('-')?;
        let shape: Size = shape.parse().ok()?;
        let mut ids =
            Self::all(shape).flat_map(|id| Metric::ALL.map(|metric| id.with_metric(metric)));
        ids.find(|id| id.file_name() == name)
    }
}

impl Table<Vec<u8>> {
    /// Reads a whole file into memory.
    ///
    /// It can also read a pipe, but not one that has a table's name: nothing may ever write to it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, TableError> {
        let path = path.as_ref();
        if TableId::from_path(path).is_some() {
            open_regular_file(path).map_err(unreadable(path))?;
        }
        from_file_bytes(path, fs::read(path).map_err(unreadable(path))?)
    }
}

#[expect(unsafe_code)]
impl Table<Mmap> {
    /// Like [`read`](Table::read), but it asks for all the memory's pages in one call. For a
    /// program that makes one lookup, that saves a twentieth of its time.
    pub fn copy(path: impl AsRef<Path>) -> Result<Self, TableError> {
        let path = path.as_ref();
        from_file_bytes(path, copy_to_memory(path).map_err(unreadable(path))?)
    }

    /// Maps a file, so that only the pages that lookups touch are read.
    ///
    /// # Safety
    ///
    /// The file must not be written to or truncated while the table lives. Deleting it is safe,
    /// and so is renaming another over it, which is how `slidebase build` replaces a table.
    pub unsafe fn map(path: impl AsRef<Path>) -> Result<Self, TableError> {
        let path = path.as_ref();
        let file = open_regular_file(path).map_err(unreadable(path))?;
        // SAFETY: the caller keeps the file unchanged.
        let map = unsafe { Mmap::map(&file) }.map_err(unreadable(path))?;
        let mut table = from_file_bytes(path, map)?;
        if table.header().id.is_large() {
            table.first_reads = Some(FirstReads::new(file));
        }
        Ok(table)
    }
}

/// Opens a file, and refuses anything else. To open a pipe would be to wait for its writer.
#[doc(hidden)]
pub fn open_regular_file(path: &Path) -> io::Result<File> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if !metadata.is_file() {
        return Err(io::Error::other(
            "this is a pipe or a device; put a table's file in its place",
        ));
    }
    File::open(path)
}

fn copy_to_memory(path: &Path) -> io::Result<Mmap> {
    let mut file = open_regular_file(path)?;
    let len = file.metadata()?.len() as usize;
    let mut bytes = MmapOptions::new().len(len).populate().map_anon()?;
    file.read_exact(&mut bytes)?;
    bytes.make_read_only()
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> TableError {
    |cause| TableError::Read { path: path.into(), cause }
}

fn from_file_bytes<B: AsRef<[u8]>>(path: &Path, bytes: B) -> Result<Table<B>, TableError> {
    let bad_format = |cause| TableError::BadFile { path: path.into(), cause: Box::new(cause) };
    let table = Table::from_bytes(bytes).map_err(bad_format)?;
    let found = table.header().id;
    match TableId::from_path(path) {
        Some(expected) if expected != found => {
            Err(bad_format(TableError::Misnamed { found, expected }))
        }
        _ => Ok(table),
    }
}
