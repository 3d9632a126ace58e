//! Pattern tables on disk. `docs/format.md` is the specification.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use memmap2::Mmap;
use slidebase::FormatError;
use slidebase_board::{Mirror, Position, Size};
use slidebase_build::{Builder, Error as BuildError, PendingFile};

use super::Layout;
use super::index::{Index, factorial};
use super::tables::{Bits, Patterns, blame};
use crate::{Error, Flaw};

const MAGIC: [u8; 8] = *b"SLIDEPAT";
const VERSION: u32 = 1;
const HEADER_LEN: usize = 64;
const CHECKED_LEN: usize = HEADER_LEN - 4;
/// What one thread checksums at a time.
const BLOCK: usize = 8 << 20;

/// A file of the 4x4's large tables. Three of them serve all goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatternFile(Layout);

impl PatternFile {
    /// The file for a goal, or `None` unless it is a 4x4.
    pub fn serving(goal: &Position) -> Option<Self> {
        let blank = Mirror::settling(goal.size(), goal.blank()).cell(goal.blank());
        (goal.size() == Layout::LARGE).then(|| Layout::large(blank)).flatten().map(Self)
    }

    /// A file of other patterns, such as smaller ones. It takes the same name.
    pub fn of(layout: Layout) -> Self {
        Self(layout)
    }

    /// The file that a path's name promises.
    fn named(path: &Path) -> Option<Self> {
        let mut files = (0..16).filter_map(Layout::large).map(Self);
        files.find(|file| path.file_name().is_some_and(|name| *name == *file.name()))
    }

