//! Depth-first search in rounds, each up to a greater bound. It remembers no board but those on its way,
//! so it needs hardly any memory, and meets many boards more than once.
//!
//! IDA* bounds `f`, and makes a board's children before it cuts off those that are past the bound.
//! Iterative deepening bounds the number of moves, and makes no children of a board at the bound.

use slidebase_cpu::Limit;

use super::{Path, PlainSearch};
use crate::Algorithm;
use crate::guidance::{SearchHeuristic, UNIT};
use crate::problem::MoveId;
use crate::tally::SearchEvent;
use crate::tiles::PackedTiles;

/// A board in the frontier, which is a stack.
#[derive(Clone, Copy)]
struct Stacked<T> {
    tiles: T,
    g: u64,
    h: i32,
    last_move: MoveId,
    /// The number of moves from the start.
    depth: usize,
}

enum RoundOutcome {
    Solved(Vec<MoveId>),
    /// The least bound that would have let the search go further.
    Exhausted {
        next_bound: i64,
    },
}

impl<T: PackedTiles, H: SearchHeuristic<T>> PlainSearch<'_, T, H> {
    pub(super) fn deepen(&mut self) -> Path {
        let h = self.heuristic.h(&self.start);
        let start = Stacked { tiles: self.start, g: 0, h, last_move: self.no_move, depth: 0 };
        let mut bound = self.weighting.f(0, h);
        loop {
            self.tally.start(Some(bound));
            match self.round(start, bound)? {
                RoundOutcome::Solved(path) => return Ok(path),
                RoundOutcome::Exhausted { next_bound } => bound = next_bound,
            }
        }
    }

    fn round(&mut self, start: Stacked<T>, bound: i64) -> Result<RoundOutcome, Limit> {
        let bounds_depth = self.algorithm == Algorithm::IterativeDeepening;
        let mut next_bound = if bounds_depth { bound + UNIT } else { i64::MAX };
        let mut frontier = vec![start];
        let mut path = Vec::new();

        while let Some(node) = frontier.pop() {
            if node.depth > 0 {
                path.truncate(node.depth - 1);
                path.push(node.last_move);
            }
            if self.is_goal(&node.tiles) {
                return Ok(RoundOutcome::Solved(path));
            }
            if bounds_depth && node.depth as i64 * UNIT == bound {
                continue;
            }
            self.tally.expand(node.tiles, node.g)?;
            let older = frontier.len();
            for child in self.problem.children(node.tiles, node.last_move) {
                self.tally.generate();
                let last_move = child.route.id;
                if self.ends_on_generating(&child.tiles) {
                    self.tally.trace(SearchEvent::Kept(last_move));
                    path.push(last_move);
                    return Ok(RoundOutcome::Solved(path));
                }
                let g = node.g + child.cost;
                let h = self.heuristic.child_h(&child, node.h);
                let f = self.weighting.f(g, h);
                if bounds_depth || f <= bound {
                    self.tally.trace(SearchEvent::Kept(last_move));
                    frontier.push(Stacked {
                        tiles: child.tiles,
                        g,
                        h,
                        last_move,
                        depth: node.depth + 1,
                    });
                } else {
                    self.tally.trace(SearchEvent::CutOff(last_move));
                    next_bound = next_bound.min(f);
                }
            }
            // The first child in the order is the first to be taken off the stack.
            frontier[older..].reverse();
            self.tally.note_frontier(frontier.len(), size_of_val(&frontier[..]))?;
        }
        Ok(RoundOutcome::Exhausted { next_bound })
    }
}
