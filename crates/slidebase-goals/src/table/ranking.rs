//! The Cantor rank, with multinomials in place of factorials.
//!
//! A state's rank is its place in dictionary order. So each cell adds the number of ways to arrange the
//! kinds that are left, starting with a lesser one than its own. Those numbers are looked up. What is
//! left is written as one number with a digit for each kind, so that to use a kind up is a subtraction,
//! and no lookup has to wait for another.

use super::space::{MOST_KINDS, Space};

#[derive(Debug)]
pub struct MultisetRanking {
    /// Every tile and blank, as what is left before the first cell.
    pub all: u32,
    /// The value of each kind's digit.
    strides: [u32; MOST_KINDS],
    /// At `left + kind`. One more entry after the last kind has all the arrangements of `left`.
    lesser: Vec<u32>,
}

impl MultisetRanking {
    /// The space has fewer than 2^32 states.
    pub fn new(space: &Space) -> Self {
        let kinds = space.kinds.len();
        let mut strides = [0; MOST_KINDS];
        let mut len = kinds as u32 + 1;
        for (stride, kind) in strides.iter_mut().zip(&space.kinds) {
            *stride = len;
            len *= u32::from(kind.count) + 1;
        }
        let mut lesser: Vec<u32> = Vec::with_capacity(len as usize);
        for left in (0..len).step_by(kinds + 1) {
            let count = |kind: usize| {
                (left / strides[kind] % (u32::from(space.kinds[kind].count) + 1)) as u8
            };
            let mut sum = 0;
            for kind in 0..kinds {
                lesser.push(sum);
                if count(kind) > 0 {
                    sum += lesser[(left - strides[kind]) as usize + kinds];
                }
            }
            // There is one way to arrange nothing.
            lesser.push(sum.max(1));
        }
        Self { all: len - (kinds as u32 + 1), strides, lesser }
    }

    /// The rank of a whole state.
    #[inline(always)]
    pub fn rank(&self, state: impl Iterator<Item = u8>) -> u32 {
        self.part_of_rank(self.all, state)
    }

    /// What some neighbouring cells add to a rank, given what is `left` before them.
    #[inline(always)]
    pub fn part_of_rank(&self, mut left: u32, cells: impl Iterator<Item = u8>) -> u32 {
        let mut rank = 0;
        for kind in cells {
            rank += self.lesser(left, kind);
            left = self.without(left, kind);
        }
        rank
    }

    /// How many arrangements of `left` start with a lesser kind than this.
    #[inline(always)]
    pub fn lesser(&self, left: u32, kind: u8) -> u32 {
        self.lesser[left as usize + usize::from(kind)]
    }

    /// What is left once a cell has taken one of `kind`.
    #[inline(always)]
    pub fn without(&self, left: u32, kind: u8) -> u32 {
        left - self.strides[usize::from(kind) % MOST_KINDS]
    }
}
