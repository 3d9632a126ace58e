//! The first 64 bytes of a table. No other module knows of bincode.

use bincode::config::{self, Config};

use crate::table_id::{FORMAT_VERSION, HEADER_LEN};
use crate::{Metric, Size, Solution, TableError, TableId, check_magic};

const MAGIC: [u8; 8] = *b"SLIDETBL";
/// The header's own checksum covers the bytes before it.
const CHECKED_LEN: usize = Header::LEN - 4;

/// What a table says about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// Which table this is.
    pub id: TableId,
    /// The distance of the hardest boards.
    pub largest_distance: u8,
    /// The CRC-32 of everything after the header.
    pub body_checksum: u32,
}

#[derive(bincode::Encode, bincode::Decode)]
struct HeaderFields {
    magic: [u8; 8],
    version: u32,
    rows: u8,
    columns: u8,
    blank: u8,
    metric: u8,
    largest_distance: u64,
    boards: u64,
    body_checksum: u32,
    reserved: [u8; 24],
}

fn encoding() -> impl Config {
    config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<CHECKED_LEN>()
}

impl Header {
    /// The header's size in bytes.
    pub const LEN: usize = HEADER_LEN;
    /// The newest format version that this release reads, and the one it writes.
    pub const VERSION: u32 = FORMAT_VERSION;

    /// The header of a newly built table.
    pub const fn new(id: TableId, largest_distance: u8, body_checksum: u32) -> Self {
        Self { id, largest_distance, body_checksum }
    }

    /// The header as a file holds it.
    pub fn to_bytes(self) -> [u8; Self::LEN] {
        let fields = HeaderFields {
            magic: MAGIC,
            version: Self::VERSION,
            rows: self.id.shape.rows() as u8,
            columns: self.id.shape.columns() as u8,
            blank: self.id.blank,
            metric: self.id.metric() as u8,
            largest_distance: self.largest_distance.into(),
            boards: self.id.boards() as u64,
            body_checksum: self.body_checksum,
            reserved: [0; 24],
        };
        let mut bytes = [0; Self::LEN];
        let (checked, checksum) = bytes.split_at_mut(CHECKED_LEN);
        bincode::encode_into_slice(fields, checked, encoding()).expect("the fields take 60 bytes");
        checksum.copy_from_slice(&crc32fast::hash(checked).to_le_bytes());
        bytes
    }

    pub(crate) fn read(file: &[u8]) -> Result<Self, TableError> {
        check_magic(file, &MAGIC)?;
        let cut_short = TableError::CutShort { found: file.len(), expected: Self::LEN };
        let bytes = file.first_chunk::<{ Self::LEN }>().ok_or(cut_short)?;
        let (fields, _): (HeaderFields, _) =
            bincode::decode_from_slice(bytes, encoding()).map_err(|_| TableError::Header)?;
        let (checked, checksum) = bytes.split_at(CHECKED_LEN);
        if crc32fast::hash(checked).to_le_bytes() != checksum {
            return Err(TableError::Header);
        }
        if fields.version > Self::VERSION {
            return Err(TableError::Newer { found: fields.version });
        }
        let unknown = TableError::UnknownMetric { found: fields.metric };
        let metric = *Metric::ALL.get(usize::from(fields.metric)).ok_or(unknown)?;
        fields.header(metric).ok_or(TableError::Header)
    }
}

impl HeaderFields {
    fn header(&self, metric: Metric) -> Option<Header> {
        let shape = Size::new(self.rows.into(), self.columns.into()).ok()?;
        let id = TableId::all(shape).find(|id| id.shape == shape && id.blank == self.blank)?;
        let is_known_version = self.version > 0 && self.reserved == [0; 24];
        let fits_shape =
            self.boards == id.boards() as u64 && self.largest_distance <= Solution::MAX_LEN as u64;
        if !is_known_version || !fits_shape {
            return None;
        }
        Some(Header::new(id.with_metric(metric), self.largest_distance as u8, self.body_checksum))
    }
}
