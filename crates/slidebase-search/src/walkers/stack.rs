//! A depth-first walk that takes a row of boards off its stack at a time, so that their lookups wait
//! on memory together.
//!
//! The stack stays in the order of the paths, with the first on top. A board is never deeper than
//! one above it, so solutions still come in order.

use std::ops::ControlFlow::{self, Continue};

use slidebase_board::Order;

use super::arrivals::Arrivals;
use super::node::{BITS_PER_CELL, Node};
use super::pruning::Pruner;
use super::row::{Expander, MOST_MOVES, RowLists};
use super::seen::OpenSeen;
use super::view::ViewedBoard;
use super::width::RowWidth;
use super::{PathSample, Probe, Wanted};

/// One walk, from the end of a probe's prefix. That board is within the bound, and not yet solved.
pub struct StackWalk<'a, 't> {
    pub start: &'a ViewedBoard,
    pub pruner: &'a Pruner<'t>,
    pub arrivals: &'a Arrivals,
    pub order: Order,
    pub width: RowWidth,
    pub lists: &'a mut RowLists<'t>,
    pub seen: OpenSeen<'a>,
}

impl StackWalk<'_, '_> {
    /// A node must have room for the pruner's views, and for the moves that the probe leaves.
    #[inline(always)]
    pub fn run<const VIEWS: usize, const PATH_WORDS: usize>(
        mut self,
        probe: &mut Probe,
    ) -> ControlFlow<()> {
        let moves = probe.moves_after_prefix();
        let mut stack = vec![self.first_node::<VIEWS, PATH_WORDS>(moves)];
        let mut children = vec![Node::EMPTY; 4 * self.width.with(moves)];
        let mut indices = [0; MOST_MOVES];
        let blank_home = self.start.homes[usize::from(self.start.blank)];
        let mut expander = Expander {
            pruner: self.pruner,
            arrivals: self.arrivals,
            blank_home,
            lists: self.lists,
        };
        while let Some(top) = stack.last() {
            let width = self.width.with(moves - u32::from(top.depth));
            let row_start = stack.len().saturating_sub(width);
            let expanded = expander.expand(&stack[row_start..], &mut children);
            if let Some(samples) = &mut probe.samples {
                let path = stack[row_start.midpoint(stack.len())].steps(self.order).collect();
                samples.push(PathSample { path, nodes: expanded.tried as u64 });
            }
            stack.truncate(row_start);
            let children = &mut children[..expanded.children];
            let mut fresh = keep_fresh(children, &mut self.seen, &mut indices, probe);
            // With no moves left, only an estimate of 0 is within the bound.
            while let Some((&first, later)) = fresh.split_first()
                && u32::from(children[usize::from(first)].depth) == moves
            {
                probe.offer_after_prefix(children[usize::from(first)].steps(self.order))?;
                fresh = later;
            }
            stack.extend(fresh.iter().rev().map(|&child| children[usize::from(child)]));
            probe.count(expanded.tried)?;
        }
        Continue(())
    }

    fn first_node<const VIEWS: usize, const PATH_WORDS: usize>(
        &self,
        moves: u32,
    ) -> Node<VIEWS, PATH_WORDS> {
        let ViewedBoard { homes, blank, last_step, .. } = *self.start;
        let mut node = Node { blank, exits: self.arrivals.exits(blank, last_step), ..Node::EMPTY };
        for &home in homes.iter().rev() {
            node.board = (node.board << BITS_PER_CELL) | u128::from(home);
        }
        node.spare = self.pruner.start(self.start, moves, &mut node.placements);
        node
    }
}

/// The indices of the children that are within the bound and were not met before, the first first.
#[inline(always)]
fn keep_fresh<'i, const VIEWS: usize, const PATH_WORDS: usize>(
    children: &mut [Node<VIEWS, PATH_WORDS>],
    seen: &mut OpenSeen,
    indices: &'i mut [u8; MOST_MOVES],
    probe: &Probe,
) -> &'i [u8] {
    let mut within_bound = 0;
    for (index, child) in children.iter_mut().enumerate().rev() {
        child.slot = seen.find(child.board, child.spare.is_tight());
        indices[within_bound % MOST_MOVES] = index as u8;
        within_bound += usize::from(child.spare.is_within_bound());
    }
    // With as many moves left as before, a board is on another path that is just as short.
    let keeps_ties = u16::from(probe.wanted == Wanted::All);
    let moves = probe.moves_after_prefix();
    let mut fresh = 0;
    for place in 0..within_bound {
        let index = indices[place % MOST_MOVES];
        let child = &children[usize::from(index)];
        // A board's moves left are always even, or always odd.
        let left = (moves - u32::from(child.depth)) as u16 / 2 + 1;
        let left_before = seen.visit(child.slot, child.board, left as u8);
        indices[fresh % MOST_MOVES] = index;
        fresh += usize::from(u16::from(left_before) < left + keeps_ties);
    }
    &indices[..fresh]
}
