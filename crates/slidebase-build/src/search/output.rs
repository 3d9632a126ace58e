//! Turns a finished search into a table's bytes, a slab at a time, so that the whole table is
//! never in memory beside the bitmaps.

use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use slidebase::{Checksum, Header, Metric};
use slidebase_cpu::vectorised;

use super::bitmap::*;
use super::distances::{Distances, PLANES, colour};
use crate::Progress;

/// About 4 MB of distances.
const SLAB_CHUNKS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Distances,
    Parents,
}

impl Distances<'_> {
    pub fn write(
        &self,
        out: &mut (impl Write + Seek + Send),
        progress: Progress,
    ) -> io::Result<Header> {
        out.seek(SeekFrom::Start(Header::LEN as u64))?;
        let (mut checksum, mut written) = (Checksum::of(&[]), Header::LEN);
        let mut emit = |bytes: &[u8]| {
            checksum.add(bytes);
            written += bytes.len();
            progress(written as f64 / self.id.file_len() as f64);
            out.write_all(bytes)
        };
        let chunks = self.planes[0].len();
        let (mut ready, mut next) = (Vec::new(), Vec::new());
        for part in [Part::Distances, Part::Parents] {
            for start in (0..chunks).step_by(SLAB_CHUNKS) {
                let slab = start..chunks.min(start + SLAB_CHUNKS);
                self.fill(part, slab, &mut next, || emit(&ready))?;
                std::mem::swap(&mut ready, &mut next);
            }
        }
        emit(&ready)?;
        let header = Header::new(self.id, self.largest, checksum.value());
        out.rewind()?;
        out.write_all(&header.to_bytes())?;
        Ok(header)
    }

    /// Fills `bytes` from some chunks. One of the threads first does what is `pending`.
    fn fill(
        &self,
        part: Part,
        chunks: Range<usize>,
        bytes: &mut Vec<u8>,
        pending: impl FnOnce() -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let per_chunk = boards_per_chunk(self.id.shape());
        bytes.resize(chunks.len() * per_chunk, 0);
        let fills = bytes.chunks_mut(per_chunk).zip(chunks).map(Ok);
        let outcome = Mutex::new(Ok(()));
        self.work.threads.for_each([Err(pending)].into_iter().chain(fills), |task| match task {
            Err(pending) => *outcome.lock().unwrap_or_else(PoisonError::into_inner) = pending(),
            Ok((bytes, chunk)) => vectorised(
                self.work.portable,
                #[inline(always)]
                || match (self.id.metric(), part) {
                    (Metric::SingleTile, Part::Distances) => self.distances(chunk, bytes),
                    (Metric::SingleTile, Part::Parents) => self.parents(chunk, bytes),
                    (Metric::MultiTile, Part::Distances) => self.copy::<PLANES>(0, chunk, bytes),
                    (Metric::MultiTile, Part::Parents) => self.copy::<2>(PLANES, chunk, bytes),
                },
            ),
        });
        if part == Part::Parents {
            let pack = |&[a, b, c, d]: &[u8; 4]| a | b << 2 | c << 4 | d << 6;
            *bytes = bytes.as_chunks().0.iter().map(pack).collect();
        }
        outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline(always)]
    fn copy<const N: usize>(&self, first_plane: usize, chunk: usize, bytes: &mut [u8]) {
        to_bytes::<N>(std::array::from_fn(|k| &self.planes[first_plane + k][chunk]), bytes);
    }

    #[inline(always)]
    fn distances(&self, chunk: usize, bytes: &mut [u8]) {
        let cell = chunk / chunks_per_cell(self.id.shape());
        let odd = [0_u64.wrapping_sub(colour(self.id, cell).into()); CHUNK_WORDS];
        let bit = |k: usize| if k == 0 { &odd } else { &self.planes[k - 1][chunk] };
        to_bytes::<{ PLANES + 1 }>(std::array::from_fn(bit), bytes);
    }

    /// A neighbour is one nearer or one further, and the lowest plane alone tells which.
    #[inline(always)]
    fn parents(&self, chunk: usize, bytes: &mut [u8]) {
        let (plane, per_cell) = (&self.planes[0], chunks_per_cell(self.id.shape()));
        let cell = chunk / per_cell;
        // From an odd distance, the nearer neighbours have the same half.
        let nearer_if_equal = 0_u64.wrapping_sub(colour(self.id, cell).into());
        let mut parents = [EMPTY; 2];
        // Earlier moves overwrite later ones.
        for edge in self.edges[cell].iter().rev() {
            let mut theirs = EMPTY;
            edge.shuffle.fetch(&plane[edge.target * per_cell..], chunk % per_cell, &mut theirs);
            for (bit, parents) in parents.iter_mut().enumerate() {
                let code = 0_u64.wrapping_sub(edge.step as u64 >> bit & 1);
                for ((parent, ours), theirs) in parents.iter_mut().zip(&plane[chunk]).zip(&theirs) {
                    let nearer = ours ^ theirs ^ nearer_if_equal;
                    *parent = *parent & !nearer | code & nearer;
                }
            }
        }
        to_bytes(parents.each_ref(), bytes);
    }
}

/// Writes a byte for each board in rank order, whose bit k comes from `planes[k]`.
#[inline(always)]
fn to_bytes<const N: usize>(planes: [&Chunk; N], bytes: &mut [u8]) {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    for (word, bytes) in bytes.chunks_mut(WORD_BITS).enumerate() {
        let words = planes.map(|plane| plane[slot(word)]);
        // Byte i of `columns[j]` is the value of board 8i + j.
        let columns: [[u8; 8]; 8] = std::array::from_fn(|j| {
            (0..N).fold(0, |column, k| column | (words[k] >> j & LOW_BITS) << k).to_le_bytes()
        });
        let values: [u8; 64] = std::array::from_fn(|board| columns[board % 8][board / 8]);
        match bytes.first_chunk_mut::<WORD_BITS>() {
            Some(whole) => whole.copy_from_slice(&values[..WORD_BITS]),
            None => bytes.copy_from_slice(&values[..bytes.len()]),
        }
    }
}
