//! A 4x4 as one word, with four bits for each cell's group. The blank is 0.

use slidebase_board::{Move, Position, Push, Size};

use crate::ladder::Sight;
use crate::table::Entries;
use crate::variant::Variant;

const SIZE: Size = Size::FIFTEEN_PUZZLE;
const BITS: usize = 4;
const GROUPS: usize = 1 << BITS;

#[derive(Clone, Copy, Default)]
pub struct BoardWord(pub u64);

/// A push as a mask and a rotation.
#[derive(Clone, Copy)]
pub struct WordPush {
    pub push: Push,
    /// Where it leaves the blank.
    pub end: usize,
    /// The cells of the tiles that slide.
    mask: u64,
    rotation: u32,
}

/// Ranks words for one table, two cells at a time.
pub struct WordRanking<'a> {
    pub entries: Entries<'a>,
    is_transposed: bool,
    all: u32,
    /// By the byte of two cells' groups: the number of that pair of kinds, and what it uses up.
    pairs: [(u32, u32); GROUPS * GROUPS],
    /// By what is left and then by pair, what two cells add to a rank. Its length is a power of two.
    added: Vec<u32>,
}

impl BoardWord {
    pub fn new(variant: &Variant, board: &Position) -> Self {
        let group_at = |(cell, tile)| (variant.group_of(tile) as u64) << (BITS * cell);
        Self(board.tiles().enumerate().map(group_at).sum())
    }

    #[inline(always)]
    pub fn after(self, push: &WordPush) -> Self {
        Self((self.0 & !push.mask) | (self.0 & push.mask).rotate_left(push.rotation))
    }

    pub fn is_at_goal(self, Variant { groups, classes, .. }: &Variant) -> bool {
        let group = |cell: usize| (self.0 >> (BITS * cell)) as usize % GROUPS;
        (0..SIZE.cells()).all(|cell| groups[group(cell)].class == classes.of_cell(cell))
    }

    /// Swaps the corners of each 2x2 block, and then two whole blocks.
    #[inline(always)]
    fn transposed(self) -> Self {
        let swap = |word: u64, mask: u64, shift: usize| {
            let differing = (word ^ (word >> shift)) & mask;
            word ^ differing ^ (differing << shift)
        };
        Self(swap(swap(self.0, 0x0000_F0F0_0000_F0F0, 3 * BITS), 0x0000_0000_FF00_FF00, 6 * BITS))
    }
}

impl WordPush {
    /// The pushes one way from a cell, the shortest first.
    pub fn all(blank: usize, step: Move) -> Vec<Self> {
        let mut pushes = Vec::new();
        let mut end = blank;
        let mut mask = 0;
        while let Some(next) = SIZE.neighbour(end, step) {
            let rotation = (BITS * end).wrapping_sub(BITS * next) as u32 % u64::BITS;
            end = next;
            mask |= (GROUPS as u64 - 1) << (BITS * end);
            pushes.push(Self {
                push: Push { blank, step, tiles: pushes.len() + 1 },
                end,
                mask,
                rotation,
            });
        }
        pushes
    }
}

impl<'a> WordRanking<'a> {
    pub fn new(Sight { lens, table }: &'a Sight) -> Self {
        let ranking = &table.ranking;
        let kinds = table.space.kinds.len() as u32;
        // The table's own ranking has `kinds + 1` entries for each thing that can be left.
        let scaled = |left: u32| left / (kinds + 1) * kinds * kinds;
        let used = |kind: u8| ranking.all - ranking.without(ranking.all, kind);
        let kind = |group: usize| lens.kind_of_group.get(group).copied().unwrap_or(0);
        let pairs = std::array::from_fn(|byte| {
            let (first, second) = (kind(byte % GROUPS), kind(byte / GROUPS));
            (u32::from(first) * kinds + u32::from(second), scaled(used(first) + used(second)))
        });
        let mut added = Vec::new();
        for left in (0..=ranking.all).step_by(kinds as usize + 1) {
            for first in 0..kinds as u8 {
                // No board takes a kind that is not left.
                let rest = left.saturating_sub(used(first));
                added.extend(
                    (0..kinds as u8)
                        .map(|second| ranking.lesser(left, first) + ranking.lesser(rest, second)),
                );
            }
        }
        added.resize(added.len().next_power_of_two(), 0);
        let is_transposed = lens.cells[1] != 1;
        Self { entries: table.entries(), is_transposed, all: scaled(ranking.all), pairs, added }
    }

    #[inline(always)]
    pub fn rank(&self, board: BoardWord) -> u32 {
        let board = if self.is_transposed { board.transposed() } else { board };
        // Masking an index proves to the compiler that it is in range.
        let last = self.added.len() - 1;
        let added = &self.added[..=last];
        let mut left = self.all;
        let mut rank = 0;
        for byte in board.0.to_le_bytes() {
            let (pair, used) = self.pairs[usize::from(byte)];
            rank += added[(left + pair) as usize & last];
            left -= used;
        }
        rank
    }
}
