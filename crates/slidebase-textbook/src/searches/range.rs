//! How many boards A* expands, however it breaks ties.
//!
//! With a consistent heuristic, A* takes boards in the order of their `f`, and each of them once. So it
//! expands every board whose `f` is below the solution's length, and none whose `f` is above.

use std::ops::RangeInclusive;

use slidebase_cpu::Limit;

use super::PlainSearch;
use super::nodes::SearchTree;
use crate::guidance::SearchHeuristic;
use crate::tiles::PackedTiles;

impl<T: PackedTiles, H: SearchHeuristic<T>> PlainSearch<'_, T, H> {
    /// Runs A* past its goal, to the last board that it might have expanded instead.
    pub fn expansion_range(&mut self) -> Result<RangeInclusive<u64>, Limit> {
        let mut tree = SearchTree::new(self.start, self.no_move);
        let mut frontier = self.first_frontier();
        let mut latest_f = i64::MIN;
        let mut below_latest_f = 0;
        let mut has_met_goal = false;
        while let Some((f, best)) = frontier.pop() {
            if !tree.take(best.id) {
                continue;
            }
            if f > latest_f {
                if has_met_goal {
                    break;
                }
                latest_f = f;
                below_latest_f = self.tally.counts.expanded;
            }
            if self.is_goal(&tree[best.id].tiles) {
                has_met_goal = true;
            } else {
                self.expand(best, &mut tree, &mut frontier)?;
            }
        }
        Ok(below_latest_f..=self.tally.counts.expanded)
    }
}
