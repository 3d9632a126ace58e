//! What one move does to a bitmap.
//!
//! An up or down move changes a few neighbouring digits of the rank. The digits before them pick
//! a block that the move stays inside, and every block is shuffled alike. The digits after them
//! number a run that moves as one. So a shuffle is learnt by stepping a cursor through one block.
//!
//! Take a move that swaps the first two of the last three tiles, and leave aside the bit that the
//! index drops. The six orders of those tiles are neighbouring bits, and each fetches from another:
//!
//! ```text
//! bit      0    1    2    3    4    5
//! order    abc  acb  bac  bca  cab  cba
//! fetches  2    4    0    5    1    3
//! ```
//!
//! Bits 0 and 3 both fetch from two places up, so they are one [`Piece`]: rotate right by 2, and
//! keep the mask 0b001001. The pattern repeats along the word, so the mask does too. Four pieces
//! make up this move, whatever the number of boards.

use slidebase::{Cursor, Move, TableId};

use super::bitmap::{CHUNK_BITS, CHUNK_WORDS, Chunk, LANES, WORD_BITS, add, boards_per_cell, slot};

/// Fetches, for the boards with the blank in one cell, the bits of the boards one move away.
pub enum Shuffle {
    /// A sideways move keeps the tiles' order.
    Same,
    /// Runs are whole words. For each slot of a block, the slot that it reads.
    Words(Vec<u32>),
    /// Runs are parts of words. For each row of a block, the pieces that make it up.
    Bits(Vec<Vec<Piece>>),
}

/// The bits of one row that go to another by the same rotation.
pub struct Piece {
    row: usize,
    rotation: u32,
    /// For even and for odd blocks: the bit that the index drops depends on the earlier digits.
    masks: [u64; 2],
}

impl Shuffle {
    /// The blank goes from `cell` to `target` by `step`.
    pub fn learn(id: TableId, cell: usize, step: Move, target: usize) -> Self {
        if matches!(step, Move::Left | Move::Right) {
            return Self::Same;
        }
        let shape = id.shape();
        let per_cell = boards_per_cell(id);
        let source = |offset: usize| {
            let start = Cursor::at(id, cell * per_cell + offset);
            let next = start.and_then(|cursor| cursor.after(step));
            next.expect("the offset and the move are on the board").index() - target * per_cell
        };
        // Half of all their orders are solvable.
        let orders = |tiles: usize| (3..=tiles).product::<usize>();
        let tiles_from_first_moved = shape.cells() - 1 - cell.min(target);
        let block = orders(tiles_from_first_moved);
        let run = orders(tiles_from_first_moved - shape.columns());
        if run >= WORD_BITS {
            Self::words(block.max(CHUNK_BITS).min(per_cell), run, source)
        } else {
            Self::bits(block.max(WORD_BITS).min(per_cell), per_cell, source)
        }
    }

    fn words(block: usize, run: usize, source: impl Fn(usize) -> usize) -> Self {
        // Slots that a small shape leaves unused read themselves.
        let mut slots: Vec<u32> = (0..(block / WORD_BITS).max(CHUNK_WORDS) as u32).collect();
        for start in (0..block).step_by(run) {
            let to = start / WORD_BITS;
            let from = source(start) / WORD_BITS;
            for word in 0..run / WORD_BITS {
                slots[slot(to + word)] = slot(from + word) as u32;
            }
        }
        Self::Words(slots)
    }

    fn bits(block: usize, per_cell: usize, source: impl Fn(usize) -> usize) -> Self {
        let mut rows: Vec<Vec<Piece>> = (0..block.div_ceil(WORD_BITS)).map(|_| vec![]).collect();
        // Only a move within one word reaches the dropped bit, and then the second word is odd.
        let odd_start = if block == WORD_BITS { block % per_cell } else { 0 };
        for to in 0..block {
            let even = source(to);
            let odd = if odd_start == 0 { even } else { source(odd_start + to) - odd_start };
            for (parity, from) in [even, odd].into_iter().enumerate() {
                let row = from / WORD_BITS;
                let rotation = (64 + to % WORD_BITS - from % WORD_BITS) as u32 % 64;
                let pieces = &mut rows[to / WORD_BITS];
                find_or_add(pieces, row, rotation).masks[parity] |= 1 << (to % WORD_BITS);
            }
        }
        Self::Bits(rows)
    }

    /// Adds to `out` the bits that chunk number `chunk` fetches from the target cell's `source`.
    #[inline(always)]
    pub fn fetch(&self, source: &[Chunk], chunk: usize, out: &mut Chunk) {
        match self {
            Self::Same => add(out, &source[chunk]),
            Self::Words(slots) => {
                let within = chunk * CHUNK_WORDS % slots.len();
                let block = &source.as_flattened()[chunk * CHUNK_WORDS - within..];
                for (out, &slot) in out.iter_mut().zip(&slots[within..][..CHUNK_WORDS]) {
                    *out |= block[slot as usize];
                }
            }
            Self::Bits(rows) => fetch_bits(rows, &source[chunk], digit_sum(chunk, 9), out),
        }
    }
}

fn find_or_add(pieces: &mut Vec<Piece>, row: usize, rotation: u32) -> &mut Piece {
    match pieces.iter().position(|piece| piece.row == row && piece.rotation == rotation) {
        Some(index) => &mut pieces[index],
        None => pieces.push_mut(Piece { row, rotation, masks: [0; 2] }),
    }
}

/// The bit that the index drops is the parity of all the earlier digits of the rank. The chunk's
/// number holds the first of them, a lane is the next, and a block's number holds two more.
#[inline(always)]
fn fetch_bits(rows: &[Vec<Piece>], source: &Chunk, chunk_digits: usize, out: &mut Chunk) {
    let source = source.as_chunks::<LANES>().0.chunks_exact(rows.len());
    let out = out.as_chunks_mut::<LANES>().0.chunks_exact_mut(rows.len());
    for (block, (source, out)) in source.zip(out).enumerate() {
        let parity = (chunk_digits + block / 6 + block % 6) % 2;
        for (pieces, out) in rows.iter().zip(out) {
            let mut lanes = *out;
            for piece in pieces {
                let masks = [piece.masks[parity], piece.masks[1 - parity]];
                let words = source[piece.row];
                for lane in 0..LANES {
                    lanes[lane] |= words[lane].rotate_left(piece.rotation) & masks[lane % 2];
                }
            }
            *out = lanes;
        }
    }
}

/// The sum of a number's digits in the base whose places hold `base`, `base + 1` and so on.
fn digit_sum(number: usize, base: usize) -> usize {
    if number == 0 { 0 } else { number % base + digit_sum(number / base, base + 1) }
}
