//! The way back from any board of a beam search to its first.

use slidebase_board::Move;

use crate::selection::each_move;

/// For each level, the moves of each board whose children were kept, as four bits.
///
/// Children stay in their parents' order, so counting bits finds a child's parent. A board then
/// costs one byte of history.
#[derive(Default)]
pub struct Lineage {
    kept_moves: Vec<u8>,
    level_starts: Vec<usize>,
}

impl Lineage {
    /// The moves from the first level to the last.
    pub fn depth(&self) -> usize {
        self.level_starts.len()
    }

    /// Starts a level. The caller sets the bits of each parent.
    #[inline]
    pub fn add_level(&mut self, parents: usize) -> &mut [u8] {
        let start = self.kept_moves.len();
        self.level_starts.push(start);
        self.kept_moves.resize(start + parents, 0);
        &mut self.kept_moves[start..]
    }

    /// For each level before `depth`, the ancestor there of board `index`, and the move that it made.
    pub fn ancestors(&self, depth: usize, mut index: usize) -> Vec<(usize, Move)> {
        let mut ancestors = Vec::with_capacity(depth);
        for &start in self.level_starts[..depth].iter().rev() {
            let ancestor = find_parent(&self.kept_moves[start..], index);
            ancestors.push(ancestor);
            index = ancestor.0;
        }
        ancestors.reverse();
        ancestors
    }
}

fn find_parent(kept_moves: &[u8], child: usize) -> (usize, Move) {
    let mut parent = 0;
    let mut older_children = child as u32;
    while older_children >= kept_moves[parent].count_ones() {
        older_children -= kept_moves[parent].count_ones();
        parent += 1;
    }
    let step = each_move(kept_moves[parent]).nth(older_children as usize);
    (parent, step.expect("the parent has that many children"))
}
