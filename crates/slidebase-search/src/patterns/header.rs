//! The first 64 bytes of a file of pattern tables. `docs/format.md` is the specification.

use slidebase::{Checksum, FormatError};
use slidebase_board::{Metric, Size};

use super::Layout;

pub const MAGIC: [u8; 8] = *b"SLIDEPAT";
pub const HEADER_LEN: usize = 64;
const VERSION: u32 = 1;

// Where each field starts. What lies between them is zeros.
const VERSION_AT: usize = 8;
const ROWS_AT: usize = 12;
const COLUMNS_AT: usize = 13;
const BLANK_AT: usize = 14;
const METRIC_AT: usize = 15;
const HOMES_AT: usize = 16;
const BODY_LEN_AT: usize = 24;
const BODY_CHECKSUM_AT: usize = 32;
const CHECKSUM_AT: usize = 60;

pub struct PatternHeader {
    pub layout: Layout,
    pub body_checksum: u32,
}

impl PatternHeader {
    pub fn to_bytes(&self, body_len: usize) -> [u8; HEADER_LEN] {
        let Layout { size, blank, homes } = self.layout;
        let mut header = [0; HEADER_LEN];
        let mut put = |offset: usize, field: &[u8]| {
            header[offset..][..field.len()].copy_from_slice(field);
        };
        put(0, &MAGIC);
        put(VERSION_AT, &VERSION.to_le_bytes());
        put(ROWS_AT, &[size.rows() as u8]);
        put(COLUMNS_AT, &[size.columns() as u8]);
        put(BLANK_AT, &[blank as u8]);
        put(METRIC_AT, &[Metric::SingleTile as u8]);
        put(HOMES_AT, homes.map(u16::to_le_bytes).as_flattened());
        put(BODY_LEN_AT, &(body_len as u64).to_le_bytes());
        put(BODY_CHECKSUM_AT, &self.body_checksum.to_le_bytes());
        let checksum = Checksum::of(&header[..CHECKSUM_AT]).value();
        header[CHECKSUM_AT..].copy_from_slice(&checksum.to_le_bytes());
        header
    }

    pub fn read(file: &[u8]) -> Result<Self, FormatError> {
        if file.is_empty() {
            return Err(FormatError::Empty);
        }
        if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
            return Err(FormatError::NotATable);
        }
        let cut_short = FormatError::CutShort { found: file.len(), expected: HEADER_LEN };
        let header = file.first_chunk::<HEADER_LEN>().ok_or(cut_short)?;
        let u16_at = |offset: usize| u16::from_le_bytes([header[offset], header[offset + 1]]);
        let u32_at =
            |offset: usize| u32::from_le_bytes(std::array::from_fn(|i| header[offset + i]));
        if u32_at(CHECKSUM_AT) != Checksum::of(&header[..CHECKSUM_AT]).value() {
            return Err(FormatError::Header);
        }
        if u32_at(VERSION_AT) != VERSION {
            return Err(FormatError::Newer { found: u32_at(VERSION_AT) });
        }
        if header[METRIC_AT] != Metric::SingleTile as u8 {
            return Err(FormatError::UnknownMetric { found: header[METRIC_AT] });
        }
        let size = Size::new(header[ROWS_AT].into(), header[COLUMNS_AT].into());
        let size = size.map_err(|_| FormatError::Header)?;
        let homes = std::array::from_fn(|pattern| u16_at(HOMES_AT + 2 * pattern));
        let layout =
            Layout::new(size, header[BLANK_AT].into(), homes).ok_or(FormatError::Header)?;
        Ok(Self { layout, body_checksum: u32_at(BODY_CHECKSUM_AT) })
    }
}
