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
use crate::patterns::{PendingLookup, Placement};

/// The widest row. A move's index then fits in a byte.
pub const MOST_ABREAST: usize = 64;
pub const MOST_MOVES: usize = 4 * MOST_ABREAST;
/// A tile is in one view of each partition, and one of those is the first.
const MOST_LATER_VIEWS: usize = MOST_CHOSEN - 1;
const MOST_LOOKUPS: usize = MOST_LATER_VIEWS * MOST_MOVES;

/// A move from a board of the row, on its way through the first view.
#[derive(Clone, Copy, Default)]
struct Attempt<'t> {
    lookup: PendingLookup<'t>,
    placement: Placement,
    spare: Spare,
    parent: u8,
    choice: u8,
    tile: u8,
    place: u8,
}

/// A child that is to be looked up in one of its other views. Its bytes are the view's place, the
/// child's index and the slide's number, which one store writes together.
#[derive(Clone, Copy, Default)]
struct LaterRequest(u32);

impl LaterRequest {
    /// Writes one for each of the views. It always writes the most that there can be, since a loop
    /// over the views alone would end where it could not be predicted.
    #[inline(always)]
    fn write(requests: &mut [Self], mut views: u32, child: u8, slide: u8) {
        let without_place = u32::from_le_bytes([0, child, slide, 0]);
        for request in &mut requests[..MOST_LATER_VIEWS] {
            *request = Self(without_place | views.trailing_zeros());
            views &= views.wrapping_sub(1);
        }
    }
}

/// The lists that a row passes through. They are kept from one row to the next.
pub struct RowLists<'t> {
    attempts: [Attempt<'t>; MOST_MOVES],
    /// The indices of the attempts that their first view does not prune.
    survivors: [u8; MOST_MOVES],
    requests: [LaterRequest; MOST_LOOKUPS],
    later: [PendingLookup<'t>; MOST_LOOKUPS],
}

impl Default for RowLists<'_> {
    fn default() -> Self {
        Self {
            attempts: [Attempt::default(); _],
            survivors: [0; _],
            requests: [LaterRequest::default(); _],
            later: [PendingLookup::default(); _],
        }
    }
}

pub struct Expander<'a, 't, const VIEWS: usize, const PATH_WORDS: usize> {
    pub pruner: &'a Pruner<'t>,
    pub arrivals: &'a Arrivals,
    pub blank_home: u8,
    pub lists: &'a mut RowLists<'t>,
}

/// How many moves from a row were tried, and how many children they left.
pub struct Expanded {
    pub tried: usize,
    pub children: usize,
}

impl<const VIEWS: usize, const PATH_WORDS: usize> Expander<'_, '_, VIEWS, PATH_WORDS> {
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
        let requests = self.write_children(row, children);
        self.look_up_later_views(children, requests);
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
            attempt.place = pruner.first_place(parent.spare, attempt.tile);
            attempt.placement = parent.placements[usize::from(attempt.place)];
            attempt.lookup =
                pruner.ask_for_class(attempt.place, &mut attempt.placement, arrival.slide);
        }
        let entries = pruner.entries;
        for attempt in &mut *attempts {
            entries.ask_for(&mut attempt.lookup);
        }
        let mut kept = 0;
        for (index, attempt) in attempts.iter_mut().enumerate() {
            let has_risen = entries.read(&attempt.lookup, &mut attempt.placement.distance);
            attempt.spare = attempt.spare.after(has_risen, pruner.partitions(attempt.place));
            self.lists.survivors[kept % MOST_MOVES] = index as u8;
            kept += usize::from(attempt.spare.is_within_bound());
        }
        kept
    }

    /// Writes a child for each survivor. Lists the lookups that they still need, and counts them.
    #[inline(always)]
    fn write_children(
        &mut self,
        row: &[Node<VIEWS, PATH_WORDS>],
        children: &mut [Node<VIEWS, PATH_WORDS>],
    ) -> usize {
        let RowLists { attempts, survivors, requests, .. } = self.lists;
        let mut count = 0;
        for (index, (child, &survivor)) in children.iter_mut().zip(&*survivors).enumerate() {
            let Attempt { placement, spare, parent, choice, tile, place, .. } =
                attempts[usize::from(survivor)];
            let parent = &row[usize::from(parent)];
            let arrival = self.arrivals.get(parent.blank, choice);
            // This swaps the two cells.
            child.board = parent.board ^ (arrival.cells * u128::from(tile ^ self.blank_home));
            child.blank = arrival.blank;
            child.exits = arrival.exits;
            child.placements = parent.placements;
            child.placements[usize::from(place)] = placement;
            child.path = parent.path;
            child.depth = parent.depth;
            child.push_choice(choice);
            child.spare = spare;
            let partitions = child.spare.drop_loose(&self.pruner.looseness);

            let views = self.pruner.holders(tile, partitions) & !(1 << place);
            LaterRequest::write(&mut requests[count..], views, index as u8, arrival.slide);
            count += views.count_ones() as usize;
        }
        count
    }

    #[inline(always)]
    fn look_up_later_views(&mut self, children: &mut [Node<VIEWS, PATH_WORDS>], count: usize) {
        let requests = &self.lists.requests[..count];
        let pruner = self.pruner;
        let entries = pruner.entries;
        let lookups = &mut self.lists.later[..count];
        for (lookup, request) in lookups.iter_mut().zip(requests) {
            let [place, child, slide, _] = request.0.to_le_bytes();
            let placement = &mut children[usize::from(child)].placements[usize::from(place)];
            *lookup = pruner.ask_for_class(place, placement, slide);
        }
        for lookup in &mut *lookups {
            entries.ask_for(lookup);
        }
        for (lookup, request) in lookups.iter().zip(requests) {
            let [place, child, ..] = request.0.to_le_bytes();
            let Node { placements, spare, .. } = &mut children[usize::from(child)];
            let has_risen = entries.read(lookup, &mut placements[usize::from(place)].distance);
            *spare = spare.after(has_risen, pruner.partitions(place));
        }
    }
}
