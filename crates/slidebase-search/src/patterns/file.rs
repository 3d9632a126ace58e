//! Pattern tables on disk.

use std::fmt::Display;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use memmap2::Mmap;
use slidebase::{TableError, check_length};
use slidebase_board::{Position, Size};
use slidebase_cpu::{Budget, Meter};
use slidebase_storage::{PendingFile, StorageError, has_magic, map_table};

use super::build::for_each_table;
use super::header::{MAGIC, PatternHeader, header_len};
use super::index::Index;
use super::library::file_layout;
use super::tables::{Bits, Patterns, WRONG, bad_table};
use super::{GoalKind, Layout};

/// What one thread checksums at a time: about a millisecond's work, or ten from a disk.
const BLOCK: usize = 4 << 20;

/// A file of pattern tables. One serves every goal whose blank is in the same cell, up to a mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatternFile(Layout);

impl PatternFile {
    /// The file for a goal of 13 to 25 cells, or `None` for any other.
    pub fn for_goal(goal: &Position) -> Option<Self> {
        let kind = GoalKind::of(goal).filter(|kind| kind.can_have_file())?;
        Some(Self(file_layout(kind)))
    }

    /// A file of other patterns, such as smaller ones. It takes the same name.
    pub fn of(layout: Layout) -> Self {
        Self(layout)
    }

    /// Whether a file has the name or the first bytes of pattern tables.
    pub fn is_at(path: &Path) -> bool {
        kind_named(path).is_some() || has_magic(path, MAGIC)
    }

    /// Such as `4x4-blank15.pat`.
    pub fn name(self) -> String {
        file_name(self.0.kind)
    }

    /// The number of entries, and the file's size in bytes.
    pub fn entries_and_bytes(self) -> (usize, usize) {
        let index = Index::new(self.0);
        (index.entries(), file_len(&index))
    }

    /// Builds the tables into `directory`. Whatever happens meanwhile, their name holds the old
    /// file or the whole new one.
    pub fn save(self, directory: &Path, budget: &Budget) -> Result<(), StorageError> {
        let (_, len) = self.entries_and_bytes();
        let file = PendingFile::create(directory, &self.name(), len)?;
        let write =
            |bytes: &[u8]| file.as_file().write_all(bytes).map_err(|cause| file.failed(cause));
        let header_len = header_len(&self.0);
        write(&vec![0; header_len])?;
        let mut checksum = Hasher::new();
        for_each_table(self.0, &Meter::start(budget), |table| {
            checksum.update(table);
            write(table)
        })?;
        file.as_file().rewind().map_err(|cause| file.failed(cause))?;
        let header = PatternHeader { layout: self.0, body_checksum: checksum.finalize() };
        write(&header.to_bytes(len - header_len))?;
        file.commit()
    }

    /// Checks a file's checksums, and every entry against a new search.
    pub fn verify(path: &Path, budget: &Budget) -> Result<Self, StorageError> {
        let meter = Meter::start(budget);
        let mut check = FileCheck::start(path)?;
        check.advance(&meter)?;
        let stored = check.finish();
        let layout = *stored.layout();
        let mut unproved = stored.bytes();
        for_each_table(layout, &meter, |table| {
            let rest = unproved.strip_prefix(table);
            unproved = rest.ok_or_else(|| bad_table(path, layout.kind, WRONG))?;
            Ok(())
        })?;
        Ok(Self(layout))
    }
}

/// A mapped file whose checksum is being checked. The check can pause, and go on later.
///
/// A search cannot see an entry that is too high, so the whole checksum is checked before any use.
pub struct FileCheck {
    path: PathBuf,
    map: Mmap,
    index: Index,
    expected_checksum: u32,
    /// The checksum of the body up to the file's byte `checked`.
    checksum: Hasher,
    checked: usize,
}

impl FileCheck {
    /// Checks the header, the name and the length.
    pub fn start(path: &Path) -> Result<Self, StorageError> {
        let map = map_table(path)?;
        let header = PatternHeader::read(&map).map_err(|cause| bad_file(path, cause))?;
        if kind_named(path).is_some_and(|named| named != header.layout.kind) {
            let flaw = "the file holds the tables for another goal than its name says";
            return Err(bad_file(path, flaw));
        }
        let index = Index::new(header.layout);
        check_length(&map, file_len(&index)).map_err(|cause| bad_file(path, cause))?;
        Ok(Self {
            path: path.into(),
            map,
            index,
            expected_checksum: header.body_checksum,
            checksum: Hasher::new(),
            checked: header_len(&header.layout),
        })
    }

    pub fn advance(&mut self, meter: &Meter) -> Result<(), StorageError> {
        let blocks: Vec<&[u8]> = self.map[self.checked..].chunks(BLOCK).collect();
        let hash = |block: &&[u8]| {
            let mut checksum = Hasher::new();
            checksum.update(block);
            (checksum, block.len())
        };
        meter.threads().in_order(&blocks, hash, |(checksum, len)| {
            self.checksum.combine(&checksum);
            self.checked += len;
            if self.checked < self.map.len() { meter.check() } else { Ok(()) }
        })?;
        if self.checksum.clone().finalize() != self.expected_checksum {
            return Err(bad_file(&self.path, TableError::Checksum));
        }
        Ok(())
    }

    pub fn finish(self) -> Patterns {
        let bits = Bits::Mapped { file: self.map, header_len: header_len(&self.index.layout) };
        Patterns::new(self.index, bits, Some(self.path))
    }
}

fn file_len(index: &Index) -> usize {
    header_len(&index.layout) + 8 * index.words
}

pub fn file_name(kind: GoalKind) -> String {
    format!("{}-blank{}.pat", kind.size, kind.blank)
}

/// The kind of goal that a path's name promises.
fn kind_named(path: &Path) -> Option<GoalKind> {
    let name = path.file_name()?;
    GoalKind::all().into_iter().find(|&kind| kind.can_have_file() && *name == *file_name(kind))
}

/// The advice is to build the file that the name promises, or else the usual one.
fn bad_file(path: &Path, flaw: impl Display) -> StorageError {
    let usual = GoalKind { size: Size::FIFTEEN_PUZZLE, blank: 15 };
    bad_table(path, kind_named(path).unwrap_or(usual), flaw)
}
