//! Breadth-first search: the frontier is a queue, and no board joins it twice.

use std::collections::VecDeque;

use slidebase_cpu::Limit;

use super::nodes::{Duplicates, ROOT, SearchTree};
use super::{Path, PlainSearch};
use crate::guidance::SearchHeuristic;
use crate::tally::SearchEvent;
use crate::tiles::PackedTiles;

impl<T: PackedTiles, H: SearchHeuristic<T>> PlainSearch<'_, T, H> {
    pub(super) fn breadth_first(&mut self) -> Path {
        let mut tree = SearchTree::new(self.start, self.no_move);
        let mut frontier = VecDeque::from([ROOT]);
        self.tally.start(None);

        while let Some(id) = frontier.pop_front() {
            let node = tree[id];
            if self.is_goal(&node.tiles) {
                return Ok(tree.path_to(id));
            }
            self.tally.expand(node.tiles, node.g)?;
            for child in self.problem.children(node.tiles, node.last_move) {
                self.tally.generate();
                let Some(child_id) = tree.add(id, &child, Duplicates::Drop) else { continue };
                self.tally.trace(SearchEvent::Kept(child.route.id));
                if self.ends_on_generating(&child.tiles) {
                    return Ok(tree.path_to(child_id));
                }
                frontier.push_back(child_id);
            }
            self.tally.note_frontier(frontier.len(), tree.bytes())?;
        }
        // The start is solvable, so the frontier never runs dry.
        Err(Limit::OutOfReach)
    }
}
