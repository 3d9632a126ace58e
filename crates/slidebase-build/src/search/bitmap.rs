//! Sets of boards, a bit each, laid out so that every move is cheap to apply to a whole set.
//!
//! The last five tiles have 60 solvable orders, which fill a word. The last eight fill a [`Chunk`]
//! of 336 words, stored so that the eighth tile from the end picks the vector lane. A shape with
//! fewer tiles uses the start of one chunk for each cell of the blank.

use std::ops::{Deref, DerefMut};

use slidebase::TableId;
use slidebase_cpu::Words;

pub const WORD_BITS: usize = 60;
pub const LANES: usize = 8;
pub const ROWS: usize = 42;
pub const CHUNK_WORDS: usize = ROWS * LANES;
pub const CHUNK_BITS: usize = CHUNK_WORDS * WORD_BITS;

/// Chunks that read the same blocks go to the same thread.
pub const CHUNKS_PER_TASK: usize = 45;

pub type Chunk = [u64; CHUNK_WORDS];

pub const EMPTY: Chunk = [0; CHUNK_WORDS];

/// Where a word is stored, given its place in rank order.
pub const fn slot(word: usize) -> usize {
    let within = word % CHUNK_WORDS;
    let row = within % ROWS;
    let lane = within / ROWS;
    (word - within) + row * LANES + lane
}

/// The boards that have the blank in any one cell.
pub const fn boards_per_cell(id: TableId) -> usize {
    id.boards() / id.shape().cells()
}

pub fn boards_per_chunk(id: TableId) -> usize {
    boards_per_cell(id).min(CHUNK_BITS)
}

pub const fn chunks_per_cell(id: TableId) -> usize {
    boards_per_cell(id).div_ceil(CHUNK_BITS)
}

/// A bit for each board of a shape, cell after cell.
pub struct Bitmap(Words);

impl Bitmap {
    pub const fn bytes(id: TableId) -> usize {
        id.shape().cells() * chunks_per_cell(id) * size_of::<Chunk>()
    }

    pub fn empty(id: TableId) -> Option<Self> {
        Self::of_chunks(id.shape().cells() * chunks_per_cell(id))
    }

    pub fn of_chunks(chunks: usize) -> Option<Self> {
        Words::zeroed(chunks * CHUNK_WORDS).map(Self)
    }
}

/// Takes the boards of `reached` out of `new`, and counts the rest.
#[inline(always)]
pub fn keep_unreached(new: &mut Chunk, reached: &Chunk) -> usize {
    let mut count = 0;
    for (new, reached) in new.iter_mut().zip(reached) {
        *new &= !reached;
        count += new.count_ones() as usize;
    }
    count
}

#[inline(always)]
pub fn add(set: &mut Chunk, new: &Chunk) {
    for (word, new) in set.iter_mut().zip(new) {
        *word |= new;
    }
}

/// Takes the same part of several bitmaps.
pub fn next_of_each<I: Iterator>(parts: &mut [I]) -> Vec<I::Item> {
    parts.iter_mut().filter_map(Iterator::next).collect()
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
