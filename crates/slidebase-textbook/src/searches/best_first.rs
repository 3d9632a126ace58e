//! Best-first search, which always expands the board with the least `f`. That is `g` for uniform-cost
//! search, `h` for greedy search, and their sum for A*.

use slidebase_cpu::Limit;

use super::frontier::{PriorityQueue, Queued};
use super::nodes::{Duplicates, NodeId, ROOT, SearchTree};
use super::{Path, PlainSearch};
use crate::Algorithm;
use crate::guidance::SearchHeuristic;
use crate::tally::SearchEvent;
use crate::tiles::PackedTiles;

impl<T: PackedTiles, H: SearchHeuristic<T>> PlainSearch<'_, T, H> {
    pub(super) fn best_first(&mut self) -> Path {
        let mut tree = SearchTree::new(self.start, self.no_move);
        let mut frontier = self.first_frontier();
        self.tally.start(None);

        while let Some((_, best)) = frontier.pop() {
            // To pass over a node that a cheaper one has replaced is simpler than to find it in the queue.
            if !tree.take(best.id) {
                continue;
            }
            if self.is_goal(&tree[best.id].tiles) {
                return Ok(tree.path_to(best.id));
            }
            if let Some(goal) = self.expand(best, &mut tree, &mut frontier)? {
                return Ok(tree.path_to(goal));
            }
        }
        // The start is solvable, so the frontier never runs dry.
        Err(Limit::OutOfReach)
    }

    pub(super) fn first_frontier(&mut self) -> PriorityQueue {
        let h = self.heuristic.h(&self.start);
        PriorityQueue::new(self.weighting.f(0, h), Queued { id: ROOT, h })
    }

    /// Puts a node's children in the frontier. Returns one of them if the search ends on making it.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        best: Queued,
        tree: &mut SearchTree<T>,
        frontier: &mut PriorityQueue,
    ) -> Result<Option<NodeId>, Limit> {
        // Greedy search takes no notice of `g`, so a cheaper way to a board is nothing new.
        let is_greedy = self.algorithm == Algorithm::Greedy;
        let duplicates = if is_greedy { Duplicates::Drop } else { Duplicates::KeepIfCheaper };
        let node = tree[best.id];
        self.tally.expand(node.tiles, node.g)?;
        for child in self.problem.children(node.tiles, node.last_move) {
            self.tally.generate();
            // Even for a duplicate this is as good as free, since it overlaps the lookup of the board.
            let h = self.heuristic.child_h(&child, best.h);
            let f = self.weighting.f(node.g + child.cost, h);
            let Some(id) = tree.add(best.id, &child, duplicates) else { continue };
            self.tally.trace(SearchEvent::Kept(child.route.id));
            if self.ends_on_generating(&child.tiles) {
                return Ok(Some(id));
            }
            frontier.push(f, Queued { id, h });
        }
        self.tally.note_frontier(tree.waiting(), tree.bytes())?;
        Ok(None)
    }
}
