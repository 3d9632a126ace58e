//! A walk by pattern tables, many boards abreast.
//!
//! A lookup in a large table waits on memory for as long as twenty others take to prepare. So the
//! walk goes down with a row of boards at a time, and in stages: one loop asks for every child's
//! entry, and the next reads them. Children are kept by a count and not by a branch, which the
//! processor could not predict. Rows keep their order, so solutions still come in order.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use slidebase_board::{Move, Order, Position};
use slidebase_cpu::vectorised;

use super::seen::Seen;
use super::view::{View, views};
use super::{Walk, Walker, Wanted};
use crate::patterns::{Lookup, MOST_PATTERNS, Placement};
use crate::{Error, Patterns};

/// The widest row. A wide one hides more waiting, and goes further past a solution.
const MOST_ABREAST: usize = 128;
/// A board has at most three children, and the first four.
const MOST_CHILDREN: usize = 4 * MOST_ABREAST;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Node {
    /// A nibble for each cell.
    board: u64,
    placements: [[Placement; MOST_PATTERNS]; 2],
    /// The parent's place in the level above, and the move from it, by its place in the order.
    parent: u16,
    slot: u8,
    blank: u8,
    /// For each view, the moves that the bound leaves beyond the estimate.
    spare: [i8; 2],
    /// The slots of the moves that stay on the board and do not lead straight back.
    exits: u8,
}

/// A move that is being tried.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    /// In each view, the placement of the pattern whose tile slides.
    placements: [Placement; 2],
    entry: u32,
    parent: u16,
    slot: u8,
    blank: u8,
    tile: u8,
    spare: [i8; 2],
}

/// What does not change during a search.
#[derive(Clone)]
struct Terms<'t> {
    lookup: Lookup<'t>,
    views: Vec<View>,
    root: Node,
    goal: u64,
    order: [Move; 4],
    /// For each of the blank's cells and each slot: the next cell, and the exits from there.
    steps: [[(u8, u8); 4]; 16],
    portable: bool,
    most_seen: usize,
}

pub struct Frontier<'t> {
    terms: Terms<'t>,
    /// The row at each depth, one after another.
    rows: Vec<Node>,
    children: Box<[Child; MOST_CHILDREN]>,
    seen: Seen,
    abreast: usize,
}

impl<'t> Frontier<'t> {
    pub fn new(
        tables: &'t Patterns,
        board: &Position,
        goal: &Position,
        order: Order,
        portable: bool,
    ) -> Result<Self, Error> {
        let (size, order) = (board.size(), order.moves());
        let exits = |cell: usize, back: Option<Move>| {
            let is_exit = |step: Move| size.neighbour(cell, step).is_some() && Some(step) != back;
            (0..4).map(|slot| u8::from(is_exit(order[slot])) << slot).sum()
        };
        let steps = std::array::from_fn(|cell| {
            order.map(|step| {
                let next = size.neighbour(cell, step).unwrap_or(cell);
                (next as u8, exits(next, Some(step.opposite())))
            })
        });
        let nibbles =
            |it: &Position| it.tiles().zip(0..).map(|(t, at)| u64::from(t) << (4 * at)).sum();
        let (views, placements): (Vec<_>, Vec<_>) = views(tables, board, goal)?.into_iter().unzip();
        let root = Node {
            board: nibbles(board),
            placements: [placements[0], placements[placements.len() - 1]],
            blank: board.blank() as u8,
            exits: exits(board.blank(), None),
            ..Node::default()
        };
        // Those who build the large tables have memory to spare.
        let most_seen = if tables.path().is_some() { 1 << 25 } else { 1 << 22 };
        let (lookup, goal) = (tables.lookup(), nibbles(goal));
        Ok(Self::on(Terms { lookup, views, root, goal, order, steps, portable, most_seen }))
    }

    fn on(terms: Terms<'t>) -> Self {
        let children = Box::new([Child::default(); MOST_CHILDREN]);
        Self { terms, rows: Vec::new(), children, seen: Seen::with_slots(0), abreast: 1 }
    }

    fn estimates(&self) -> [u32; 2] {
        self.terms.root.placements.map(|view| view.iter().map(|it| u32::from(it.distance())).sum())
    }

    /// Goes on from a level, which is the last in `rows`. `starts` has where each level begins.
    fn descend(&mut self, starts: &mut Vec<usize>, len: usize, walk: &mut Walk) -> ControlFlow<()> {
        let (depth, start) = (starts.len() - 1, starts[starts.len() - 1]);
        if depth == walk.bound as usize {
            let mut arrived = (0..len).filter(|at| self.rows[start + at].board == self.terms.goal);
            return arrived.try_for_each(|at| walk.offer(self.path(starts, at)));
        }
        if self.rows.len() < start + len + MOST_CHILDREN {
            self.rows.resize(start + len + MOST_CHILDREN, Node::default());
        }
        // Rows of equal width waste less than full ones and a stub.
        let width = len.div_ceil(len.div_ceil(self.abreast));
        starts.push(start + len);
        for first in (0..len).step_by(width) {
            let row = first..len.min(first + width);
            let (tried, kept) = vectorised(
                self.terms.portable,
                #[inline(always)]
                || self.expand(start..start + len, row, depth, walk),
            );
            walk.count(tried)?;
            if kept > 0 {
                self.descend(starts, kept, walk)?;
            }
        }
        starts.pop();
        Continue(())
    }

    fn path(&self, starts: &[usize], mut at: usize) -> Vec<Move> {
        let mut steps = vec![Move::Up; starts.len() - 1];
        for (step, start) in steps.iter_mut().zip(&starts[1..]).rev() {
            let node = &self.rows[start + at];
            (*step, at) = (self.terms.order[usize::from(node.slot)], node.parent.into());
        }
        steps
    }

