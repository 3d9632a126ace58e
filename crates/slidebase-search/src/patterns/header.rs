//! What comes before the tables in their file. `docs/format.md` is the specification.
//!
//! Format 1 has room for one partition of up to 16 cells. Format 2 adds a list of patterns.

use slidebase::{TableError, check_magic};
use slidebase_board::{Metric, Size};

use super::layout::{FORMAT_1_PATTERNS, MOST_PATTERNS};
use super::{GoalKind, Layout};

pub const MAGIC: [u8; 8] = *b"SLIDEPAT";
/// The part that both formats have.
const FIXED_LEN: usize = 64;
const LIST_LEN: usize = 4 * MOST_PATTERNS;

// Where each field starts. What lies between them is zeros.
const VERSION_AT: usize = 8;
const ROWS_AT: usize = 12;
const COLUMNS_AT: usize = 13;
const BLANK_AT: usize = 14;
const METRIC_AT: usize = 15;
/// Format 1 has its patterns here, and format 2 the checksum of their list.
const PATTERNS_AT: usize = 16;
const BODY_LEN_AT: usize = 24;
const BODY_CHECKSUM_AT: usize = 32;
const CHECKSUM_AT: usize = 60;

pub struct PatternHeader {
    pub layout: Layout,
    pub body_checksum: u32,
}

/// A layout is always written in the first format that can hold it.
fn version(layout: &Layout) -> u32 {
    if layout.fits_format_1() { 1 } else { 2 }
}

pub fn header_len(layout: &Layout) -> usize {
    if version(layout) == 1 { FIXED_LEN } else { FIXED_LEN + LIST_LEN }
}

impl PatternHeader {
    pub fn to_bytes(&self, body_len: usize) -> Vec<u8> {
        let GoalKind { size, blank } = self.layout.kind;
        let patterns = self.layout.patterns().iter();
        let mut header = vec![0; header_len(&self.layout)];
        let mut put = |offset: usize, field: &[u8]| {
            header[offset..][..field.len()].copy_from_slice(field);
        };
        put(0, &MAGIC);
        put(VERSION_AT, &version(&self.layout).to_le_bytes());
        put(ROWS_AT, &[size.rows() as u8]);
        put(COLUMNS_AT, &[size.columns() as u8]);
        put(BLANK_AT, &[blank as u8]);
        put(METRIC_AT, &[Metric::SingleTile as u8]);
        if version(&self.layout) == 1 {
            let list: Vec<u8> = patterns.flat_map(|&homes| (homes as u16).to_le_bytes()).collect();
            put(PATTERNS_AT, &list);
        } else {
            let mut list: Vec<u8> = patterns.flat_map(|homes| homes.to_le_bytes()).collect();
            list.resize(LIST_LEN, 0);
            put(FIXED_LEN, &list);
            put(PATTERNS_AT, &crc32fast::hash(&list).to_le_bytes());
        }
        put(BODY_LEN_AT, &(body_len as u64).to_le_bytes());
        put(BODY_CHECKSUM_AT, &self.body_checksum.to_le_bytes());
        let checksum = crc32fast::hash(&header[..CHECKSUM_AT]);
        header[CHECKSUM_AT..FIXED_LEN].copy_from_slice(&checksum.to_le_bytes());
        header
    }

    pub fn read(file: &[u8]) -> Result<Self, TableError> {
        check_magic(file, &MAGIC)?;
        let header = first_bytes(file, FIXED_LEN)?;
        if u32_at(header, CHECKSUM_AT) != crc32fast::hash(&header[..CHECKSUM_AT]) {
            return Err(TableError::Header);
        }
        let found_version = u32_at(header, VERSION_AT);
        let mut patterns = match found_version {
            1 => format_1_patterns(header),
            2 => format_2_patterns(file)?,
            found => return Err(TableError::Newer { found }),
        };
        if header[METRIC_AT] != Metric::SingleTile as u8 {
            return Err(TableError::UnknownMetric { found: header[METRIC_AT] });
        }
        while patterns.last() == Some(&0) {
            patterns.pop();
        }
        let size = Size::new(header[ROWS_AT].into(), header[COLUMNS_AT].into()).ok();
        let kind = size.and_then(|size| GoalKind::new(size, header[BLANK_AT].into()));
        match kind.and_then(|kind| Layout::new(kind, &patterns)) {
            Some(layout) if version(&layout) == found_version => {
                Ok(Self { layout, body_checksum: u32_at(header, BODY_CHECKSUM_AT) })
            }
            _ => Err(TableError::Header),
        }
    }
}

fn format_1_patterns(header: &[u8]) -> Vec<u32> {
    let (pairs, _) = header[PATTERNS_AT..].as_chunks();
    pairs[..FORMAT_1_PATTERNS].iter().map(|&pair| u16::from_le_bytes(pair).into()).collect()
}

fn format_2_patterns(file: &[u8]) -> Result<Vec<u32>, TableError> {
    let list = &first_bytes(file, FIXED_LEN + LIST_LEN)?[FIXED_LEN..];
    if u32_at(file, PATTERNS_AT) != crc32fast::hash(list) {
        return Err(TableError::Header);
    }
    Ok((0..MOST_PATTERNS).map(|pattern| u32_at(list, 4 * pattern)).collect())
}

fn first_bytes(file: &[u8], expected: usize) -> Result<&[u8], TableError> {
    file.get(..expected).ok_or(TableError::CutShort { found: file.len(), expected })
}

fn u32_at(bytes: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|i| bytes[offset + i]))
}
