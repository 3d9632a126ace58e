//! From a row of boards to their children: the innermost loops of the search.
//!
//! A lookup can wait on memory for as long as dozens of others take to prepare. So each loop takes
//! the whole row through one step.
//!
//! An item of a list is always stored, and a count decides whether the next one overwrites it. A
//! branch there could not be predicted. An index is taken modulo its list's length to spare a check.

use super::arrivals::Arrivals;
use super::node::{BITS_PER_CELL, Node};
use super::pruning::Pruner;
use super::spare::{MOST_CHOSEN, Spare};
use crate::patterns::PendingLookup;

/// The widest row. A move's index then fits in a byte.
pub const MOST_ABREAST: usize = 64;
pub const MOST_MOVES: usize = 4 * MOST_ABREAST;
/// A tile is in one view of each partition.
const MOST_LOOKUPS: usize = MOST_CHOSEN * MOST_MOVES;

/// A move from a board of the row, on its way through the first view.
#[derive(Clone, Copy, Default)]
struct Attempt {
    lookup: PendingLookup,
    spare: Spare,
    parent: u8,
    choice: u8,
    tile: u8,
}

/// A child that is still to be looked up in some views.
#[derive(Clone, Copy, Default)]
struct Unlisted {
    views: u32,
    child: u8,
    slide: u8,
}

/// A child's lookup in one of its other views.
#[derive(Clone, Copy, Default)]
struct LaterLookup {
    lookup: PendingLookup,
    child: u8,
}

/// The lists that a row passes through. They are kept from one row to the next.
pub struct RowLists {
    attempts: [Attempt; MOST_MOVES],
    /// The indices of the attempts that their first view does not prune.
    survivors: [u8; MOST_MOVES],
    unlisted: [Unlisted; MOST_MOVES],
    later: [LaterLookup; MOST_LOOKUPS],
}

impl Default for RowLists {
    fn default() -> Self {
        Self {
            attempts: [Attempt::default(); _],
            survivors: [0; _],
            unlisted: [Unlisted::default(); _],
            later: [LaterLookup::default(); _],
        }
    }
}

pub struct Expander<'a, const VIEWS: usize, const PATH_WORDS: usize> {
    pub pruner: &'a Pruner<'a>,
    pub arrivals: &'a Arrivals,
    pub blank_home: u8,
    pub lists: &'a mut RowLists,
}

/// How many moves from a row were tried, and how many children they left.
pub struct Expanded {
    pub tried: usize,
    pub children: usize,
}

