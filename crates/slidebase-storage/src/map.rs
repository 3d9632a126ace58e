//! Opening a table file.

use std::io::{self, Read};
use std::path::Path;

use memmap2::Mmap;
use slidebase::open_regular_file;

use crate::StorageError;

/// Whether a file can be read, and starts with the bytes that mark one kind of table.
pub fn has_magic(path: &Path, magic: [u8; 8]) -> bool {
    let mut start = [0; 8];
    let read = open_regular_file(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == magic
}

/// Maps a table whose entries will be read in no order. Its file must not be changed in place meanwhile.
pub fn map_table(path: &Path) -> Result<Mmap, StorageError> {
    map(path).map_err(|cause| StorageError::Read { path: path.into(), cause })
}

fn map(path: &Path) -> io::Result<Mmap> {
    let file = open_regular_file(path)?;
    // SAFETY: slidebase replaces tables only by rename, which leaves a map intact, and the manual asks
    // the same of everyone else.
    #[expect(unsafe_code)]
    let map = unsafe { Mmap::map(&file) }?;
    // Only a hint: with huge pages, a lookup seldom misses the processor's cache of addresses.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}
