//! Opening a table by its path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use memmap2::{Mmap, MmapOptions};

use crate::first_reads::FirstReads;
use crate::{FormatError, Metric, Shape, Table, TableId};

/// Why a file did not open as a [`Table`].
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum OpenError {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}", path.display())]
    Format { path: PathBuf, cause: FormatError },
}

impl TableId {
    /// The table's file name, such as `3x3-blank8.tbl`.
    pub fn file_name(self) -> String {
        format!("{self}.tbl")
    }

    /// The table that a path's file name promises, if it is such a name.
    pub fn from_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let shape: Shape = name.split_once('-')?.0.parse().ok()?;
        let mut ids =
            Self::all(shape).flat_map(|id| Metric::ALL.map(|metric| id.with_metric(metric)));
        ids.find(|id| id.file_name() == name)
    }
}

impl Table<Vec<u8>> {
    /// Reads a whole file into memory.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        open(path.as_ref(), fs::read(&path))
    }
}

#[expect(unsafe_code)]
impl Table<Mmap> {
    /// Like [`read`](Table::read), but it asks for all the memory's pages in one call. For a
    /// program that makes one lookup, that saves a twentieth of its time.
    pub fn copy(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let copy = |mut file: File| {
            let len = file.metadata()?.len() as usize;
            let mut bytes = MmapOptions::new().len(len).populate().map_anon()?;
            file.read_exact(&mut bytes).and_then(|()| bytes.make_read_only())
        };
        open(path.as_ref(), File::open(&path).and_then(copy))
    }

    /// Maps a file, so that only the pages that lookups touch are read.
    ///
    /// # Safety
    ///
    /// The file must not be written to or truncated while the table lives. Deleting it is safe,
    /// and so is renaming another over it, which is how `slidebase build` replaces a table.
    pub unsafe fn map(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|cause| OpenError::Io { path: path.into(), cause })?;
        let map = match file.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            // SAFETY: the caller keeps the file unchanged.
            _ => unsafe { Mmap::map(&file) },
        };
        let mut table = open(path, map)?;
        if table.header().id.is_large() {
            table.first_reads = Some(FirstReads { file, done: 0.into() });
        }
        Ok(table)
    }
}

fn open<B: AsRef<[u8]>>(path: &Path, bytes: io::Result<B>) -> Result<Table<B>, OpenError> {
    let bad_format = |cause| OpenError::Format { path: path.into(), cause };
    let bytes = bytes.map_err(|cause| OpenError::Io { path: path.into(), cause })?;
    let table = Table::from_bytes(bytes).map_err(bad_format)?;
    let found = table.header().id;
    match TableId::from_path(path) {
        Some(expected) if expected != found => {
            Err(bad_format(FormatError::Misnamed { found, expected }))
        }
        _ => Ok(table),
    }
}
