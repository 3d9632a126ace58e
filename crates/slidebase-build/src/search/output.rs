//! Turns a finished search into a table's bytes, a slab at a time, so that the whole table is
//! never in memory beside the bitmaps.

use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use slidebase::{Header, Metric};
use slidebase_cpu::vectorised;

use super::bitmap::{
    CHUNK_WORDS, Chunk, EMPTY, WORD_BITS, boards_per_chunk, chunks_per_cell, slot,
};
use super::state::{PLANES, SEARCH_SHARE, SearchState, colour};
use crate::StorageError;

/// About 4 MB of distances.
const SLAB_CHUNKS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Distances,
    Parents,
}

enum OutputTask<'a, F> {
    /// Writes the slab before, while other threads fill this one.
    Write(F),
    Fill {
        chunk: usize,
        bytes: &'a mut [u8],
    },
}

impl SearchState<'_> {
    pub fn write(
        &self,
        out: &mut (impl Write + Seek + Send),
        write_error: impl Fn(io::Error) -> StorageError,
    ) -> Result<Header, StorageError> {
        out.seek(SeekFrom::Start(Header::LEN as u64)).map_err(&write_error)?;
        let mut checksum = crc32fast::Hasher::new();
        let mut written = Header::LEN;
        let mut emit = |bytes: &[u8]| {
            checksum.update(bytes);
            written += bytes.len();
            let part = written as f64 / self.id.file_len() as f64;
            self.meter.report_tables(SEARCH_SHARE + part * (1.0 - SEARCH_SHARE));
            out.write_all(bytes)
        };
        let chunks = self.planes[0].len();
        let mut ready = Vec::new();
        let mut next = Vec::new();
        for section in [Section::Distances, Section::Parents] {
            for start in (0..chunks).step_by(SLAB_CHUNKS) {
                let slab = start..chunks.min(start + SLAB_CHUNKS);
                self.meter.check()?;
                self.fill_slab(section, slab, &mut next, || emit(&ready)).map_err(&write_error)?;
                std::mem::swap(&mut ready, &mut next);
            }
        }
        emit(&ready).map_err(&write_error)?;
        let header = Header::new(self.id, self.largest, checksum.finalize());
        out.rewind().and_then(|()| out.write_all(&header.to_bytes())).map_err(write_error)?;
        Ok(header)
    }

    /// Fills `bytes` from some chunks. One of the threads first calls `write`.
    fn fill_slab(
        &self,
        section: Section,
        chunks: Range<usize>,
        bytes: &mut Vec<u8>,
        write: impl FnOnce() -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let per_chunk = boards_per_chunk(self.id);
        bytes.resize(chunks.len() * per_chunk, 0);
        let fills = chunks.zip(bytes.chunks_mut(per_chunk));
        let fills = fills.map(|(chunk, bytes)| OutputTask::Fill { chunk, bytes });
        let tasks = std::iter::once(OutputTask::Write(write)).chain(fills);
        let written = Mutex::new(Ok(()));
        self.threads.for_each(tasks, |task| match task {
            OutputTask::Write(write) => {
                *written.lock().unwrap_or_else(PoisonError::into_inner) = write();
            }
            OutputTask::Fill { chunk, bytes } => vectorised(
                self.meter.is_portable(),
                #[inline(always)]
                || self.fill_chunk(section, chunk, bytes),
            ),
        });
        if section == Section::Parents {
            let (fours, _) = bytes.as_chunks();
            *bytes = fours.iter().map(pack_parents).collect();
        }
        written.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a byte for each board of a chunk.
    #[inline(always)]
    fn fill_chunk(&self, section: Section, chunk: usize, bytes: &mut [u8]) {
        match (self.id.metric(), section) {
            (Metric::SingleTile, Section::Distances) => self.distances(chunk, bytes),
            (Metric::SingleTile, Section::Parents) => self.parents(chunk, bytes),
            (Metric::MultiTile, Section::Distances) => self.copy::<PLANES>(0, chunk, bytes),
            (Metric::MultiTile, Section::Parents) => self.copy::<2>(PLANES, chunk, bytes),
        }
    }

    #[inline(always)]
    fn copy<const N: usize>(&self, first_plane: usize, chunk: usize, bytes: &mut [u8]) {
        to_bytes::<N>(std::array::from_fn(|k| &self.planes[first_plane + k][chunk]), bytes);
    }

    #[inline(always)]
    fn distances(&self, chunk: usize, bytes: &mut [u8]) {
        let cell = chunk / chunks_per_cell(self.id);
        let odd = [repeated(colour(self.id, cell)); CHUNK_WORDS];
        let bit = |k: usize| if k == 0 { &odd } else { &self.planes[k - 1][chunk] };
        to_bytes::<{ PLANES + 1 }>(std::array::from_fn(bit), bytes);
    }

    /// A neighbour is one nearer or one further, and the lowest plane alone tells which.
    #[inline(always)]
    fn parents(&self, chunk: usize, bytes: &mut [u8]) {
        let plane = &self.planes[0];
        let per_cell = chunks_per_cell(self.id);
        let cell = chunk / per_cell;
        // From an odd distance, the nearer neighbours have the same half.
        let nearer_if_equal = repeated(colour(self.id, cell));
        let mut parents = [EMPTY; 2];
        // Earlier moves overwrite later ones.
        for edge in self.edges[cell].iter().rev() {
            let mut theirs = EMPTY;
            edge.shuffle.fetch(&plane[edge.target * per_cell..], chunk % per_cell, &mut theirs);
            for (bit, parents) in parents.iter_mut().enumerate() {
                let code = repeated((edge.step as u8 >> bit) & 1);
                for ((parent, ours), theirs) in parents.iter_mut().zip(&plane[chunk]).zip(&theirs) {
                    let nearer = ours ^ theirs ^ nearer_if_equal;
                    *parent = *parent & !nearer | code & nearer;
                }
            }
        }
        to_bytes(parents.each_ref(), bytes);
    }
}

fn pack_parents(&[first, second, third, fourth]: &[u8; 4]) -> u8 {
    first | (second << 2) | (third << 4) | (fourth << 6)
}

/// A word of 64 copies of a bit.
#[inline(always)]
fn repeated(bit: u8) -> u64 {
    u64::from(bit).wrapping_neg()
}

/// Writes a byte for each board in rank order, whose bit k comes from `planes[k]`.
#[inline(always)]
fn to_bytes<const N: usize>(planes: [&Chunk; N], bytes: &mut [u8]) {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    for (word, bytes) in bytes.chunks_mut(WORD_BITS).enumerate() {
        let words = planes.map(|plane| plane[slot(word)]);
        // Byte i of `columns[j]` is the value of board 8i + j.
        let columns: [[u8; 8]; 8] = std::array::from_fn(|j| {
            let mut column = 0;
            for (k, word) in words.iter().enumerate() {
                column |= ((word >> j) & LOW_BITS) << k;
            }
            column.to_le_bytes()
        });
        let values: [u8; 64] = std::array::from_fn(|board| columns[board % 8][board / 8]);
        match bytes.first_chunk_mut::<WORD_BITS>() {
            Some(whole) => whole.copy_from_slice(&values[..WORD_BITS]),
            None => bytes.copy_from_slice(&values[..bytes.len()]),
        }
    }
}