    /// Whether a file has the name or the first bytes of pattern tables.
    pub fn is_at(path: &Path) -> bool {
        let mut magic = [0; MAGIC.len()];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut magic));
        Self::named(path).is_some() || read.is_ok() && magic == MAGIC
    }

    /// Such as `4x4-blank15.pat`.
    pub fn name(self) -> String {
        format!("{}-blank{}.pat", self.0.size, self.0.blank)
    }

    /// The number of entries, and the file's size in bytes.
    pub fn entries_and_bytes(self) -> (usize, usize) {
        let index = Index::new(self.0);
        let entries = index.parts.iter().map(|part| part.classes * factorial(part.tiles)).sum();
        (entries, HEADER_LEN + 8 * index.words())
    }

    /// Builds the tables into `directory`. Whatever happens meanwhile, their name holds the old
    /// file or the whole new one.
    pub fn save(self, directory: &Path, builder: Builder) -> Result<(), Error> {
        let file = PendingFile::create(directory, &self.name(), self.entries_and_bytes().1)?;
        let tables = Patterns::build(self.0, builder)?;
        let header = self.header(tables.bytes().len(), checksum(tables.bytes(), builder));
        let written =
            [&header, tables.bytes()].iter().try_for_each(|it| file.as_file().write_all(it));
        written.map_err(|cause| file.failed(cause))?;
        Ok(file.commit()?)
    }

    /// Maps a file, which must not be changed in place while it is open.
    ///
    /// A search cannot see an entry that is too high, so the whole checksum is checked first.
    pub fn open(path: &Path, builder: Builder) -> Result<Patterns, Error> {
        let map = map(path).map_err(|cause| BuildError::Read { path: path.into(), cause })?;
        let named = Self::named(path);
        let usual = Layout::large(15).expect("the last cell is a corner");
        let bad = |flaw: Flaw| blame(path, &named.map_or(usual, |file| file.0), flaw);
        let (file, expected_checksum) =
            Self::read_header(&map).map_err(|cause| bad(cause.into()))?;
        let index = Index::new(file.0);
        let (found, expected) = (map.len(), HEADER_LEN + 8 * index.words());
        Err(bad(match () {
            () if named.is_some_and(|named| named.name() != file.name()) => Flaw::Misnamed,
            () if found < expected => FormatError::CutShort { found, expected }.into(),
            () if found > expected => FormatError::TooLong { found, expected }.into(),
            () if checksum(&map[HEADER_LEN..], builder) != expected_checksum => {
                FormatError::Checksum.into()
            }
            () => {
                return Ok(Patterns {
                    index,
                    bits: Bits::Mapped(map, HEADER_LEN),
                    path: Some(path.into()),
                });
            }
        }))
    }

    /// Checks a file's checksums, and every entry against a new search.
    pub fn verify(path: &Path, builder: Builder) -> Result<Self, Error> {
        let stored = Self::open(path, builder)?;
        let layout = *stored.layout();
        let is_right = Patterns::build(layout, builder)?.bytes() == stored.bytes();
        is_right.then_some(Self(layout)).ok_or_else(|| blame(path, &layout, Flaw::Wrong))
    }

    fn header(self, body_len: usize, body_checksum: u32) -> [u8; HEADER_LEN] {
        let Layout { size, blank, homes } = self.0;
        let fields: [&[u8]; _] = [
            &MAGIC,
            &VERSION.to_le_bytes(),
            &[size.rows(), size.columns(), blank, 0].map(|field| field as u8),
            &homes.map(u16::to_le_bytes).concat(),
            &[0; 2],
            &(body_len as u64).to_le_bytes(),
            &body_checksum.to_le_bytes(),
            &[0; 24],
        ];
        let mut header = [0; HEADER_LEN];
        let (checked, checksum) = header.split_at_mut(CHECKED_LEN);
        checked.copy_from_slice(&fields.concat());
        checksum.copy_from_slice(&crc32fast::hash(checked).to_le_bytes());
        header
    }

    /// Also returns the checksum that the body should have.
    fn read_header(bytes: &[u8]) -> Result<(Self, u32), FormatError> {
        let header = match bytes.first_chunk::<HEADER_LEN>() {
            _ if bytes.is_empty() => Err(FormatError::Empty),
            _ if !MAGIC.starts_with(&bytes[..bytes.len().min(8)]) => Err(FormatError::NotATable),
            header => {
                header.ok_or(FormatError::CutShort { found: bytes.len(), expected: HEADER_LEN })
            }
        }?;
        let word = |offset: usize| u32::from_le_bytes(header.as_chunks().0[offset / 4]);
        match (word(8), header[15]) {
            _ if word(CHECKED_LEN) != crc32fast::hash(&header[..CHECKED_LEN]) => {
                Err(FormatError::Header)
            }
            (VERSION, 0) => Ok(()),
            (VERSION, found) => Err(FormatError::UnknownMetric { found }),
            (found, _) => Err(FormatError::Newer { found }),
        }?;
        let homes = std::array::from_fn(|at| u16::from_le_bytes(header.as_chunks().0[8 + at]));
        let size = Size::new(header[12].into(), header[13].into()).ok();
        let layout = size.and_then(|size| Layout::checked(size, header[14].into(), homes));
        Ok((Self(layout.ok_or(FormatError::Header)?), word(32)))
    }
}

fn map(path: &Path) -> io::Result<Mmap> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // SAFETY: slidebase replaces tables only by rename, which leaves a map intact, and `open` asks
    // the same of everyone else.
    #[expect(unsafe_code)]
    let map = unsafe { Mmap::map(&file) }?;
    // Only a hint: with huge pages, a lookup seldom misses the processor's cache of addresses.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

fn checksum(bytes: &[u8], builder: Builder) -> u32 {
    let (blocks, mut whole): (Vec<_>, _) =
        (bytes.chunks(BLOCK).collect(), crc32fast::Hasher::new());
    let hash = |block: &&[u8]| {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(block);
        hasher
    };
    let Ok(()) = builder.work().threads.in_order(&blocks, hash, |block| {
        whole.combine(&block);
        Ok::<_, std::convert::Infallible>(())
    });
    whole.finalize()
}
