//! The partitions that guide a walk, laid out for its inner loops.

use super::spare::{Looseness, MOST_CHOSEN, PartitionSet, Spare};
use super::view::{ViewedBoard, Viewer};
use crate::patterns::{EntryBits, Lookup, PendingLookup, Placement, members};

/// The most views that the chosen partitions can have. No one partition has more.
pub const MOST_VIEWS: usize = 24;
/// A list by tile or by place is this long, so that a mask can stand in for the check of an index.
const LIST_LEN: usize = 32;

/// Its *place* is its number among the chosen views.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct ChosenView<'t> {
    lookup: Lookup<'t>,
    /// Those that it is part of.
    partitions: PartitionSet,
}

/// The chosen partitions, ready for a walk.
#[derive(Clone)]
pub struct Pruner<'t> {
    chosen: Vec<usize>,
    /// By place, each view's index among all that the tables have.
    indices: Vec<usize>,
    /// By place. Those past the last are never used.
    views: [ChosenView<'t>; LIST_LEN],
    /// By tile, the views that hold it.
    holders: [u32; LIST_LEN],
    /// By partition and then by tile, the place of the view that holds it.
    places: [[u8; LIST_LEN]; MOST_CHOSEN],
    /// By a bit for each of some partitions, their views.
    views_of: [u32; 1 << MOST_CHOSEN],
    pub looseness: Looseness,
    pub entries: EntryBits<'t>,
}

impl<'t> Pruner<'t> {
    pub fn new(viewer: &Viewer<'t>, chosen: &[usize]) -> Self {
        let unused = ChosenView { lookup: viewer.lookups[0], partitions: PartitionSet::default() };
        let mut pruner = Self {
            chosen: chosen.to_vec(),
            indices: Vec::new(),
            views: [unused; _],
            holders: [0; _],
            places: [[0; _]; _],
            views_of: [0; _],
            looseness: Looseness::OF_SEPARATE_VIEWS,
            entries: viewer.tables.entries(),
        };
        for (partition, &among_all) in chosen.iter().enumerate() {
            for &index in &viewer.partitions()[among_all] {
                pruner.add(viewer, partition, index);
            }
        }
        for partitions in 1..1_usize << chosen.len() {
            let others = partitions & (partitions - 1);
            pruner.views_of[partitions] =
                pruner.views_of[others] | pruner.views_of[partitions ^ others];
        }
        pruner
    }

    fn add(&mut self, viewer: &Viewer<'t>, partition: usize, index: usize) {
        let place = self.indices.iter().take_while(|&&other| other != index).count();
        if place == self.indices.len() {
            self.indices.push(index);
        } else {
            self.looseness = Looseness::OF_SHARED_VIEWS;
        }
        self.views[place].lookup = viewer.lookups[index];
        self.views[place].partitions.insert(partition);
        for tile in members(viewer.catalogue.views[index].homes) {
            self.holders[usize::from(tile)] |= 1 << place;
            self.places[partition][usize::from(tile)] = place as u8;
        }
        self.views_of[1 << partition] |= 1 << place;
    }

    /// The indices of its partitions among all that the tables have.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// The number of chosen views.
    pub fn views(&self) -> usize {
        self.indices.len()
    }

    /// Writes a board's placements, and returns its spare moves. No estimate may be above `moves`.
    pub fn start(&self, board: &ViewedBoard, moves: u32, placements: &mut [Placement]) -> Spare {
        for (placement, &index) in placements.iter_mut().zip(&self.indices) {
            *placement = board.placements[index];
        }
        Spare::new(self.chosen.iter().map(|&index| (moves - board.estimates[index] as u32) / 2))
    }

    /// The place of the view that is likeliest to prune a move of that tile.
    #[inline(always)]
    pub fn first_place(&self, spare: Spare, tile: u8) -> u8 {
        self.places[spare.tightest()][usize::from(tile) % LIST_LEN]
    }

    /// The views that hold a tile, in those of the `partitions` that have their bit set.
    #[inline(always)]
    pub fn holders(&self, tile: u8, partitions: u8) -> u32 {
        self.holders[usize::from(tile) % LIST_LEN] & self.views_of[usize::from(partitions)]
    }

    /// The first step of a lookup in the view at `place`, after the slide with that number.
    #[inline(always)]
    pub fn ask_for_class(
        &self,
        place: u8,
        placement: &mut Placement,
        slide: u8,
    ) -> PendingLookup<'t> {
        let lookup = &self.view(place).lookup;
        lookup.ask_for_class(placement, lookup.slide(slide))
    }

    /// Those that the view at `place` is part of.
    #[inline(always)]
    pub fn partitions(&self, place: u8) -> PartitionSet {
        self.view(place).partitions
    }

    #[inline(always)]
    fn view(&self, place: u8) -> &ChosenView<'t> {
        &self.views[usize::from(place) % LIST_LEN]
    }
}
