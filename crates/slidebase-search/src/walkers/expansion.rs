//! From a row of boards to their children: the inner loops of the walk by pattern tables.
//!
//! A lookup in a large table waits on memory for as long as twenty others take to prepare. So the
//! work goes in stages: one loop asks for every child's entry, and the next reads them.
//!
//! Every child is stored, and a count decides whether the next one overwrites it. A branch there
//! could not be predicted. An index is taken modulo its array's length to spare a bounds check.

use std::ops::Range;

use slidebase_board::{Move, Order, Position};

use super::view::{View, views};
use crate::patterns::{Lookup, MOST_PATTERNS, Placement};
use crate::{Patterns, SearchError};

/// The widest row. A wide one hides more waiting, and goes further past a solution.
pub const MOST_ABREAST: usize = 128;
/// A board has at most three children, and the first four.
pub const MOST_CHILDREN: usize = 4 * MOST_ABREAST;

/// A board on the way. A *choice* is a move's place in the order.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Node {
    /// A nibble for each cell.
    pub board: u64,
    /// By view, and then by pattern.
    pub placements: [[Placement; MOST_PATTERNS]; 2],
    /// The parent's index in the level above.
    pub parent: u16,
    /// The move from the parent.
    pub choice: u8,
    pub blank: u8,
    /// For each view, the moves that the bound leaves beyond the estimate.
    pub spare: [i8; 2],
    /// A bit for each choice that stays on the board and does not lead straight back.
    pub exits: u8,
}

/// A move that is being tried.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Child {
    /// In each view, the placement of the pattern whose tile slides.
    placements: [Placement; 2],
    entry: u32,
    pub parent: u16,
    choice: u8,
    blank: u8,
    tile: u8,
    spare: [i8; 2],
}

/// Where a move takes the blank, and the exits from there.
#[derive(Clone, Copy)]
struct Arrival {
    cell: u8,
    exits: u8,
}

/// What does not change during a search.
#[derive(Clone)]
pub struct Expander<'t> {
    pub root: Node,
    pub goal: u64,
    pub order: [Move; 4],
    lookup: Lookup<'t>,
    views: Vec<View>,
    /// By the blank's cell, and then by choice.
    arrivals: [[Arrival; 4]; 16],
}

impl<'t> Expander<'t> {
    pub fn new(
        tables: &'t Patterns,
        board: &Position,
        goal: &Position,
        order: Order,
    ) -> Result<Self, SearchError> {
        let size = board.size();
        let order = order.moves();
        let exits = |cell: usize, back: Option<Move>| {
            let is_exit = |step: Move| size.neighbour(cell, step).is_some() && Some(step) != back;
            (0..4).map(|choice| u8::from(is_exit(order[choice])) << choice).sum()
        };
        let arrival = |cell: usize, step: Move| {
            let next = size.neighbour(cell, step).unwrap_or(cell);
            Arrival { cell: next as u8, exits: exits(next, Some(step.opposite())) }
        };
        let views = views(tables, board, goal)?;
        let root = Node {
            board: nibbles(board),
            // A single view stands in for the second too.
            placements: [views[0].start, views[views.len() - 1].start],
            blank: board.blank() as u8,
            exits: exits(board.blank(), None),
            ..Node::default()
        };
        let arrivals = std::array::from_fn(|cell| order.map(|step| arrival(cell, step)));
        Ok(Self { root, goal: nibbles(goal), order, lookup: tables.lookup(), views, arrivals })
    }

    /// Lists the moves from a row of `parents` whose choices are `allowed`, and counts them.
    #[inline(always)]
    pub fn list_moves(
        parents: &[Node],
        row: Range<usize>,
        allowed: u8,
        children: &mut [Child; MOST_CHILDREN],
    ) -> usize {
        let mut count = 0;
        for (parent, node) in row.clone().zip(&parents[row]) {
            for choice in 0..4 {
                let child = &mut children[count % MOST_CHILDREN];
                child.parent = parent as u16;
                child.choice = choice;
                count += usize::from(((node.exits & allowed) >> choice) & 1);
            }
        }
        count
    }

    /// Of the first `count` children, keeps those whose estimates are within the bound.
    #[inline(always)]
    pub fn prune(
        &self,
        parents: &[Node],
        children: &mut [Child; MOST_CHILDREN],
        count: usize,
    ) -> usize {
        let kept = self.prune_in_view::<0>(parents, children, count);
        if self.views.len() == 2 { self.prune_in_view::<1>(parents, children, kept) } else { kept }
    }

    #[inline(always)]
    fn prune_in_view<const VIEW: usize>(
        &self,
        parents: &[Node],
        children: &mut [Child; MOST_CHILDREN],
        count: usize,
    ) -> usize {
        let view = &self.views[VIEW];
        for child in &mut children[..count] {
            let parent = &parents[usize::from(child.parent)];
            if VIEW == 0 {
                child.blank = self.arrival(parent, child).cell;
                child.tile = (parent.board >> (4 * child.blank)) as u8 % 16;
                child.spare = parent.spare;
            }
            let pattern = view.pattern_of(child.tile);
            let from = view.image_of(child.blank);
            let to = view.image_of(parent.blank);
            let placement = parent.placements[VIEW][pattern].slide(from, to);
            child.placements[VIEW] = placement;
            child.entry = self.lookup.entry(pattern, placement, from);
            self.lookup.prefetch(child.entry);
        }
        let mut kept = 0;
        for index in 0..count {
            let mut child = children[index % MOST_CHILDREN];
            let has_risen = child.placements[VIEW].rises_to(self.lookup.bit(child.entry));
            child.placements[VIEW] = child.placements[VIEW].stepped(has_risen);
            // A move away costs itself, and another to come back.
            child.spare[VIEW] = child.spare[VIEW].wrapping_sub(2 * i8::from(has_risen));
            children[kept % MOST_CHILDREN] = child;
            kept += usize::from(child.spare[VIEW] >= 0);
        }
        kept
    }

    /// Writes out a child that was kept.
    #[inline(always)]
    pub fn write_node(&self, node: &mut Node, parent: &Node, child: &Child) {
        let tile = u64::from(child.tile);
        *node = Node {
            board: parent.board ^ (tile << (4 * child.blank)) ^ (tile << (4 * parent.blank)),
            placements: parent.placements,
            parent: child.parent,
            choice: child.choice,
            blank: child.blank,
            spare: child.spare,
            exits: self.arrival(parent, child).exits,
        };
        let by_view = node.placements.iter_mut().zip(&self.views);
        for ((placements, view), moved) in by_view.zip(child.placements) {
            placements[view.pattern_of(child.tile)] = moved;
        }
    }

    #[inline(always)]
    fn arrival(&self, parent: &Node, child: &Child) -> Arrival {
        self.arrivals[usize::from(parent.blank % 16)][usize::from(child.choice % 4)]
    }
}

fn nibbles(board: &Position) -> u64 {
    board.tiles().enumerate().map(|(cell, tile)| u64::from(tile) << (4 * cell)).sum()
}