    /// Writes the children of a row after its level. Returns how many were tried and how many kept.
    #[inline(always)]
    fn expand(
        &mut self,
        level: Range<usize>,
        row: Range<usize>,
        depth: usize,
        walk: &Walk,
    ) -> (usize, usize) {
        let (terms, children) = (&self.terms, &mut *self.children);
        let (parents, next_level) = self.rows[level.start..].split_at_mut(level.len());
        let only =
            walk.prefix.get(depth).and_then(|step| terms.order.iter().position(|s| s == step));
        let tried = terms.list(parents, row, only.map_or(15, |slot| 1 << slot), children);
        let mut kept = terms.sift::<0>(parents, children, tried);
        if terms.views.len() == 2 {
            kept = terms.sift::<1>(parents, children, kept);
        }
        let mut seen = self.seen.open();
        for (node, child) in next_level.iter_mut().zip(&children[..kept]) {
            terms.make(node, &parents[usize::from(child.parent)], child);
            seen.prefetch(node.board);
        }
        // Each beginning is walked again and again, and only has to be followed.
        if only.is_some() {
            return (0, kept);
        }
        // With as many moves left as before, a board is on another path that is just as short.
        let left = (walk.bound as usize - depth) as u8;
        let most_earlier = left - u8::from(walk.wanted == Wanted::First);
        let mut fresh = 0;
        for node in &mut next_level[..kept] {
            let is_fresh = seen.visit(node.board, left) <= most_earlier;
            node.exits &= u8::from(is_fresh).wrapping_neg();
            fresh += usize::from(is_fresh);
        }
        (tried, if fresh == 0 { 0 } else { kept })
    }
}

impl Terms<'_> {
    /// Lists the moves of a row whose slots are `allowed`.
    #[inline(always)]
    fn list(
        &self,
        parents: &[Node],
        row: Range<usize>,
        allowed: u8,
        children: &mut [Child; MOST_CHILDREN],
    ) -> usize {
        let mut count = 0;
        for (parent, node) in row.clone().zip(&parents[row]) {
            for slot in 0..4 {
                let child = &mut children[count % MOST_CHILDREN];
                (child.parent, child.slot) = (parent as u16, slot);
                count += usize::from((node.exits & allowed) >> slot & 1);
            }
        }
        count
    }

    /// Keeps the children whose estimate in one view is within the bound.
    #[inline(always)]
    fn sift<const VIEW: usize>(
        &self,
        parents: &[Node],
        children: &mut [Child; MOST_CHILDREN],
        count: usize,
    ) -> usize {
        let view = &self.views[VIEW];
        for child in &mut children[..count] {
            let parent = &parents[usize::from(child.parent)];
            if VIEW == 0 {
                child.blank =
                    self.steps[usize::from(parent.blank % 16)][usize::from(child.slot % 4)].0;
                child.tile = (parent.board >> (4 * child.blank)) as u8 % 16;
                child.spare = parent.spare;
            }
            let pattern = usize::from(view.patterns[usize::from(child.tile % 16)]);
            let [from, to] =
                [child.blank, parent.blank].map(|cell| view.cells[usize::from(cell % 16)]);
            let placement = parent.placements[VIEW][pattern].slide(from, to);
            child.placements[VIEW] = placement;
            child.entry = self.lookup.entry(pattern, placement, from);
            self.lookup.prefetch(child.entry);
        }
        let mut kept = 0;
        for at in 0..count {
            let mut child = children[at % MOST_CHILDREN];
            let has_risen = child.placements[VIEW].rises_to(self.lookup.bit(child.entry));
            child.placements[VIEW] = child.placements[VIEW].stepped(has_risen);
            child.spare[VIEW] = child.spare[VIEW].wrapping_sub(2 * i8::from(has_risen));
            children[kept % MOST_CHILDREN] = child;
            kept += usize::from(child.spare[VIEW] >= 0);
        }
        kept
    }

    #[inline(always)]
    fn make(&self, node: &mut Node, parent: &Node, child: &Child) {
        let tile = u64::from(child.tile);
        *node = Node {
            board: parent.board ^ tile << (4 * child.blank) ^ tile << (4 * parent.blank),
            placements: parent.placements,
            parent: child.parent,
            slot: child.slot,
            blank: child.blank,
            spare: child.spare,
            exits: self.steps[usize::from(parent.blank % 16)][usize::from(child.slot % 4)].1,
        };
        for ((placements, view), moved) in
            node.placements.iter_mut().zip(&self.views).zip(child.placements)
        {
            placements[usize::from(view.patterns[usize::from(child.tile % 16)])] = moved;
        }
    }
}

impl Walker for Frontier<'_> {
    fn estimate(&self) -> u32 {
        let [first, second] = self.estimates();
        first.max(second)
    }

    fn fork(&self) -> Self {
        Self::on(self.terms.clone())
    }

    fn prepare(&mut self, earlier_nodes: u64, threads: usize) {
        let earlier_nodes = earlier_nodes.min(1 << 30) as usize;
        self.abreast = (earlier_nodes / 64).clamp(16, MOST_ABREAST);
        let slots =
            (2 * earlier_nodes).min(self.terms.most_seen) >> threads.next_power_of_two().ilog2();
        if slots > self.seen.len() {
            self.seen = Seen::with_slots(slots);
        }
    }

    fn walk(&mut self, walk: &mut Walk) -> ControlFlow<()> {
        let spare = self.estimates().map(|estimate| (walk.bound - estimate).min(126) as i8);
        self.rows.resize(self.rows.len().max(1), Node::default());
        self.rows[0] = Node { spare, ..self.terms.root };
        self.descend(&mut vec![0], 1, walk)
    }
}
