//! Ranking many boards side by side: an array for each cell, with a lane for each board.
//!
//! Every loop over the lanes is plain Rust that the compiler turns into vector instructions.

use std::array::from_fn;

use slidebase::{Board, Ranking, Size, TableError};
use slidebase_cpu::{prefetch, vectorised};

const LANES: usize = 64;

/// A byte for each board.
type LaneBytes = [u8; LANES];

/// A [`Ranking`] that works on many boards at a time.
#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    shape: Size,
    /// For each cell, its image in the table.
    images: [usize; Board::MAX_CELLS],
    /// For each tile, its name in the table.
    names: [u8; Board::MAX_CELLS],
    /// With two columns, the row of the table's blank, which then counts towards parity.
    parity_row: Option<u8>,
    portable: bool,
}

impl Lanes {
    /// The rank of a board that cannot reach the goal.
    pub const UNSOLVABLE: u32 = u32::MAX;

    /// With `portable`, it keeps to the instructions that every processor of this architecture has.
    pub fn new(ranking: &Ranking, portable: bool) -> Self {
        let goal = ranking.goal();
        let own_goal = ranking.table().goal();
        let mut images = [0; _];
        let mut names = [0; _];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            images[cell] = ranking.mirror().cell(cell);
            names[usize::from(tile)] = ranking.name(tile);
        }
        let parity_row = (own_goal.shape().columns() == 2).then_some(own_goal.blank() as u8 / 2);
        Self { shape: goal.shape(), images, names, parity_row, portable }
    }

    /// Hands `take` the boards' ranks, in order, a few dozen at a time.
    #[inline]
    pub fn ranks(&self, boards: &[Board], mut take: impl FnMut(&[u32])) -> Result<(), TableError> {
        let mut ranks = [0; LANES];
        for boards in boards.chunks(LANES) {
            self.rank(boards, &mut ranks)?;
            take(&ranks[..boards.len()]);
        }
        Ok(())
    }

    fn rank(&self, boards: &[Board], ranks: &mut [u32; LANES]) -> Result<(), TableError> {
        // A copy for each number of cells, so that the loops over cells unroll.
        let all_fit = match self.shape.cells() {
            4 => self.rank_cells::<4>(boards, ranks),
            6 => self.rank_cells::<6>(boards, ranks),
            8 => self.rank_cells::<8>(boards, ranks),
            9 => self.rank_cells::<9>(boards, ranks),
            10 => self.rank_cells::<10>(boards, ranks),
            _ => self.rank_cells::<12>(boards, ranks),
        };
        if !all_fit && let Some(misfit) = boards.iter().find(|board| board.shape() != self.shape) {
            return Err(TableError::OtherSize { board: misfit.shape(), goal: self.shape });
        }
        Ok(())
    }

    /// Returns whether all the boards have the right shape.
    #[inline(never)]
    fn rank_cells<const CELLS: usize>(&self, boards: &[Board], ranks: &mut [u32; LANES]) -> bool {
        vectorised(
            self.portable,
            #[inline(always)]
            || {
                let mut cells = [[0; LANES]; CELLS];
                let all_fit = self.spread(boards, &mut cells);
                self.index(&mut cells, ranks);
                all_fit
            },
        )
    }

    /// Lays the boards across the lanes, mirrored and renamed. Returns whether all have its shape.
    #[inline(always)]
    fn spread<const CELLS: usize>(&self, boards: &[Board], cells: &mut [LaneBytes; CELLS]) -> bool {
        // Four cells at a time cross over as one word, and are then picked apart in lanes.
        let mut words = [[0_u32; LANES]; 3];
        let mut misfit = 0;
        let sides = |shape: Size| shape.rows() | (shape.columns() << 8);
        for (lane, board) in (0..LANES).zip(boards) {
            for (words, four) in words.iter_mut().zip(board.padded().as_chunks().0) {
                words[lane] = u32::from_le_bytes(*four);
            }
            misfit |= sides(board.shape()) ^ sides(self.shape);
            prefetch(boards, lane + LANES);
        }
        let is_renamed = (0..CELLS).any(|tile| usize::from(self.names[tile]) != tile);
        for cell in 0..CELLS {
            let tiles: LaneBytes = from_fn(|lane| (words[cell / 4][lane] >> (cell % 4 * 8)) as u8);
            let image = &mut cells[self.images[cell]];
            if !is_renamed {
                *image = tiles;
                continue;
            }
            for tile in 1..CELLS {
                let name = self.names[tile];
                *image = from_fn(|lane| image[lane] | name & mask_if(tiles[lane] == tile as u8));
            }
        }
        misfit == 0
    }

    /// The index of `docs/format.md`, by Horner's rule.
    #[inline(always)]
    fn index<const CELLS: usize>(&self, cells: &mut [LaneBytes; CELLS], ranks: &mut [u32; LANES]) {
        // Close up the tiles over the blank, and count the cells before it.
        let mut is_before: LaneBytes = [u8::MAX; LANES];
        let mut blank: LaneBytes = [0; LANES];
        for cell in 0..CELLS - 1 {
            let here = cells[cell];
            let next = cells[cell + 1];
            is_before = from_fn(|lane| is_before[lane] & mask_if(here[lane] != 0));
            blank = from_fn(|lane| blank[lane].wrapping_sub(is_before[lane]));
            cells[cell] =
                from_fn(|lane| here[lane] & is_before[lane] | next[lane] & !is_before[lane]);
        }
        let mut parity: LaneBytes = match self.parity_row {
            Some(row) => from_fn(|lane| (blank[lane] / 2) ^ row),
            None => [0; LANES],
        };
        *ranks = from_fn(|lane| blank[lane].into());
        // A tile's digit counts the smaller tiles after it.
        for place in 0..CELLS - 2 {
            let mut digits: LaneBytes = [0; LANES];
            for later in &cells[place + 1..CELLS - 1] {
                let is_smaller = |lane: usize| (later[lane] as i8) < cells[place][lane] as i8;
                digits = from_fn(|lane| digits[lane].wrapping_sub(mask_if(is_smaller(lane))));
            }
            parity = from_fn(|lane| parity[lane] ^ digits[lane]);
            // The last digit is the bit that the index drops.
            if place < CELLS - 3 {
                let base = (CELLS - 1 - place) as u32;
                *ranks = from_fn(|lane| {
                    ranks[lane].wrapping_mul(base).wrapping_add(digits[lane].into())
                });
            }
        }
        // An odd parity sets every bit, which makes `UNSOLVABLE`.
        *ranks = from_fn(|lane| ranks[lane] | u32::from(parity[lane] & 1).wrapping_neg());
    }
}

/// All bits if the condition holds, and otherwise none. That is -1, so subtracting it counts.
#[inline(always)]
fn mask_if(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}