impl<const VIEWS: usize, const PATH_WORDS: usize> Expander<'_, VIEWS, PATH_WORDS> {
    /// Writes the row's children. Like the row, they have the first in the order last. Some may be
    /// past the bound.
    #[inline(always)]
    pub fn expand(
        &mut self,
        row: &[Node<VIEWS, PATH_WORDS>],
        children: &mut [Node<VIEWS, PATH_WORDS>],
    ) -> Expanded {
        let tried = self.list_moves(row);
        let survivors = self.look_up_first_view(row, tried);
        let children = &mut children[..survivors];
        let unlisted = self.write_children(row, children);
        let lookups = self.ask_for_later_views(children, unlisted);
        self.read_later_views(children, lookups);
        Expanded { tried, children: survivors }
    }

    #[inline(always)]
    fn list_moves(&mut self, row: &[Node<VIEWS, PATH_WORDS>]) -> usize {
        let mut count = 0;
        for (parent, node) in row.iter().enumerate() {
            for choice in (0..4).rev() {
                let attempt = &mut self.lists.attempts[count % MOST_MOVES];
                attempt.parent = parent as u8;
                attempt.choice = choice;
                count += usize::from((node.exits >> choice) & 1);
            }
        }
        count
    }

    /// One view prunes most of the moves that any would. Lists the survivors, and counts them.
    #[inline(always)]
    fn look_up_first_view(&mut self, row: &[Node<VIEWS, PATH_WORDS>], moves: usize) -> usize {
        let pruner = self.pruner;
        let attempts = &mut self.lists.attempts[..moves];
        for attempt in &mut *attempts {
            let parent = &row[usize::from(attempt.parent)];
            let arrival = self.arrivals.get(parent.blank, attempt.choice);
            attempt.tile = (parent.board >> arrival.shift) as u8 % (1 << BITS_PER_CELL);
            attempt.spare = parent.spare;
            let place = pruner.first_place(parent.spare, attempt.tile);
            pruner.ask_for_class(&mut attempt.lookup, place, &parent.placements, arrival.slide);
        }
        for attempt in &mut *attempts {
            pruner.ask_for_entry(&mut attempt.lookup);
        }
        let mut kept = 0;
        for (index, attempt) in attempts.iter_mut().enumerate() {
            attempt.lookup.placement.distance = pruner.read(&attempt.lookup, &mut attempt.spare);
            self.lists.survivors[kept % MOST_MOVES] = index as u8;
            kept += usize::from(attempt.spare.is_within_bound());
        }
        kept
    }

    /// Writes a child for each survivor. Lists those that need more views, and counts them.
    #[inline(always)]
    fn write_children(
        &mut self,
        row: &[Node<VIEWS, PATH_WORDS>],
        children: &mut [Node<VIEWS, PATH_WORDS>],
    ) -> usize {
        let RowLists { attempts, survivors, unlisted, .. } = self.lists;
        let mut count = 0;
        for (index, (child, &survivor)) in children.iter_mut().zip(&*survivors).enumerate() {
            let Attempt { ref lookup, spare, parent, choice, tile } =
                attempts[usize::from(survivor)];
            let parent = &row[usize::from(parent)];
            let arrival = self.arrivals.get(parent.blank, choice);
            // This swaps the two cells.
            child.board = parent.board ^ (arrival.cells * u128::from(tile ^ self.blank_home));
            child.blank = arrival.blank;
            child.exits = arrival.exits;
            child.placements = parent.placements;
            child.placements[usize::from(lookup.place)] = lookup.placement;
            child.path = parent.path;
            child.depth = parent.depth;
            child.push_choice(choice);
            child.spare = spare;
            let partitions = child.spare.drop_loose(&self.pruner.looseness);

            let views = self.pruner.holders(tile, partitions) & !(1 << lookup.place);
            unlisted[count % MOST_MOVES] =
                Unlisted { views, child: index as u8, slide: arrival.slide };
            count += usize::from(views != 0);
        }
        count
    }

    /// Lists a lookup for each of those views, and counts them. It takes one view from each child in
    /// turn, since a loop over one child's would end where it could not be predicted.
    #[inline(always)]
    fn ask_for_later_views(
        &mut self,
        children: &[Node<VIEWS, PATH_WORDS>],
        mut unlisted: usize,
    ) -> usize {
        let mut count = 0;
        while unlisted > 0 {
            let mut kept = 0;
            for (index, later) in self.lists.later[count..][..unlisted].iter_mut().enumerate() {
                let Unlisted { views, child, slide } = self.lists.unlisted[index % MOST_MOVES];
                let placements = &children[usize::from(child)].placements;
                let place = views.trailing_zeros() as u8;
                later.child = child;
                self.pruner.ask_for_class(&mut later.lookup, place, placements, slide);
                let views = views & views.wrapping_sub(1);
                self.lists.unlisted[kept % MOST_MOVES] = Unlisted { views, child, slide };
                kept += usize::from(views != 0);
            }
            count += unlisted;
            unlisted = kept;
        }
        count
    }

    #[inline(always)]
    fn read_later_views(&mut self, children: &mut [Node<VIEWS, PATH_WORDS>], lookups: usize) {
        let lookups = &mut self.lists.later[..lookups];
        for later in &mut *lookups {
            self.pruner.ask_for_entry(&mut later.lookup);
        }
        for LaterLookup { lookup, child } in lookups {
            let child = &mut children[usize::from(*child)];
            let placement = &mut child.placements[usize::from(lookup.place)];
            *placement = lookup.placement;
            placement.distance = self.pruner.read(lookup, &mut child.spare);
        }
    }
}
