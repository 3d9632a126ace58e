//! A walk by pattern tables, many boards abreast.
//!
//! It goes down with a row of boards at a time, so that their lookups wait on memory together.
//! Rows keep their order, so solutions still come in order.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use slidebase_board::{Move, Order, Position};
use slidebase_cpu::vectorised;

use super::expansion::{Child, Expander, MOST_ABREAST, MOST_CHILDREN, Node};
use super::seen::Seen;
use super::{Probe, Walker, Wanted};
use crate::{Patterns, SearchError};

pub struct Frontier<'t> {
    expander: Expander<'t>,
    portable: bool,
    /// The level at each depth, one after another. A level is the children of one row above.
    levels: Vec<Node>,
    children: Box<[Child; MOST_CHILDREN]>,
    seen: Seen,
    /// The most slots that `seen` may have, for all threads together.
    most_seen: usize,
    /// The widest row.
    abreast: usize,
}

/// How many of a row's children were tried, and how many make up the next level.
struct Expanded {
    tried: usize,
    kept: usize,
}

impl<'t> Frontier<'t> {
    pub fn new(
        tables: &'t Patterns,
        board: &Position,
        goal: &Position,
        order: Order,
        portable: bool,
    ) -> Result<Self, SearchError> {
        // Those who build the large tables have memory to spare.
        let most_seen = if tables.path().is_some() { 1 << 25 } else { 1 << 22 };
        Ok(Self::at_root(Expander::new(tables, board, goal, order)?, portable, most_seen))
    }

    fn at_root(expander: Expander<'t>, portable: bool, most_seen: usize) -> Self {
        Self {
            levels: vec![expander.root],
            expander,
            portable,
            children: Box::new([Child::default(); MOST_CHILDREN]),
            seen: Seen::with_slots(0),
            most_seen,
            abreast: 1,
        }
    }

    /// The root's estimate in each view.
    fn estimates(&self) -> [u32; 2] {
        let by_view = self.expander.root.placements;
        by_view.map(|patterns| patterns.iter().map(|pattern| u32::from(pattern.distance())).sum())
    }

    /// Goes on from the last level, which has `len` nodes. `starts` has where each level begins.
    fn descend(
        &mut self,
        starts: &mut Vec<usize>,
        len: usize,
        probe: &mut Probe,
    ) -> ControlFlow<()> {
        let depth = starts.len() - 1;
        let level = starts[depth]..starts[depth] + len;
        if depth == probe.bound as usize {
            for (index, node) in self.levels[level].iter().enumerate() {
                if node.board == self.expander.goal {
                    probe.offer(self.path(starts, index))?;
                }
            }
            return Continue(());
        }
        if self.levels.len() < level.end + MOST_CHILDREN {
            self.levels.resize(level.end + MOST_CHILDREN, Node::default());
        }
        // Rows of equal width waste less than full ones and a stub.
        let width = len.div_ceil(len.div_ceil(self.abreast));
        starts.push(level.end);
        for first in (0..len).step_by(width) {
            let row = first..len.min(first + width);
            let Expanded { tried, kept } = vectorised(
                self.portable,
                #[inline(always)]
                || self.expand(level.clone(), row, depth, probe),
            );
            probe.count(tried)?;
            if kept > 0 {
                self.descend(starts, kept, probe)?;
            }
        }
        starts.pop();
        Continue(())
    }

    /// The moves to the node at an index of the last level.
    fn path(&self, starts: &[usize], mut index: usize) -> Vec<Move> {
        let mut steps = vec![Move::Up; starts.len() - 1];
        for (step, start) in steps.iter_mut().zip(&starts[1..]).rev() {
            let node = &self.levels[start + index];
            *step = self.expander.order[usize::from(node.choice)];
            index = node.parent.into();
        }
        steps
    }

    /// Writes the children of a row after its level.
    #[inline(always)]
    fn expand(
        &mut self,
        level: Range<usize>,
        row: Range<usize>,
        depth: usize,
        probe: &Probe,
    ) -> Expanded {
        let expander = &self.expander;
        let children = &mut *self.children;
        let (parents, next_level) = self.levels[level.start..].split_at_mut(level.len());
        let forced = probe.prefix.get(depth);
        let forced_choice =
            forced.and_then(|only| expander.order.iter().position(|step| step == only));
        let allowed = forced_choice.map_or(0b1111, |choice| 1 << choice);
        let tried = Expander::list_moves(parents, row, allowed, children);
        let kept = expander.prune(parents, children, tried);
        let mut seen = self.seen.open();
        for (node, child) in next_level.iter_mut().zip(&children[..kept]) {
            expander.write_node(node, &parents[usize::from(child.parent)], child);
            seen.prefetch(node.board);
        }
        // Each beginning is walked again and again, and only has to be followed.
        if forced.is_some() {
            return Expanded { tried: 0, kept };
        }
        // With as many moves left as before, a board is on another path that is just as short.
        let moves_left = (probe.bound as usize - depth) as u8;
        let most_left_before = moves_left - u8::from(probe.wanted == Wanted::First);
        let mut fresh = 0;
        for node in &mut next_level[..kept] {
            let is_fresh = seen.visit(node.board, moves_left) <= most_left_before;
            // A board that is not fresh stays in its place, with no exits.
            node.exits &= u8::from(is_fresh).wrapping_neg();
            fresh += usize::from(is_fresh);
        }
        Expanded { tried, kept: if fresh == 0 { 0 } else { kept } }
    }
}

impl Walker for Frontier<'_> {
    fn estimate(&self) -> u32 {
        let [first, second] = self.estimates();
        first.max(second)
    }

    fn fork(&self) -> Self {
        Self::at_root(self.expander.clone(), self.portable, self.most_seen)
    }

    fn prepare(&mut self, earlier_nodes: u64, threads: usize) {
        let earlier_nodes = earlier_nodes.min(1 << 30) as usize;
        self.abreast = (earlier_nodes / 64).clamp(16, MOST_ABREAST);
        let slots = (2 * earlier_nodes).min(self.most_seen) / threads.next_power_of_two();
        if slots > self.seen.len() {
            self.seen = Seen::with_slots(slots);
        }
    }

    fn walk(&mut self, probe: &mut Probe) -> ControlFlow<()> {
        let spare = self.estimates().map(|estimate| (probe.bound - estimate).min(126) as i8);
        self.levels[0] = Node { spare, ..self.expander.root };
        self.descend(&mut vec![0], 1, probe)
    }
}
