//! What comes before the entries in a goal's file. `docs/format.md` is the specification.

use slidebase::{TableError, check_magic};
use slidebase_board::{Metric, Size};

use super::space::{MOST_CELLS, MOST_KINDS, Space, TileKind};

pub const MAGIC: [u8; 8] = *b"SLIDEGOL";
pub const HEADER_LEN: usize = 320;
const VERSION: u32 = 1;
/// A table may have twice the states that can reach its goal, where parity rules out half.
const MOST_STATES: u64 = 600_000_000;

// Where each field starts. What lies between them is zeros.
const VERSION_AT: usize = 8;
const SPACE_AT: usize = 12;
const COUNTS_AT: usize = 16;
const COSTS_AT: usize = COUNTS_AT + MOST_KINDS;
const ALLOWED_AT: usize = COSTS_AT + 2 * MOST_KINDS;
const SPACE_END: usize = ALLOWED_AT + 2 * MOST_CELLS;
const WIDTH_AT: usize = 304;
const BODY_CHECKSUM_AT: usize = 312;
const CHECKSUM_AT: usize = 316;

pub struct GoalHeader {
    pub space: Space,
    pub width: usize,
    pub body_checksum: u32,
}

/// A name that depends on the space alone, so that two goals which pose one problem share a file.
pub fn file_name(space: &Space) -> String {
    let header = GoalHeader { space: space.clone(), width: 0, body_checksum: 0 }.to_bytes();
    format!("{}-{:08x}.goal", space.size, crc32fast::hash(&header[SPACE_AT..SPACE_END]))
}

impl GoalHeader {
    pub fn to_bytes(&self) -> [u8; HEADER_LEN] {
        let Space { size, metric, kinds, allowed } = &self.space;
        let mut header = [0; HEADER_LEN];
        let mut put = |offset: usize, field: &[u8]| {
            header[offset..][..field.len()].copy_from_slice(field);
        };
        put(0, &MAGIC);
        put(VERSION_AT, &VERSION.to_le_bytes());
        put(SPACE_AT, &[size.rows() as u8, size.columns() as u8, kinds.len() as u8, *metric as u8]);
        for (index, kind) in kinds.iter().enumerate() {
            put(COUNTS_AT + index, &[kind.count]);
            put(COSTS_AT + 2 * index, &kind.cost.to_le_bytes());
        }
        for (cell, allowed) in allowed.iter().enumerate() {
            put(ALLOWED_AT + 2 * cell, &allowed.to_le_bytes());
        }
        put(WIDTH_AT, &[self.width as u8]);
        put(BODY_CHECKSUM_AT, &self.body_checksum.to_le_bytes());
        let checksum = crc32fast::hash(&header[..CHECKSUM_AT]);
        header[CHECKSUM_AT..].copy_from_slice(&checksum.to_le_bytes());
        header
    }

    pub fn read(file: &[u8]) -> Result<Self, TableError> {
        check_magic(file, &MAGIC)?;
        let cut_short = TableError::CutShort { found: file.len(), expected: HEADER_LEN };
        let bytes = file.first_chunk::<HEADER_LEN>().ok_or(cut_short)?;
        let number = |offset: usize| u32::from_le_bytes(bytes[offset..].as_chunks().0[0]);
        if crc32fast::hash(&bytes[..CHECKSUM_AT]) != number(CHECKSUM_AT) {
            return Err(TableError::Header);
        }
        if number(VERSION_AT) > VERSION {
            return Err(TableError::Newer { found: number(VERSION_AT) });
        }
        let header = Self {
            space: read_space(bytes).ok_or(TableError::Header)?,
            width: bytes[WIDTH_AT].into(),
            body_checksum: number(BODY_CHECKSUM_AT),
        };
        let is_well_formed = matches!(header.width, 1 | 2 | 4) && header.to_bytes() == *bytes;
        if is_well_formed { Ok(header) } else { Err(TableError::Header) }
    }
}

fn read_space(header: &[u8; HEADER_LEN]) -> Option<Space> {
    let [rows, columns, kinds, metric] = header[SPACE_AT..].as_chunks().0[0].map(usize::from);
    let size = Size::new(rows, columns).ok().filter(|size| size.cells() <= MOST_CELLS)?;
    let pairs =
        |offset: usize| header[offset..].as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    let counts = header[COUNTS_AT..COSTS_AT].get(..kinds)?;
    let space = Space {
        size,
        metric: *Metric::ALL.get(metric)?,
        kinds: counts
            .iter()
            .zip(pairs(COSTS_AT))
            .map(|(&count, cost)| TileKind { count, cost })
            .collect(),
        allowed: pairs(ALLOWED_AT).take(size.cells()).collect(),
    };
    let fills_cells = counts.iter().map(|&count| usize::from(count)).sum::<usize>() == size.cells();
    let has_costs = space.kinds.iter().skip(1).all(|kind| kind.cost > 0);
    (fills_cells && has_costs && space.states() <= MOST_STATES).then_some(space)
}
