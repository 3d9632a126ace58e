//! Turns rising ranks into states, and finds the ranks of their neighbours.
//!
//! Close ranks share their first cells, so only the last few are worked out again. A move changes only
//! the cells from the blank's old one to its new one, so only those are ranked again.

use slidebase_board::Move;

use super::ranking::MultisetRanking;
use super::space::{BLANK, Space};

pub struct Odometer<'a> {
    space: &'a Space,
    ranking: &'a MultisetRanking,
    /// For each cell and direction, how many cells a blank can go in one move.
    reach: Vec<[u8; 4]>,
    state: Vec<u8>,
    /// What the cells before each one have settled. The last is for the whole state.
    prefixes: Vec<Prefix>,
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    left: u32,
    /// The states that start so have the ranks `first..end`.
    first: u32,
    end: u32,
    blanks: u128,
}

impl<'a> Odometer<'a> {
    pub fn new(space: &'a Space, ranking: &'a MultisetRanking) -> Self {
        let size = space.size;
        let reach_from =
            |cell| size.cells_to_edges(cell).map(|cells| cells.min(space.metric.reach()) as u8);
        let mut prefixes = vec![Prefix::default(); size.cells() + 1];
        prefixes[0] = Prefix { left: ranking.all, end: space.states() as u32, ..Prefix::default() };
        let reach = (0..size.cells()).map(reach_from).collect();
        Self { space, ranking, reach, state: vec![BLANK; size.cells()], prefixes }
    }

    /// The kind in each cell.
    pub fn state(&self) -> &[u8] {
        &self.state
    }

    /// Goes to the state of a rank that is no lower than the one before.
    #[inline]
    pub fn turn_to(&mut self, rank: u32) {
        let kept = self.prefixes.iter().rposition(|prefix| rank < prefix.end).unwrap_or(0);
        let Prefix { mut left, mut first, mut blanks, .. } = self.prefixes[kept];
        let kinds = self.space.kinds.len() as u8;
        for cell in kept..self.state.len() {
            // Counting the lesser kinds takes no branch, where a search for the right one would.
            let is_passed = |kind: u8| u8::from(first + self.ranking.lesser(left, kind) <= rank);
            let kind = (1..kinds).map(is_passed).sum();
            let end = first + self.ranking.lesser(left, kind + 1);
            first += self.ranking.lesser(left, kind);
            left = self.ranking.without(left, kind);
            blanks |= u128::from(kind == BLANK) << cell;
            self.state[cell] = kind;
            self.prefixes[cell + 1] = Prefix { left, first, end, blanks };
        }
    }

    /// Calls `visit` with the rank after each move, and the move's cost.
    #[inline]
    pub fn visit_neighbours(&mut self, mut visit: impl FnMut(u32, u32)) {
        let mut blanks = self.prefixes[self.state.len()].blanks;
        while blanks != 0 {
            let blank = blanks.trailing_zeros() as usize;
            blanks &= blanks - 1;
            for step in Move::ALL {
                self.visit_line(blank, step, &mut visit);
            }
        }
    }

    /// Takes one blank as far as a move can, a cell at a time, and then back.
    #[inline(always)]
    fn visit_line(&mut self, blank: usize, step: Move, visit: &mut impl FnMut(u32, u32)) {
        let columns = self.space.size.columns() as isize;
        let stride = [-columns, columns, -1, 1][step as usize];
        let rank = self.prefixes[self.state.len()].first;
        let mut cell = blank;
        for _ in 0..self.reach[blank][step as usize] {
            let next = cell.wrapping_add_signed(stride);
            let kind = self.state[next];
            if kind == BLANK {
                break;
            }
            self.state.swap(cell, next);
            cell = next;
            let changed = blank.min(cell)..blank.max(cell) + 1;
            let before = self.prefixes[changed.start];
            let old_part = self.prefixes[changed.end].first - before.first;
            let new_part =
                self.ranking.part_of_rank(before.left, self.state[changed].iter().copied());
            visit(rank - old_part + new_part, self.space.kinds[usize::from(kind)].cost.into());
        }
        while cell != blank {
            let previous = cell.wrapping_add_signed(-stride);
            self.state.swap(cell, previous);
            cell = previous;
        }
    }
}
