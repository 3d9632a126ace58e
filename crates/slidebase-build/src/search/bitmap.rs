//! Sets of boards, a bit each, laid out so that every move is cheap to apply to a whole set.
//!
//! The last five tiles have 60 solvable orders, which fill a word. The last eight fill a [`Chunk`]
//! of 336 words, stored so that the eighth tile from the end picks the vector lane. A shape with
//! fewer tiles uses the start of one chunk for each cell of the blank.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;
use slidebase::Shape;

pub const WORD_BITS: usize = 60;
pub const LANES: usize = 8;
pub const ROWS: usize = 42;
pub const CHUNK_WORDS: usize = ROWS * LANES;
pub const CHUNK_BITS: usize = CHUNK_WORDS * WORD_BITS;

pub type Chunk = [u64; CHUNK_WORDS];

pub const EMPTY: Chunk = [0; CHUNK_WORDS];

/// Where a word is stored, given its place in rank order.
pub const fn slot(word: usize) -> usize {
    let within = word % CHUNK_WORDS;
    word - within + within % ROWS * LANES + within / ROWS
}

/// The boards that have the blank in any one cell.
pub const fn boards_per_cell(shape: Shape) -> usize {
    shape.boards() / shape.cells()
}

pub fn boards_per_chunk(shape: Shape) -> usize {
    boards_per_cell(shape).min(CHUNK_BITS)
}

pub const fn chunks_per_cell(shape: Shape) -> usize {
    boards_per_cell(shape).div_ceil(CHUNK_BITS)
}

/// A bit for each board of a shape, cell after cell.
pub struct Bitmap(MmapMut);

impl Bitmap {
    pub const fn bytes(shape: Shape) -> usize {
        shape.cells() * chunks_per_cell(shape) * size_of::<Chunk>()
    }

    /// An anonymous map is zeroed lazily, and its failure is an error, not an abort.
    pub fn empty(shape: Shape) -> Option<Self> {
        let map = MmapMut::map_anon(Self::bytes(shape)).ok()?;
        // Only a hint: huge pages save most page faults.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map))
    }
}

impl Deref for Bitmap {
    type Target = [Chunk];

    fn deref(&self) -> &[Chunk] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Bitmap {
    fn deref_mut(&mut self) -> &mut [Chunk] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
